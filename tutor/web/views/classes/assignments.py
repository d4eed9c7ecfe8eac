"""Setting lessons and drills for a class."""

from datetime import date

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.classes.assignments import assign, lesson_ids_in, new_drills, withdraw_assignment
from tutor.services.classes.gradebook import Gradebook
from tutor.services.time_zones import today_in
from tutor.text.folding import plain
from tutor.text.reasons import InputError
from tutor.web.http.errors import refused_page
from tutor.web.visitor.access import own_class, own_drafts
from tutor.web.visitor.preferences import current_site
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("assignments", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)


@blueprint.route("/classes/<class_id>/assignments", methods=["GET", "POST"])
def assignments(class_id: str) -> ResponseReturnValue:
    room = own_class(class_id)
    book = Gradebook(room)
    shown = {
        "room": room,
        "book": book,
        "own": [each for each in own_drafts().lessons() if each.published],
        "open_tasks": list(filter(book.unfinished, book.tasks)),
        "today": today_in(room.group.time_zone),
    }
    if request.method != "POST":
        return render_template("classes/assignments.html", refusal="", **shown)
    try:
        chosen = request.form.getlist("pupil", type=int)
        finished = [task.assignment.id for task in book.tasks if not book.unfinished(task)]
        afresh = "afresh" in request.form
        assign(room, _chosen_lessons(), _due_date(), chosen, afresh=afresh, finished=finished)
    except InputError as error:
        return refused_page("classes/assignments.html", error, **shown)
    return redirect(url_for(".assignments", class_id=class_id))


@blueprint.post("/classes/<class_id>/assignments/<int:assignment_id>/withdraw")
def withdraw(class_id: str, assignment_id: int) -> Response:
    withdraw_assignment(own_class(class_id), assignment_id)
    return redirect(url_for(".assignments", class_id=class_id))


def _chosen_lessons() -> list[str]:
    if topic := request.form.get("drills"):
        return [new_drills(current_site(), topic).id]
    return lesson_ids_in(current_site().course, request.form.getlist("lesson"))


def _due_date() -> date | None:
    try:
        return date.fromisoformat(typed) if (typed := plain(request.form.get("due_on", ""))) else None
    except ValueError:
        raise InputError("bad-assignment.past") from None
