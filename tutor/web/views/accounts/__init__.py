"""Who someone is: teachers' accounts, pupils' cards, and who is signed in on a device."""

from tutor.web.views.accounts import learners, teachers

VIEWS = (learners, teachers)
