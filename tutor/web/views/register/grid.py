"""The register's page, its cells and its columns."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.classes.classroom import Classroom
from tutor.services.classes.paper import DRILLS
from tutor.services.register.changes import ChangesReply, ChangesRequest
from tutor.services.register.columns import add_column, key_of, move_column, remove_column
from tutor.services.register.grid import Grid, cell_values
from tutor.services.register.writing import write_cells
from tutor.text.reasons import InputError
from tutor.text.spreadsheet import csv_bytes, separator_for
from tutor.web.http.bodies import json_body
from tutor.web.http.downloads import attachment
from tutor.web.http.errors import http_status
from tutor.web.visitor.access import own_class, own_drafts
from tutor.web.visitor.preferences import speaker
from tutor.web.visitor.teacher import require_teacher
from tutor.wording.register import PRESENCES
from tutor.wording.topics import TOPIC_GROUPS, TOPIC_NAMES

blueprint = Blueprint("grid", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)


@blueprint.route("/register", methods=["GET", "POST"])
def page(class_id: str) -> ResponseReturnValue:
    room, form = own_class(class_id), request.form
    if request.method != "POST":
        return _page(room)
    try:
        if "remove" in form:
            remove_column(room, form["remove"])
            key = None
        elif "move" in form:
            key = move_column(room, form["move"], form.get("day", ""))
        else:
            key = add_column(room, form.get("day", ""), form.get("subject", ""))
    except InputError as error:
        return _page(room, speaker().say(error.reason)), http_status(error)
    return redirect(url_for(".page", class_id=class_id, column=key))


def _page(room: Classroom, refusal: str = "") -> str:
    grid, chosen = Grid(room, speaker()), request.args.get("column", "")
    number = min(max(request.args.get("page", grid.page_of(chosen), type=int), 0), grid.last_page)
    return render_template(
        "register/grid.html",
        room=room,
        grid=grid,
        number=number,
        columns={key_of(column): column for column in grid.page(number)},
        values=cell_values(grid.page(number)),
        chosen=chosen,
        own=[each for each in own_drafts().lessons() if each.published],
        refusal=refusal,
        DRILLS=DRILLS,
        PRESENCES=PRESENCES,
        TOPIC_GROUPS=TOPIC_GROUPS,
        TOPIC_NAMES=TOPIC_NAMES,
    )


@blueprint.post("/register/cells")
def cells(class_id: str) -> ChangesReply:
    room = own_class(class_id)
    return write_cells(room, json_body(ChangesRequest).changes, speaker())


@blueprint.get("/register.csv")
def spreadsheet(class_id: str) -> Response:
    room = own_class(class_id)
    content = csv_bytes(Grid(room, speaker()).rows(), separator_for(speaker().language))
    return attachment(content, f"{room.group.name} register.csv", "text/csv; charset=utf-8")
