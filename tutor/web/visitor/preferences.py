"""How the visitor likes the site: their edition, digits, theme and notation."""

from collections.abc import Mapping

from flask import Flask, current_app, g, request
from werkzeug import Response

from tutor.services.site import Site
from tutor.text.editions import EDITIONS, edition_for_browser
from tutor.web.visitor.cookies import COOKIE_AGE, set_cookie
from tutor.wording.pieces import NOTATIONS
from tutor.wording.speaker import Speaker, speaker_for

# Each is switched by a query parameter of its name, and kept in a cookie. The default comes first.
CHOICES = {
    "lang": EDITIONS,
    "digits": ("western", "arabic"),
    "theme": ("auto", "light", "dark"),
    "notation": NOTATIONS,
}


def init_app(app: Flask) -> None:
    app.after_request(_remember_switches)


def current_site() -> Site:
    """The site, with the course in this visitor's edition."""
    site: Site = current_app.extensions["site"]
    return site.in_edition(speaker().language)


def choices() -> tuple[str, ...]:
    """The value of each of `CHOICES`: as just switched, or as remembered, or else the default."""
    if "choices" not in g:
        chosen = _known_in(request.cookies) | _known_in(request.args)
        if "lang" not in chosen:
            chosen["lang"] = g.get("language") or edition_for_browser(
                tag for tag, quality in request.accept_languages if quality
            )
        g.choices = tuple(chosen.get(name, known[0]) for name, known in CHOICES.items())
    found: tuple[str, ...] = g.choices
    return found


def choice(name: str) -> str:
    return choices()[list(CHOICES).index(name)]


def speaker() -> Speaker:
    """An API call may name its own language, which is put in `g.language`."""
    language, digits, _, notation = choices()
    return speaker_for(g.get("language") or language, arabic_digits=digits == "arabic", notation=notation)


def forget_choices(response: Response) -> Response:
    """So that the next pupil on this device starts afresh."""
    for name in CHOICES:
        response.delete_cookie(name)
    return response


def _remember_switches(response: Response) -> Response:
    if request.query_string:
        for name, value in _known_in(request.args).items():
            set_cookie(response, name, value, COOKIE_AGE)
    return response


def _known_in(values: Mapping[str, str]) -> dict[str, str]:
    return {
        name: known
        for name, value in values.items()
        for known in CHOICES.get(name, ())
        if known.lower() == value.lower().replace("-", "_")
    }
