"""Whose work a request is, and whether the site has room to store it."""

import hmac
from dataclasses import dataclass

from tutor import clock
from tutor.services.cards import Card
from tutor.services.site import Site
from tutor.storage.records import Records
from tutor.text.reasons import InputError, Reason

# In place of a pupil's id: the device's guest, even if a pupil has signed in since.
GUEST = 0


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

    def admit(self, records: Records, site: Site) -> int:
        """Locks the learner, who may be a new guest, and counts one more piece of their work.

        Raises `NoRoomError` past the cap on guests, or on a learner's work in an hour.
        """
        learner_id = self.find(records, site) or self._new_guest(records, site)
        stored = records.learners.count_stored(learner_id, clock.now())
        if stored is None:
            if self.pupil:
                raise InputError("signed-out")
            # The guest's work was claimed, or the pupil erased, while this request waited.
            return self.admit(records, site)
        if stored > site.answers_per_hour:
            raise NoRoomError(Reason("not-saved.too-fast"))
        return learner_id

    def _has_card(self, records: Records, site: Site, learner_id: int) -> bool:
        pupils = records.classes.pupils(learner_id=learner_id) if self.author else []
        keys = (Card(site.secret_key, pupil.card_seed).author_key for pupil in pupils)
        return any(hmac.compare_digest(key.encode(), self.author.encode()) for key in keys)

    def _new_guest(self, records: Records, site: Site) -> int:
        if records.learners.guests() < site.max_guests:
            records.learners.add_guest(self.device_key, clock.now())
        guest_id = records.seats.guest_on(self.device_key)
        if guest_id is None:
            raise NoRoomError(Reason("not-saved"))
        return guest_id
