"""Starting a class, and its settings."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.classes.classroom import start_class
from tutor.text.reasons import InputError
from tutor.web.http.errors import refused_page
from tutor.web.visitor.access import own_class
from tutor.web.visitor.preferences import current_site
from tutor.web.visitor.teacher import require_teacher, signed_in_teacher

blueprint = Blueprint("classroom", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)


@blueprint.route("/classes", methods=["GET", "POST"])
def start() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("classes/start.html", refusal="")
    form = request.form
    try:
        room = start_class(
            current_site(),
            signed_in_teacher().id,
            form["name"],
            form["edition"],
            form["time_zone"],
            vowels=form.get("vowels") == "on",
        )
    except InputError as error:
        return refused_page("classes/start.html", error)
    return redirect(url_for("classes.roster.pupils", class_id=room.group.id))


@blueprint.post("/classes/<class_id>/sign-out")
def sign_all_out(class_id: str) -> Response:
    own_class(class_id).sign_all_out()
    return redirect(url_for("classes.roster.pupils", class_id=class_id, done="signed-out"))


@blueprint.route("/classes/<class_id>/settings", methods=["GET", "POST"])
def settings(class_id: str) -> ResponseReturnValue:
    room, form = own_class(class_id), request.form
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
            vowels = form["vowels"] == "on" if "vowels" in form else None
            room.change(form["name"], form["edition"], form["time_zone"], vowels=vowels)
    except InputError as error:
        return refused_page("classes/settings.html", error, room=room)
    return redirect(url_for(".settings", class_id=class_id))


@blueprint.post("/classes/<class_id>/delete")
def delete(class_id: str) -> Response:
    own_class(class_id).erase()
    return redirect(url_for("accounts.teachers.room"))
