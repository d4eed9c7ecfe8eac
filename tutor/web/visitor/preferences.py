"""How the visitor likes the site: their edition, digits, theme and notation."""

from collections.abc import Mapping
from functools import cache
from typing import cast

from flask import Flask, g, request
from werkzeug import Response

from tutor.services.site import Site
from tutor.text.address import You
from tutor.text.editions import EDITIONS, Edition, edition_for_browser
from tutor.web.visitor.cookies import COOKIE_AGE, app_site, set_cookie
from tutor.web.visitor.voice import VOICE_CHOICES, voice
from tutor.wording.pieces import NOTATIONS
from tutor.wording.speaker import Speaker, speaker_for

# Each is switched by a query parameter of its name, and kept in a cookie. The default comes first.
_OF_DEVICE = {
    "lang": EDITIONS,
    "digits": ("western", "arabic"),
    "theme": ("auto", "light", "dark"),
    "notation": NOTATIONS,
}
CHOICES = (*_OF_DEVICE, *VOICE_CHOICES)


def init_app(app: Flask) -> None:
    app.after_request(_remember_switches)


def current_site() -> Site:
    """The site, with the course in this visitor's edition."""
    return app_site().in_edition(_edition())


def choices() -> tuple[str, ...]:
    """The value of each of `CHOICES`."""
    found: tuple[str, ...] | None = g.get("choices")
    if found is None:
        chosen = _of_device() | voice() | {"lang": _edition()}
        found = g.choices = tuple(chosen[name] for name in CHOICES)
    return found


def choice(name: str) -> str:
    return choices()[CHOICES.index(name)]


def speaker() -> Speaker:
    return _speaker_of(choices())


@cache
def _speaker_of(chosen: tuple[str, ...]) -> Speaker:
    language, digits, _, notation, vowels, you = chosen
    return speaker_for(
        cast("Edition", language),
        arabic_digits=digits == "arabic",
        notation=notation,
        vowels=vowels == "on",
        you=cast("You", you),
    )


def _edition() -> Edition:
    """An API call may name its own language, which is put in `g.language`."""
    return cast("Edition", g.get("language") or _of_device()["lang"])


def _of_device() -> dict[str, str]:
    """As just switched, or as remembered, or else the default."""
    if "device_choices" not in g:
        chosen = _known_in(request.cookies) | _known_in(request.args)
        if "lang" not in chosen:
            chosen["lang"] = g.get("language") or edition_for_browser(
                tag for tag, quality in request.accept_languages if quality
            )
        g.device_choices = {name: chosen.get(name, known[0]) for name, known in _OF_DEVICE.items()}
    found: dict[str, str] = g.device_choices
    return found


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
        for known in _OF_DEVICE.get(name, ())
        if known.lower() == value.lower().replace("-", "_")
    }
