"""The teacher who is signed in on this browser, and their cookie."""

from flask import Flask, g, redirect, request
from werkzeug import Response

from tutor.services.accounts.teachers import SIGN_IN_LIFE, Accounts
from tutor.services.tokens import new_token
from tutor.storage.teachers import Teacher
from tutor.text.reasons import InputError
from tutor.web.visitor.cookies import own_cookie, own_name, set_cookie
from tutor.web.visitor.preferences import current_site

_COOKIE = "teacher"


def current_teacher() -> Teacher | None:
    if "teacher" not in g:
        token = own_cookie(_COOKIE)
        g.teacher = accounts().teacher(token) if token else None
    teacher: Teacher | None = g.teacher
    return teacher


def signed_in_teacher() -> Teacher:
    if teacher := current_teacher():
        return teacher
    raise InputError("sign-in")


def require_teacher() -> None:
    """For a blueprint's `before_request`."""
    signed_in_teacher()


def add_signing_in_link(app: Flask, token: str, onward: str) -> str:
    """For the demo alone: a secret path that signs in with this token."""

    def enter() -> Response:
        response = redirect(onward)
        set_cookie(response, own_name(_COOKIE), token, None)
        return response

    app.add_url_rule(path := f"/demo/{new_token()}", view_func=enter)
    return path


def remember_teacher(response: Response, token: str, *, lasting: bool) -> Response:
    """Replaces this browser's sign-in. Unless it is lasting, it ends with the browser."""
    _end_sign_ins()
    set_cookie(response, own_name(_COOKIE), token, SIGN_IN_LIFE if lasting else None)
    return response


def forget_teacher(response: Response) -> Response:
    _end_sign_ins()
    response.delete_cookie(own_name(_COOKIE))
    return response


def _end_sign_ins() -> None:
    """Ends this browser's sign-ins, including one from an earlier release that a newer cookie hides."""
    for name in (own_name(_COOKIE), _COOKIE):
        if token := request.cookies.get(name):
            accounts().sign_out(token)


def accounts() -> Accounts:
    return Accounts(current_site().database)
