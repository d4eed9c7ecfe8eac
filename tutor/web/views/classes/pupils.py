"""A class's pupils: their cards, and one pupil's page."""

import json

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.classes.classroom import Classroom
from tutor.services.classes.gradebook import Gradebook
from tutor.services.classes.mistakes import RUNS_PER_PAGE, replay, runs_of
from tutor.services.classes.pupils import erase_pupil, export_pupil, rename_pupil, replace_card, unlock_pupil
from tutor.services.parents.reports import reports_for
from tutor.services.register.columns import key_of
from tutor.services.register.grid import Grid
from tutor.storage.classes import Pupil
from tutor.text.reasons import InputError
from tutor.web.http.downloads import attachment
from tutor.web.http.errors import http_status
from tutor.web.rendering.diagrams import picture_of_tries
from tutor.web.visitor.access import own_class
from tutor.web.visitor.preferences import speaker
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("pupils", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)

_LAST_PAGE = 10_000


@blueprint.get("/cards")
def cards(class_id: str) -> str:
    room, chosen = own_class(class_id), request.args.get("pupil", type=int)
    return render_template(
        "classes/cards.html", room=room, pupils=[room.pupil(chosen)] if chosen else room.pupils
    )


@blueprint.route("/pupils/<int:learner_id>", methods=["GET", "POST"])
def pupil(class_id: str, learner_id: int) -> ResponseReturnValue:
    room = own_class(class_id)
    found = room.pupil(learner_id)
    if "name" in request.form:
        try:
            rename_pupil(room, found, request.form["name"])
        except InputError as error:
            return _page(room, found, speaker().say(error.reason)), http_status(error)
    elif "unlock" in request.form:
        unlock_pupil(room, found)
        return redirect(url_for("classes.roster.pupils", class_id=class_id))
    elif "card" in request.form:
        replace_card(room, found)
        return redirect(url_for(".cards", class_id=class_id, pupil=learner_id))
    return redirect(request.path) if request.method == "POST" else _page(room, found)


def _page(room: Classroom, found: Pupil, refusal: str = "") -> str:
    page = min(max(request.args.get("page", 0, type=int), 0), _LAST_PAGE)
    runs = runs_of(room, found, page)
    more = page + 1 if runs[RUNS_PER_PAGE:] else None
    (report,) = reports_for(room, Gradebook(room), [found], speaker())
    return render_template(
        "classes/pupil.html",
        room=room,
        pupil=found,
        report=report,
        grid=Grid(room, speaker()),
        key_of=key_of,
        runs=runs[:RUNS_PER_PAGE],
        more=more,
        refusal=refusal,
    )


@blueprint.get("/pupils/<int:learner_id>/runs/<run_id>")
def run(class_id: str, learner_id: int, run_id: str) -> str:
    room = own_class(class_id)
    step, tries = replay(room, room.pupil(learner_id), run_id)
    shown = [(each, picture_of_tries([each], step)) for each in tries]
    return render_template("classes/attempts.html", room=room, learner_id=learner_id, step=step, tries=shown)


@blueprint.get("/pupils/<int:learner_id>/data.json")
def export(class_id: str, learner_id: int) -> Response:
    room = own_class(class_id)
    data = export_pupil(room, room.pupil(learner_id))
    return attachment(
        json.dumps(data, ensure_ascii=False, indent=1).encode(), f"{data['name']}.json", "application/json"
    )


@blueprint.post("/pupils/<int:learner_id>/erase")
def erase(class_id: str, learner_id: int) -> Response:
    room = own_class(class_id)
    erase_pupil(room, room.pupil(learner_id))
    return redirect(url_for("classes.roster.pupils", class_id=class_id))
