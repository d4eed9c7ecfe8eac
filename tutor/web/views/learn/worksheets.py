"""Any lesson on paper, and its answer key."""

from dataclasses import replace

from flask import Blueprint, render_template, request

from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.rules.fen import parse_fen
from tutor.services.learn.answer_key import Answered
from tutor.services.learn.worksheets import answer_key, is_key_closed
from tutor.text.reasons import InputError
from tutor.web.rendering.diagrams import Picture, picture_of
from tutor.web.visitor.access import lesson_named
from tutor.web.visitor.device import seats
from tutor.web.visitor.preferences import current_site, speaker
from tutor.web.visitor.teacher import current_teacher

blueprint = Blueprint("worksheets", __name__)


@blueprint.get("/worksheets/<lesson_id>")
def sheet(lesson_id: str) -> str:
    lesson = lesson_named(lesson_id)
    steps = lesson.exercises if "exercises" in request.args else list(lesson.steps.values())
    return render_template(
        "learn/worksheet.html", lesson=lesson, cells=[(step, picture_of(step), None) for step in steps]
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
    return render_template("learn/worksheet.html", lesson=lesson, cells=cells, is_key=True)


def _refuse_if_closed(lesson: Lesson) -> None:
    """It is open to parents and lone learners, unless the lesson's teacher has closed it."""
    if current_teacher():
        return
    if any(seat.class_id for seat in seats()):
        raise InputError("key-closed.pupil")
    if is_key_closed(current_site(), lesson.id):
        raise InputError("key-closed")


def _answered(step: Step, answer: Answered) -> Picture:
    position = parse_fen(answer.fen) if answer.fen else step.position
    return replace(picture_of(step), position=position, arrows=answer.arrows, marks=answer.marks)
