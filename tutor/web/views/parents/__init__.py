"""What a class sends home to its parents."""

from tutor.web.views.parents import reports

VIEWS = (reports,)
