"""A teacher joins, signs in to their room, changes their password, and signs out."""

from collections.abc import Callable

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.accounts.teachers import confirmed
from tutor.services.classes.classroom import classes_of
from tutor.text.reasons import InputError
from tutor.web.http.errors import refused_page
from tutor.web.rendering.links import public_url
from tutor.web.visitor.access import own_drafts
from tutor.web.visitor.preferences import current_site
from tutor.web.visitor.teacher import accounts, forget_teacher, remember_teacher, signed_in_teacher

blueprint = Blueprint("teachers", __name__, url_prefix="/teach")


@blueprint.get("", strict_slashes=False)
def room() -> str:
    site = current_site()
    classes = classes_of(site, signed_in_teacher().id)
    return render_template(
        "accounts/teachers_room.html", lessons=own_drafts().lessons(), course=site.course, classes=classes
    )


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = request.form
    return _form_that_signs_in(
        "accounts/teacher_sign_in.html",
        lambda: accounts().sign_in(form["name"], form["password"], request.remote_addr or ""),
    )


@blueprint.route("/join/<invitation>", methods=["GET", "POST"])
def join(invitation: str) -> ResponseReturnValue:
    form = request.form
    accounts().check_invitation(invitation)
    return _form_that_signs_in(
        "accounts/new_teacher.html",
        lambda: accounts().join(invitation, form["name"], confirmed(form["password"], form["again"])),
    )


@blueprint.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    teacher, form = signed_in_teacher(), request.form

    def change_password() -> str:
        new = confirmed(form["password"], form["again"])
        return accounts().change_password(teacher, form["old"], new, request.remote_addr or "")

    return _form_that_signs_in("accounts/account.html", change_password, url_for(".account", changed=1))


@blueprint.post("/invitations")
def invite() -> str:
    path = url_for(".join", invitation=accounts().invite(signed_in_teacher()))
    return render_template("accounts/invitation.html", link=public_url(path))


@blueprint.post("/sign-out")
def sign_out() -> Response:
    return forget_teacher(redirect(url_for("learn.home.page")))


def _form_that_signs_in(page: str, submit: Callable[[], str], onward: str = "") -> ResponseReturnValue:
    if request.method != "POST":
        return render_template(page, refusal="")
    try:
        token = submit()
    except InputError as error:
        return refused_page(page, error)
    # Only if asked: the device may be the school's.
    lasting = "remember" in request.form
    return remember_teacher(redirect(onward or url_for("accounts.teachers.room")), token, lasting=lasting)
