"""A teacher's class: starting it, its assignments, its live view, its settings, and the term plan."""

from datetime import date

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.lessons.term_plan import meetings
from tutor.rules.fen import parse_fen
from tutor.services import homework
from tutor.services.classroom import Classroom, open_class, start_class, today_in
from tutor.services.gradebook import Gradebook
from tutor.services.guessing import digest
from tutor.services.live import focus_number, places_in, send_everyone
from tutor.text.folding import plain
from tutor.text.reasons import InputError
from tutor.web.accounts import require_teacher, signed_in_teacher
from tutor.web.diagrams import Picture
from tutor.web.errors import status_of
from tutor.web.teach import desk
from tutor.web.visitor import current_site, speaker
from tutor.wording.time_zones import time_zone_names

blueprint = Blueprint("classes", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)

_UNIT = "unit:"


def classroom(class_id: str) -> Classroom:
    return open_class(current_site(), signed_in_teacher().id, class_id)


def refused_page(page: str, error: InputError, **values: object) -> ResponseReturnValue:
    return render_template(page, refusal=speaker().say(error.reason), **values), status_of(error)


@blueprint.app_template_global()
def time_zones() -> dict[str, str]:
    return time_zone_names(speaker().language)


@blueprint.route("/classes", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("classes/start.html", refusal="")
    form = request.form
    try:
        room = start_class(
            current_site(), signed_in_teacher().id, form["name"], form["edition"], form["time_zone"]
        )
    except InputError as error:
        return refused_page("classes/start.html", error)
    return redirect(url_for("roster.pupils", class_id=room.group.id))


@blueprint.route("/classes/<class_id>/assignments", methods=["GET", "POST"])
def assignments(class_id: str) -> ResponseReturnValue:
    room = classroom(class_id)
    book = Gradebook(room)
    shown = {
        "room": room,
        "book": book,
        "own": [each for each in desk().lessons() if each.published],
        "today": today_in(room.group.time_zone),
    }
    if request.method != "POST":
        return render_template("classes/assignments.html", refusal="", **shown)
    try:
        chosen = request.form.getlist("pupil", type=int)
        finished = [task.assignment.id for task in book.tasks if not book.unfinished(task)]
        afresh = "afresh" in request.form
        homework.assign(room, _chosen_lessons(), _due_date(), chosen, afresh=afresh, finished=finished)
    except InputError as error:
        return refused_page("classes/assignments.html", error, **shown)
    return redirect(url_for(".assignments", class_id=class_id))


@blueprint.post("/classes/<class_id>/assignments/<int:assignment_id>/withdraw")
def withdraw(class_id: str, assignment_id: int) -> Response:
    homework.withdraw(classroom(class_id), assignment_id)
    return redirect(url_for(".assignments", class_id=class_id))


@blueprint.route("/classes/<class_id>/live", methods=["GET", "POST"])
def live(class_id: str) -> ResponseReturnValue:
    room, hides_names = classroom(class_id), "hidden" in request.args
    places = places_in(room)
    if hides_names:
        # The roster's order would give the names away.
        places.sort(key=lambda place: digest(place.pupil.card_seed))
    shown: dict[str, object] = {"room": room, "places": places, "hides_names": hides_names}
    if "part" in request.args:
        return render_template("classes/places.html", **shown)
    shown["own"] = [each for each in desk().lessons() if each.published]
    shown["sent_step"] = focus_number(room)
    if request.method != "POST":
        return render_template("classes/live.html", refusal="", **shown)
    try:
        send_everyone(room, request.form["lesson"], request.form.get("step", 0, type=int))
    except InputError as error:
        return refused_page("classes/live.html", error, **shown)
    return redirect(url_for(".live", class_id=class_id, hidden=1 if hides_names else None))


@blueprint.post("/classes/<class_id>/sign-out")
def sign_all_out(class_id: str) -> Response:
    classroom(class_id).sign_all_out()
    return redirect(url_for("roster.pupils", class_id=class_id, done="signed-out"))


@blueprint.route("/classes/<class_id>/settings", methods=["GET", "POST"])
def settings(class_id: str) -> ResponseReturnValue:
    room, form = classroom(class_id), request.form
    if request.method != "POST":
        return render_template("classes/settings.html", room=room, refusal="")
    try:
        if "colleague" in form:
            room.add_teacher(form["colleague"])
        elif "leaver" in form:
            room.remove_teacher(form.get("leaver", 0, type=int))
        elif "archived" in form:
            room.set_archived(archived=form["archived"] == "yes")
        else:
            room.change(form["name"], form["edition"], form["time_zone"])
    except InputError as error:
        return refused_page("classes/settings.html", error, room=room)
    return redirect(url_for(".settings", class_id=class_id))


@blueprint.post("/classes/<class_id>/delete")
def delete(class_id: str) -> Response:
    classroom(class_id).erase()
    return redirect(url_for("teach.home"))


@blueprint.get("/plan")
@blueprint.get("/classes/<class_id>/plan")
def plan(class_id: str | None = None) -> str:
    planned = [(meeting, meeting.fen and Picture(parse_fen(meeting.fen))) for meeting in meetings()]
    room = None if class_id is None else classroom(class_id)
    return render_template(
        "classes/plan.html", room=room, meetings=planned, lessons=current_site().course.lessons
    )


def _chosen_lessons() -> list[str]:
    if topic := request.form.get("drills"):
        return [homework.new_drills(current_site(), topic).id]
    units, found = current_site().course.units, []
    for choice in request.form.getlist("lesson"):
        whole = [unit for number, unit in enumerate(units) if choice == f"{_UNIT}{number}"]
        found += [lesson.id for lesson in whole[0].lessons] if whole else [choice]
    return found


def _due_date() -> date | None:
    try:
        return date.fromisoformat(typed) if (typed := plain(request.form.get("due_on", ""))) else None
    except ValueError:
        raise InputError("bad-assignment.past") from None
