"""Any lesson on paper, and its answer key."""

from dataclasses import replace

from flask import Blueprint, render_template, request

from tutor.exercises.setup import SetupStep
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.rules.fen import parse_fen
from tutor.services.answer_keys import answer_key, is_key_closed
from tutor.services.answers import Answered
from tutor.text.reasons import InputError
from tutor.web.accounts import current_teacher
from tutor.web.course import lesson_named
from tutor.web.diagrams import Picture, picture_of
from tutor.web.visitor import current_site, seats, speaker

blueprint = Blueprint("worksheets", __name__)


@blueprint.get("/worksheets/<lesson_id>")
def sheet(lesson_id: str) -> str:
    lesson = lesson_named(lesson_id)
    steps = lesson.exercises if "exercises" in request.args else list(lesson.steps.values())
    return render_template(
        "worksheet.html", lesson=lesson, cells=[(step, picture_of(step), None) for step in steps]
    )


@blueprint.get("/worksheets/<lesson_id>/key")
def key(lesson_id: str) -> str:
    lesson = lesson_named(lesson_id)
    _refuse_if_closed(lesson)
    answers = answer_key(lesson, speaker())
    cells = [
        (step, _answered(step, answer), answer)
        for step, answer in zip(lesson.exercises, answers, strict=True)
    ]
    return render_template("worksheet.html", lesson=lesson, cells=cells, is_key=True)


def _refuse_if_closed(lesson: Lesson) -> None:
    """It is open to parents and lone learners, unless the lesson's teacher has closed it."""
    if current_teacher():
        return
    if any(seat.class_id for seat in seats()):
        raise InputError("key-closed.pupil")
    if is_key_closed(current_site(), lesson.id):
        raise InputError("key-closed")


def _answered(step: Step, answer: Answered) -> Picture:
    if isinstance(step, SetupStep):
        return Picture(parse_fen(step.target), bottom_color=step.bottom_color)
    return replace(picture_of(step), arrows=answer.arrows, marks=answer.marks)
