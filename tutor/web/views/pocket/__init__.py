"""Lessons that work with no server, and the homework that comes back from them."""

from tutor.web.views.pocket import exports, hand_ins

VIEWS = (exports, hand_ins)
