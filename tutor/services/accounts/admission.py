"""Whose work a request is, and whether the site has room to store it."""

import hmac
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta

from tutor import clock
from tutor.services.accounts.cards import Card
from tutor.services.site import Site
from tutor.storage.records import Records
from tutor.text.reasons import InputError, Reason

# In place of a pupil's id: the device's guest, even if a pupil has signed in since.
GUEST = 0
_EMPTY_GUEST_LIFE = timedelta(days=1)


class NoRoomError(Exception):
    """The work can be judged, but not stored."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.code)
        self.reason = reason


@dataclass(frozen=True)
class Sender:
    device_key: str
    # Whose page it was. Without it, the work is of whoever has the turn.
    pupil: int | None = None
    # From the pupil's card. It stands in for their seat when their work arrives after they have left.
    author: str = ""

    def find(self, records: Records, site: Site) -> int | None:
        """The learner's id, or None for a guest who has stored nothing yet."""
        if self.pupil is None:
            return records.learners.on(self.device_key)
        if self.pupil == GUEST:
            return records.seats.guest_on(self.device_key)
        is_seated = any(seat.learner_id == self.pupil for seat in records.seats.on(self.device_key))
        if not (is_seated or self._has_card(records, site, self.pupil)):
            raise InputError("signed-out")
        return self.pupil

    @contextmanager
    def admitted(self, site: Site) -> Iterator[tuple[Records, int]]:
        """A transaction for one more piece of the learner's work, and their id. They may be a new guest.

        Raises `NoRoomError` past the cap on guests, or on a learner's work in an hour.
        """
        with site.database.writing(beside_others=True) as records:
            if (learner_id := self._lock_and_count(records, site)) is not None:
                yield records, learner_id
                return
        # Raised after the commit, so that a search for room is remembered even when it found none.
        raise NoRoomError(Reason("not-saved"))

    def _lock_and_count(self, records: Records, site: Site) -> int | None:
        learner_id = self.find(records, site) or self._new_guest(records, site)
        if learner_id is None:
            return None
        stored = records.learners.count_stored(learner_id, clock.now())
        if stored is None:
            if self.pupil:
                raise InputError("signed-out")
            # The guest's work was claimed, or the pupil erased, while this request waited.
            return self._lock_and_count(records, site)
        if stored > site.answers_per_hour:
            raise NoRoomError(Reason("not-saved.too-fast"))
        return learner_id

    def _has_card(self, records: Records, site: Site, learner_id: int) -> bool:
        pupils = records.classes.pupils(learner_id=learner_id) if self.author else []
        keys = (Card(site.secret_key, pupil.card_seed).author_key for pupil in pupils)
        return any(hmac.compare_digest(key.encode(), self.author.encode()) for key in keys)

    def _new_guest(self, records: Records, site: Site) -> int | None:
        now, guests = clock.now(), records.learners.guests()
        if guests >= site.max_guests and records.learners.claim_sweep(now):
            guests -= records.learners.remove_idle_guests(now - _EMPTY_GUEST_LIFE, with_progress=False)
        if guests < site.max_guests:
            records.learners.add_guest(self.device_key, now)
        return records.seats.guest_on(self.device_key)
