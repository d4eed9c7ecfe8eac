"""The home page's path through the course. A unit is drawn once for all who stand alike in it."""

from functools import lru_cache

from flask import render_template, request
from markupsafe import Markup

from tutor.lessons.course import Course, Unit
from tutor.lessons.lesson import Lesson
from tutor.services.progress import Progress
from tutor.web.visitor import choices

# All that a lesson's line shows of a learner: its next step, the steps done, and its stars.
Stop = tuple[str | None, int, int]


def path_of(course: Course, progress: Progress, current: Lesson | None) -> Markup:
    look, units = (choices(), request.script_root), []
    for unit in course.units:
        stops = tuple(
            [_stop(progress, lesson) if lesson.id in progress.runs else None for lesson in unit.lessons]
        )
        stars = progress.total_stars(unit.lessons) if any(stops) else 0
        units.append(_unit(unit, stops, stars, current if current in unit.lessons else None, look))
    return Markup("".join(units))


def _stop(progress: Progress, lesson: Lesson) -> Stop:
    own = progress.of(lesson)
    return (own.next_step.id, own.steps_done, 0) if own.next_step else (None, 0, own.rating)


@lru_cache(maxsize=2048)
def _unit(
    unit: Unit, stops: tuple[Stop | None, ...], stars: int, current: Lesson | None, look: object
) -> str:
    lines = [
        _line(lesson, number, stop or (next(iter(lesson.steps)), 0, 0), lesson is current, look)
        for number, (lesson, stop) in enumerate(zip(unit.lessons, stops, strict=True), 1)
    ]
    return render_template(
        "path/unit.html", unit=unit, lines=Markup("".join(lines)), stars=stars, is_open=bool(current)
    )


@lru_cache(maxsize=8192)
def _line(lesson: Lesson, number: int, stop: Stop, is_current: bool, _look: object) -> str:
    next_step, steps_done, rating = stop
    shown = {"next_step": next_step, "steps_done": steps_done, "rating": rating, "is_current": is_current}
    return render_template("path/lesson.html", lesson=lesson, number=number, **shown)
