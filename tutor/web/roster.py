"""A class's list of pupils, and adding to it."""

from collections import Counter

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.classroom import Classroom
from tutor.text.reasons import InputError, Reason
from tutor.text.rosters import MAX_ROSTER_BYTES, name_key, roster_from_file, roster_from_text
from tutor.web.accounts import require_teacher
from tutor.web.classes import classroom, refused_page
from tutor.web.forms import takes_up_to

blueprint = Blueprint("roster", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)


@blueprint.route("/pupils", methods=["GET", "POST"])
@takes_up_to(2 * MAX_ROSTER_BYTES)
def pupils(class_id: str) -> ResponseReturnValue:
    room = classroom(class_id)
    if request.method != "POST":
        return render_template("classes/roster.html", room=room, refusal="")
    try:
        # A class that has changed since the preview, as after a second click, gets a new preview.
        size = len(room.pupils)
        if "confirmed" not in request.form or request.form.get("size", size, type=int) != size:
            return _preview(room)
        room.add_pupils([line for line in request.form["names"].splitlines() if line.strip()])
    except InputError as error:
        return refused_page("classes/roster.html", error, room=room)
    return redirect(url_for("pupils.cards", class_id=class_id))


def _preview(room: Classroom) -> str:
    file = request.files.get("file")
    found = roster_from_file(file.read()) if file else roster_from_text(request.form.get("names", ""))
    present = Counter(name_key(pupil.name) for pupil in room.pupils)
    names: list[str] = []
    known: list[str] = []
    for name in found.names:
        present[name_key(name)] -= 1
        (known if present[name_key(name)] >= 0 else names).append(name)
    counts = Counter(map(name_key, names))
    twice = list({name_key(name): name for name in names if counts[name_key(name)] > 1}.values())
    notes = found.notes + [Reason("roster.in-class", names=known)] * bool(known)
    notes += [Reason("roster.namesakes", names=twice)] * bool(twice)
    return render_template("classes/roster_preview.html", room=room, names=names, notes=notes)
