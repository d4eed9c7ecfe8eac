"""Taking a lesson: finding it, answering its steps, and putting it on paper."""

from tutor.web.views.learn import course, home, steps, worksheets

VIEWS = (course, home, steps, worksheets)
