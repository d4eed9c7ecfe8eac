"""A class's register."""

from tutor.web.views.register import grid

VIEWS = (grid,)
