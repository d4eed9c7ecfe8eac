"""Cookies. One that says who someone is has the site's tag in its name, so that no other site replaces it."""

from datetime import timedelta

from flask import current_app, request
from werkzeug import Response

from tutor.services.site import Site

# The longest that browsers allow.
COOKIE_AGE = timedelta(days=400)


def app_site() -> Site:
    """The site, whatever the visitor's edition."""
    site: Site = current_app.extensions["site"]
    return site


def site_tag() -> str:
    return app_site().tag


def own_name(name: str) -> str:
    return f"{name}-{site_tag()}"


def own_cookie(name: str) -> str:
    """Earlier releases set it with no tag. That one is read, and never changed: it may be another site's."""
    return request.cookies.get(own_name(name)) or request.cookies.get(name, "")


def set_cookie(response: Response, name: str, value: str, life: timedelta | None) -> None:
    response.set_cookie(name, value, life, httponly=True, samesite="Lax", secure=request.is_secure)
