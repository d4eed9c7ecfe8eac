"""/teach/site: a teacher runs the site from its own pages. And the teacher's guide."""

from tutor.web.views.hosting import backups, guide, launcher, room

VIEWS = (backups, guide, launcher, room)
