"""Slowing down whoever guesses at a password or a PIN."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from tutor import clock
from tutor.services.tokens import digest
from tutor.storage.database import Database
from tutor.storage.records import Records
from tutor.text.reasons import InputError

_FIRST_WAIT = timedelta(seconds=30)
_FORGETS_ONE_IN = timedelta(minutes=30)


@dataclass(frozen=True)
class Throttle:
    """After some wrong guesses, each further one doubles the wait."""

    target: str
    source: str = ""
    free: int = 5
    longest: timedelta = timedelta(minutes=15)
    # False for a count over many targets, which one right guess must not wipe. It fades with time instead.
    forgives: bool = True

    @property
    def key(self) -> tuple[str, str]:
        return digest(self.target), digest(self.source)

    def wait_after(self, failures: int) -> timedelta:
        doublings = min(failures - self.free, 20)
        return timedelta() if doublings < 0 else min(_FIRST_WAIT * (1 << doublings), self.longest)

    def faded(self, failures: int, since_last: timedelta) -> int:
        """How many of the failures no longer count."""
        return 0 if self.forgives else min(failures, since_last // _FORGETS_ONE_IN)


@contextmanager
def guessing(database: Database, *throttles: Throttle) -> Iterator[None]:
    """The guess is wrong if it raises. It is counted first, so that guesses sent together all count."""
    now = clock.now()
    with database.writing() as records:
        counts = {throttle: _count_of(records, throttle, now) for throttle in throttles}
        wait = max(last + each.wait_after(failures) - now for each, (failures, last) in counts.items())
        if wait <= timedelta():
            for throttle, (failures, last) in counts.items():
                records.throttles.set(*throttle.key, failures - throttle.faded(failures, now - last) + 1, now)
    if wait > timedelta():
        raise InputError("too-many-tries", count=math.ceil(wait / timedelta(minutes=1)))
    yield
    with database.writing() as records:
        for throttle, (failures, last) in counts.items():
            if throttle.forgives:
                records.throttles.clear(*throttle.key)
            else:
                # As if this guess had not been made. Others may have been counted meanwhile.
                present, _ = records.throttles.failures(*throttle.key, now)
                records.throttles.set(*throttle.key, present - 1 + throttle.faded(failures, now - last), last)


def _count_of(records: Records, throttle: Throttle, now: datetime) -> tuple[int, datetime]:
    failures, last = records.throttles.failures(*throttle.key, now)
    if last > now:
        # The clock was set back, so the wait runs from now.
        records.throttles.set(*throttle.key, failures, now)
    return failures, min(last, now)
