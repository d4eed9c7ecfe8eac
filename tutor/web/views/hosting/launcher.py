"""Where the launcher sends the browser, with a ticket that shows who it is. Nobody need be signed in."""

from pathlib import Path

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.accounts.teachers import confirmed
from tutor.services.hosting.launcher import has_ticket, use_ticket
from tutor.text.reasons import InputError, excerpt
from tutor.web.http.errors import refused_page
from tutor.web.visitor.cookies import app_site
from tutor.web.visitor.powers import own_server, require_powers
from tutor.web.visitor.teacher import accounts, remember_teacher

blueprint = Blueprint("launcher", __name__, url_prefix="/teach/site")


@blueprint.get("/instance")
def instance() -> dict[str, str]:
    server = own_server()
    return {"instance": server.instance if server else ""}


@blueprint.get("/enter/<ticket>")
def enter(ticket: str) -> ResponseReturnValue:
    """A browser may open this again from its history, so an old ticket only leads to the teachers' room."""
    if has_ticket(_folder(), ticket, "enter"):
        if "another-copy" in request.args:
            return render_template("hosting/another_copy.html")
        if invitation := accounts().invite_first():
            return redirect(url_for("accounts.teachers.join", invitation=invitation))
    return redirect(url_for("accounts.teachers.room"))


@blueprint.route("/password/<ticket>", methods=["GET", "POST"])
def password(ticket: str) -> ResponseReturnValue:
    if not has_ticket(_folder(), ticket, "password"):
        raise InputError("not-found.ticket")
    require_powers()
    names, form = app_site().database.inventory().teachers, request.form
    if not names:
        return redirect(url_for("accounts.teachers.join", invitation=accounts().invite_first()))
    if request.method != "POST":
        return render_template("hosting/password.html", names=names, refusal="")
    try:
        if form["name"] not in names:
            raise InputError("not-found.teacher", name=excerpt(form["name"]))
        accounts().add_or_reset(form["name"], confirmed(form["password"], form["again"]))
    except InputError as error:
        return refused_page("hosting/password.html", error, names=names)
    use_ticket(_folder(), ticket)
    token = accounts().sign_in_owner(form["name"])
    return remember_teacher(redirect(url_for("accounts.teachers.room")), token, lasting=False)


@blueprint.get("/restored")
def restored() -> str:
    return render_template("hosting/restored.html")


def _folder() -> Path:
    """The data folder."""
    return app_site().database.backups.parent
