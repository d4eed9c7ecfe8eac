"""The cookie by which a device is known, and the learners who are signed in on it."""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask, current_app, g
from itsdangerous import BadSignature, Signer
from werkzeug import Response

from tutor.services.accounts.devices import Device
from tutor.storage.seats import Seat
from tutor.web.visitor.cookies import COOKIE_AGE, app_site, own_cookie, own_name, set_cookie

_COOKIE = "guest"


def init_app(app: Flask) -> None:
    app.after_request(_send_cookie)


def device_key() -> str:
    """What the database knows this device by. A visitor with no valid cookie is given one."""
    if "device_token" not in g:
        try:
            g.device_token = _signer().unsign(own_cookie(_COOKIE))
        except BadSignature:
            g.device_token = _new_token()
            g.sends_device_cookie = True
    return _key_of(g.device_token)


def current_device() -> Device:
    return Device(app_site(), device_key())


def renew_device_cookie() -> None:
    """For the pages that a learner keeps coming back to, so that the cookie never runs out."""
    device_key()
    g.sends_device_cookie = True


@contextmanager
def changing_key() -> Iterator[str]:
    """Gives the device's next key. Its cookie changes only if the block succeeds."""
    token = _new_token()
    yield _key_of(token)
    g.device_token = token
    g.sends_device_cookie = True
    g.pop("seats", None)


def seats() -> list[Seat]:
    """Who is signed in here. Whoever has the turn is first."""
    found: list[Seat] | None = g.get("seats")
    if found is None:
        found = g.seats = current_device().seats() if own_cookie(_COOKIE) else []
    return found


def leave_seats_aside() -> None:
    """For a request that must not touch the database. Nobody counts as signed in."""
    g.seats = []


def current_seat() -> Seat | None:
    """Whoever has the turn. None for a guest."""
    return next(iter(seats()), None)


def is_shared_device() -> bool:
    return len(seats()) > 1


def _send_cookie(response: Response) -> Response:
    if "sends_device_cookie" in g:
        set_cookie(response, own_name(_COOKIE), _signer().sign(g.device_token).decode(), COOKIE_AGE)
    return response


def _new_token() -> bytes:
    return secrets.token_urlsafe(18).encode()


def _key_of(token: bytes) -> str:
    return hashlib.sha256(token).hexdigest()


def _signer() -> Signer:
    return Signer(current_app.config["SECRET_KEY"], salt="guest", digest_method=hashlib.sha256)
