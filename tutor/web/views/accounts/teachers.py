"""The pages on which a teacher joins, signs in and out, and changes their password."""

from collections.abc import Callable

from flask import Blueprint, Flask, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.accounts import SIGN_IN_LIFE, Accounts, confirmed
from tutor.services.guessing import new_token
from tutor.storage.teachers import Teacher
from tutor.text.reasons import InputError
from tutor.web.cookies import own_cookie, own_name, set_cookie
from tutor.web.errors import status_of
from tutor.web.sharing import public_url
from tutor.web.visitor import current_site, speaker

blueprint = Blueprint("accounts", __name__, url_prefix="/teach")

_COOKIE = "teacher"


@blueprint.app_template_global()
def current_teacher() -> Teacher | None:
    if "teacher" not in g:
        token = own_cookie(_COOKIE)
        g.teacher = _accounts().teacher(token) if token else None
    teacher: Teacher | None = g.teacher
    return teacher


def signed_in_teacher() -> Teacher:
    if teacher := current_teacher():
        return teacher
    raise InputError("sign-in")


def require_teacher() -> None:
    """For a blueprint's `before_request`."""
    signed_in_teacher()


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    form = request.form
    return _form_that_signs_in(
        "teach/sign_in.html",
        lambda: _accounts().sign_in(form["name"], form["password"], request.remote_addr or ""),
    )


@blueprint.route("/join/<invitation>", methods=["GET", "POST"])
def join(invitation: str) -> ResponseReturnValue:
    form = request.form
    _accounts().check_invitation(invitation)
    return _form_that_signs_in(
        "teach/join.html",
        lambda: _accounts().join(invitation, form["name"], confirmed(form["password"], form["again"])),
    )


@blueprint.route("/account", methods=["GET", "POST"])
def account() -> ResponseReturnValue:
    teacher, form = signed_in_teacher(), request.form

    def change_password() -> str:
        new = confirmed(form["password"], form["again"])
        return _accounts().change_password(teacher, form["old"], new, request.remote_addr or "")

    return _form_that_signs_in("teach/account.html", change_password, url_for(".account", changed=1))


@blueprint.post("/invitations")
def invite() -> str:
    path = url_for(".join", invitation=_accounts().invite(signed_in_teacher()))
    return render_template("teach/invitation.html", link=public_url(path))


@blueprint.post("/sign-out")
def sign_out() -> Response:
    _end_sign_ins()
    response = redirect(url_for("course.home"))
    response.delete_cookie(own_name(_COOKIE))
    return response


def add_signing_in_link(app: Flask, token: str, onward: str) -> str:
    """For the demo alone: a secret path that signs in with this token."""

    def enter() -> Response:
        response = redirect(onward)
        set_cookie(response, own_name(_COOKIE), token, None)
        return response

    app.add_url_rule(path := f"/demo/{new_token()}", view_func=enter)
    return path


def _form_that_signs_in(page: str, submit: Callable[[], str], onward: str = "") -> ResponseReturnValue:
    if request.method != "POST":
        return render_template(page, refusal="")
    try:
        token = submit()
    except InputError as error:
        return render_template(page, refusal=speaker().say(error.reason)), status_of(error)
    _end_sign_ins()
    response = redirect(onward or url_for("teach.home"))
    # Unless asked, it ends with the browser: the device may be the school's.
    set_cookie(response, own_name(_COOKIE), token, SIGN_IN_LIFE if "remember" in request.form else None)
    return response


def _end_sign_ins() -> None:
    """This browser's, including one from an earlier release that a newer cookie hides."""
    for name in (own_name(_COOKIE), _COOKIE):
        if token := request.cookies.get(name):
            _accounts().sign_out(token)


def _accounts() -> Accounts:
    return Accounts(current_site().database)
