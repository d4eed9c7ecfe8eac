"""Daily practice, drills, puzzles and the speed games."""

from tutor.web.views.practice import daily, speed

VIEWS = (daily, speed)
