"""Refusing what another site's page sends in a visitor's name."""

from flask import Flask, Request, request
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf, validate_csrf
from markupsafe import Markup
from wtforms import ValidationError

from tutor.text.reasons import InputError
from tutor.web.visitor.cookies import own_name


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


def init_app(app: Flask) -> None:
    app.session_interface = _TokenCookie()
    # A teacher may leave a form open for a whole lesson.
    app.config.update(SESSION_COOKIE_SAMESITE="Lax", WTF_CSRF_TIME_LIMIT=None)
    app.before_request(_refuse_forgeries)
    app.add_template_global(csrf_field)


def csrf_field() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())


def _refuse_forgeries() -> None:
    if request.method != "POST":
        return
    # The scheme is left aside: behind a proxy that ends TLS, the app sees http.
    if request.origin is not None and request.origin.partition("://")[2].lower() != request.host.lower():
        raise InputError("foreign-origin")
    # JSON needs no token, since another site's page can't send it without our leave.
    if request.mimetype == "application/json" or request.path.startswith("/api/") or not request.endpoint:
        return
    try:
        validate_csrf(request.form.get("csrf_token"))
    except ValidationError:
        raise InputError("stale-form") from None
