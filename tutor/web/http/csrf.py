"""Forms: their CSRF tokens, and the routes that may take a large body."""

import re
from collections.abc import Callable
from typing import TypeVar

from flask import Blueprint, Flask, Request, current_app, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf, validate_csrf
from markupsafe import Markup
from wtforms import ValidationError

from tutor.text.reasons import InputError
from tutor.web.cookies import own_name

blueprint = Blueprint("forms", __name__)

View = TypeVar("View", bound=Callable[..., object])
_limits: dict[object, int] = {}
_MOST_FIELDS = 6000


class _TokenCookie(SecureCookieSessionInterface):
    """Flask's session holds nothing but the CSRF token."""

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        if request.path.startswith("/api/"):
            return None
        has_one = self.get_cookie_name(app) in request.cookies
        return super().open_session(app, request) if has_one else self.session_class()

    def get_cookie_name(self, app: Flask) -> str:
        return own_name("session")

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure


@blueprint.record_once
def _configure(state: object) -> None:
    app: Flask = state.app  # type: ignore[attr-defined]
    app.session_interface = _TokenCookie()
    # A teacher may leave a form open for a whole lesson.
    app.config.update(SESSION_COOKIE_SAMESITE="Lax", WTF_CSRF_TIME_LIMIT=None)


def takes_up_to(size: int) -> Callable[[View], View]:
    def register(view: View) -> View:
        _limits[view] = size
        return view

    return register


@blueprint.before_app_request
def guard_forms() -> None:
    """JSON needs no token, since another site's page can't send it without our leave."""
    if request.method != "POST" or request.path.startswith("/api/") or request.endpoint is None:
        return
    if size := _limits.get(current_app.view_functions[request.endpoint]):
        request.max_content_length = request.max_form_memory_size = size
        request.max_form_parts = _MOST_FIELDS
    if request.mimetype != "application/json":
        try:
            validate_csrf(request.form.get("csrf_token"))
        except ValidationError:
            raise InputError("stale-form") from None


def own_path(onward: str) -> str:
    """Where a form asks to go on to, if that is on this site."""
    return onward if re.fullmatch(r"/(?![/\\])[^\s\\]*", onward) else "/"


@blueprint.app_template_global()
def csrf_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())
