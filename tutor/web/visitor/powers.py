"""Who may run the site from its pages: someone at the serving computer, unless the site is hosted."""

from urllib.parse import urlsplit

from flask import current_app, request

from tutor.services.hosting.own_server import OwnServer, is_loopback
from tutor.text.reasons import InputError
from tutor.web.visitor.cookies import app_site

_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP")


def own_server() -> OwnServer | None:
    """None under a WSGI server."""
    server: OwnServer | None = current_app.extensions.get("own_server")
    return server


def has_powers() -> bool:
    return _refusal() is None


def require_powers() -> None:
    if code := _refusal():
        raise InputError(code)


def _refusal() -> str | None:
    """Behind a proxy every request comes from loopback, so any sign of one counts against it."""
    chosen = app_site().has_powers
    if chosen is False or (chosen is None and own_server() is None):
        return "no-powers.hosted"
    is_direct = is_local(request.host_url) and not any(name in request.headers for name in _PROXY_HEADERS)
    return None if is_loopback(request.remote_addr or "") and (chosen or is_direct) else "no-powers"


def is_local(url: str) -> bool:
    return is_loopback(urlsplit(url).hostname or "")
