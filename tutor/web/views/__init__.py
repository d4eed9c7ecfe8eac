"""The routes. An endpoint is named after its place: `learn.course.step` is `step` in `learn/course.py`."""
