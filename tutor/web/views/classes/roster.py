"""A class's list of pupils, and adding to it."""

import base64

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.classes.classroom import Classroom
from tutor.services.classes.pupils import add_pupils, locked_pupils, newcomers
from tutor.text.reasons import InputError
from tutor.text.roster_guess import name_in
from tutor.text.rosters import MAX_ROSTER_BYTES, roster_from_file, roster_from_text
from tutor.web.http.bodies import takes_up_to
from tutor.web.http.errors import refused_page
from tutor.web.visitor.access import own_class
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("roster", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)


@blueprint.route("/pupils", methods=["GET", "POST"])
@takes_up_to(2 * MAX_ROSTER_BYTES)
def pupils(class_id: str) -> ResponseReturnValue:
    room = own_class(class_id)
    if request.method != "POST":
        return render_template("classes/roster.html", room=room, locked=locked_pupils(room), refusal="")
    try:
        # A class that has changed since the preview, as after a second click, gets a new preview.
        size = len(room.pupils)
        if "confirmed" not in request.form or request.form.get("size", size, type=int) != size:
            return _preview(room)
        add_pupils(room, [line for line in request.form["names"].splitlines() if line.strip()])
    except InputError as error:
        return refused_page("classes/roster.html", error, room=room, locked=locked_pupils(room))
    return redirect(url_for("classes.pupils.cards", class_id=class_id))


def _preview(room: Classroom) -> ResponseReturnValue:
    form, content = request.form, _file_content()
    shown = {"room": room, "content": base64.urlsafe_b64encode(content).decode(), "name_in": name_in}
    try:
        roster = (
            roster_from_file(content, form.get("encoding"), form.get("sheet"))
            if content
            else roster_from_text(form.get("names", ""))
        )
    except InputError as error:
        if "content" not in form:
            raise
        # Another choice of encoding or sheet may do better.
        return refused_page("classes/roster_preview.html", error, roster=None, notes=[], **shown)
    names, known, notes = newcomers(room, roster.names)
    return render_template(
        "classes/roster_preview.html",
        roster=roster,
        names=names,
        known=known,
        notes=roster.notes + notes,
        refusal="",
        **shown,
    )


def _file_content() -> bytes:
    """The file that was chosen, or the one that its preview sends back."""
    if file := request.files.get("file"):
        return bytes(file.read())
    try:
        return base64.urlsafe_b64decode(request.form.get("content", ""))
    except ValueError:
        raise InputError("refused") from None
