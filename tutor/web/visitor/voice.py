"""Whether the visitor reads with vowels, and is addressed as a boy or a girl.

These belong to the learner and not to the device, so whoever is signed in has them in the database.
"""

from collections.abc import Mapping

from flask import Flask, g, request
from werkzeug import Response

from tutor.storage.seats import Seat
from tutor.text.address import YOUS
from tutor.web.visitor.cookies import COOKIE_AGE, set_cookie
from tutor.web.visitor.device import current_device, current_seat

# The default comes first.
VOICE_CHOICES = {"vowels": ("off", "on"), "you": YOUS}


def init_app(app: Flask) -> None:
    app.after_request(_remember_switches)


def voice() -> dict[str, str]:
    """As a request's body names it, or as just switched, or as remembered, or else the default."""
    named: dict[str, str] = g.get("named_voice", {})
    if len(named) == len(VOICE_CHOICES):
        return named
    defaults = {name: known[0] for name, known in VOICE_CHOICES.items()}
    if is_teachers_page():
        return defaults | named
    if (seat := current_seat()) and seat.class_vowels:
        defaults["vowels"] = "on"
    return defaults | chosen_voice() | named


def read_as(*, vowels: bool | None = None, you: str | None = None) -> None:
    """For this request alone. None leaves a choice to the visitor."""
    g.named_voice = _as_choices(vowels, you)
    g.pop("choices", None)


def is_teachers_page() -> bool:
    return request.path.startswith("/teach")


def chosen_voice() -> dict[str, str]:
    """Only what the learner has chosen for themselves."""
    seat = current_seat()
    # The cookies on a school's tablet may be anybody's.
    cookies = {} if seat and seat.class_id else _known_in(request.cookies)
    return cookies | _stored(seat) | _known_in(request.args)


def _stored(seat: Seat | None) -> dict[str, str]:
    return _as_choices(seat.own_vowels, seat.addressed_as) if seat else {}


def _as_choices(vowels: bool | None, you: str | None) -> dict[str, str]:
    found = {} if vowels is None else {"vowels": "on" if vowels else "off"}
    return found if you is None else found | {"you": you}


def _remember_switches(response: Response) -> Response:
    switched = _known_in(request.args) if request.query_string else {}
    if not switched or response.status_code >= 400:
        return response
    if not is_teachers_page() and (seat := current_seat()):
        vowels = switched["vowels"] == "on" if "vowels" in switched else None
        current_device().keep_choices(seat.learner_id, vowels=vowels, you=switched.get("you"))
    else:
        for name, value in switched.items():
            set_cookie(response, name, value, COOKIE_AGE)
    return response


def _known_in(values: Mapping[str, str]) -> dict[str, str]:
    found = {name: values.get(name, "").lower() for name in VOICE_CHOICES}
    return {name: value for name, value in found.items() if value in VOICE_CHOICES[name]}
