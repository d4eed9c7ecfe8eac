"""What the JSON API takes and gives."""

from tutor.web.views.api import v1

VIEWS = (v1,)
