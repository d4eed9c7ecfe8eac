"""Who is asking, and how they like the site: the guest's cookie, and their remembered choices."""

import hashlib
import secrets
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import timedelta
from functools import lru_cache
from typing import cast

from flask import Blueprint, current_app, g, request
from itsdangerous import BadSignature, Signer
from werkzeug import Response
from werkzeug.datastructures import LanguageAccept
from werkzeug.http import parse_accept_header

from tutor.services.seating import Device
from tutor.services.site import Site
from tutor.storage.seats import Seat
from tutor.text.editions import EDITIONS, edition_for_browser
from tutor.web.cookies import own_cookie, own_name, set_cookie
from tutor.wording.pieces import NOTATIONS
from tutor.wording.speaker import Speaker, speaker_for

blueprint = Blueprint("visitor", __name__)

# Each is switched by a query parameter of its name, and kept in a cookie. The default comes first.
CHOICES = {
    "lang": EDITIONS,
    "digits": ("western", "arabic"),
    "theme": ("auto", "light", "dark"),
    "notation": NOTATIONS,
}
# The longest that browsers allow. These pages renew it.
COOKIE_AGE = timedelta(days=400)
_RENEWING = ("course.home", "course.lesson", "practice.home")
_LONGEST_HEADER = 200


def current_site() -> Site:
    """The site, with the course in this visitor's edition."""
    site: Site = current_app.extensions["site"]
    return site.in_edition(speaker().language)


def choices() -> tuple[str, ...]:
    """The value of each of `CHOICES`."""
    if (found := g.get("choices")) is None:
        chosen = _known_in(request.cookies) | _switched()
        accepted = request.environ.get("HTTP_ACCEPT_LANGUAGE", "")[:_LONGEST_HEADER]
        g.choices = found = _resolved(accepted, *map(chosen.get, CHOICES))
    return cast("tuple[str, ...]", found)


def choice(name: str) -> str:
    return choices()[list(CHOICES).index(name)]


def speaker() -> Speaker:
    """An API call may name its own language, which is put in `g.language`."""
    language, digits, _, notation = choices()
    return speaker_for(g.get("language") or language, arabic_digits=digits == "arabic", notation=notation)


def device_key() -> str:
    """What the database knows this device by. A visitor with no valid cookie is given one."""
    if "guest_token" not in g:
        try:
            g.guest_token = _signer(current_app.secret_key).unsign(own_cookie("guest"))
        except BadSignature:
            g.guest_token, g.is_new_token = secrets.token_urlsafe(18).encode(), True
    return hashlib.sha256(g.guest_token).hexdigest()


@contextmanager
def changing_key() -> Iterator[str]:
    """Gives the device's next key. Its cookie changes only if the block succeeds."""
    token = secrets.token_urlsafe(18).encode()
    yield hashlib.sha256(token).hexdigest()
    g.guest_token, g.is_new_token = token, True
    g.pop("seats", None)


@blueprint.app_template_global()
def seats() -> list[Seat]:
    """Who is signed in here. An error page is shown without, since the database may be the cause."""
    if "seats" not in g:
        g.seats = Device(current_site(), device_key()).seats() if own_cookie("guest") else []
    found: list[Seat] = g.seats
    return found


@blueprint.after_app_request
def remember(response: Response) -> Response:
    cookies = _switched()
    if "guest_token" in g and ("is_new_token" in g or request.endpoint in _RENEWING):
        cookies[own_name("guest")] = _signer(current_app.secret_key).sign(g.guest_token).decode()
    for name, value in cookies.items():
        set_cookie(response, name, value, COOKIE_AGE)
    return response


def _switched() -> dict[str, str]:
    return _known_in(request.args) if request.query_string else {}


def _known_in(values: Mapping[str, str]) -> dict[str, str]:
    return {
        name: known
        for name, value in values.items()
        for known in CHOICES.get(name, ())
        if known.lower() == value.lower().replace("-", "_")
    }


@lru_cache(maxsize=256)
def _resolved(accepted_languages: str, language: str | None, *others: str | None) -> tuple[str, ...]:
    accepted = parse_accept_header(accepted_languages, LanguageAccept)
    chosen = language or edition_for_browser(tag for tag, quality in accepted if quality), *others
    return tuple(value or known[0] for value, known in zip(chosen, CHOICES.values(), strict=True))


@lru_cache(maxsize=1)
def _signer(secret_key: str) -> Signer:
    return Signer(secret_key, salt="guest", digest_method=hashlib.sha256)
