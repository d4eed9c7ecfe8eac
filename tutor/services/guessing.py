"""Secrets, and slowing down whoever guesses at them."""

import hashlib
import math
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from tutor import clock
from tutor.storage.database import Database
from tutor.text.reasons import InputError

_FIRST_WAIT = timedelta(seconds=30)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What the database holds in place of a long random secret, or of a name that it needn't read."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


@dataclass(frozen=True)
class Throttle:
    """After some wrong guesses, each further one doubles the wait."""

    target: str
    source: str = ""
    free: int = 5
    longest: timedelta = timedelta(minutes=15)
    # False for a count over many targets, which one right guess must not wipe.
    forgives: bool = True

    @property
    def key(self) -> tuple[str, str]:
        return digest(self.target), digest(self.source)

    def wait_after(self, failures: int) -> timedelta:
        doublings = min(failures - self.free, 20)
        return timedelta() if doublings < 0 else min(_FIRST_WAIT * (1 << doublings), self.longest)


@contextmanager
def guessing(database: Database, *throttles: Throttle) -> Iterator[None]:
    """The guess is wrong if it raises. It is counted first, so that guesses sent together all count."""
    with database.writing() as records:
        for throttle in throttles:
            failures, last = records.throttles.failures(*throttle.key, clock.now())
            left = last + throttle.wait_after(failures) - clock.now()
            if failures >= throttle.free and left > timedelta():
                raise InputError("too-many-tries", count=math.ceil(left / timedelta(minutes=1)))
            records.throttles.count(*throttle.key, +1, clock.now())
    yield
    with database.writing() as records:
        for throttle in throttles:
            if throttle.forgives:
                records.throttles.clear(*throttle.key)
            else:
                records.throttles.count(*throttle.key, -1, clock.now())
