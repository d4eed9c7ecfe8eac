"""A step's page. All of it but its last lines is kept for everyone with the same settings."""

import zlib

from flask import Blueprint, g, get_template_attribute, render_template, request

from tutor.caching import shared_cache
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.services.learn.lookup import is_preview
from tutor.services.practice.sets import is_practice
from tutor.web.rendering.step_page import step_template, step_values
from tutor.web.visitor.access import lesson_named
from tutor.web.visitor.cookies import site_tag
from tutor.web.visitor.device import current_device, current_seat, is_shared_device
from tutor.web.visitor.preferences import choices, current_site, speaker

blueprint = Blueprint("steps", __name__)

# About 4 kB each, since they are kept compressed.
_PAGES_KEPT = 4000


@blueprint.get("/lessons/<lesson_id>/<step_id>")
def page(lesson_id: str, step_id: str) -> bytes:
    lesson = lesson_named(lesson_id)
    step = lesson.step(step_id)
    g.seats, solved = current_device().seats_and_solved_steps(lesson.id)
    # A query is repeated in the page's links, and those who take turns have forms with their own tokens.
    if request.query_string or is_shared_device() or is_practice(lesson.id) or is_preview(lesson.id):
        common = _step_page(lesson, step).encode()
    else:
        common = zlib.decompress(_kept_page(lesson, step.id, choices(), site_tag(), request.script_root))
    done = [place for place, each in enumerate(lesson.steps) if each in solved]
    own_part = get_template_attribute("macros/own_part.html", "own_part")
    return common + str(own_part(current_seat(), done)).encode()


@shared_cache(maxsize=_PAGES_KEPT)
def _kept_page(lesson: Lesson, step_id: str, *_all_else_that_it_depends_on: object) -> bytes:
    return zlib.compress(_step_page(lesson, lesson.steps[step_id]).encode())


def _step_page(lesson: Lesson, step: Step) -> str:
    return render_template(step_template(step), **step_values(current_site().course, lesson, step, speaker()))
