"""Whole games, against the computer or a friend."""

from tutor.web.views.games import play

VIEWS = (play,)
