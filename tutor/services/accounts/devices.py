"""Learners signing in and out on a device, sharing it, and bringing their work along."""

import hmac
from dataclasses import dataclass
from datetime import timedelta

from tutor import clock
from tutor.services.cards import Card, pin_throttle
from tutor.services.guessing import digest, guessing, new_token
from tutor.services.library import lessons_named
from tutor.services.site import Site
from tutor.storage.classes import Class, Pupil
from tutor.storage.seats import Seat
from tutor.storage.times import in_utc
from tutor.text.folding import plain
from tutor.text.names import name_key
from tutor.text.reasons import InputError

MAX_SEATS = 3
# Long enough that guessing one is hopeless, so it needs no throttle that a room would share.
CARRY_CODE_LENGTH = 16
# A page reports every few seconds. Where nothing has changed, it is written down this often.
_HEARTBEAT = timedelta(seconds=20)
# A pupil who signs in this long after the class was sent to a step is in another lesson.
_FOCUS_LASTS = timedelta(minutes=90)


def digits_in(typed: str) -> str:
    return "".join(char for char in plain(typed[:100]) if char in "0123456789")


@dataclass(frozen=True)
class Whereabouts:
    group: Class
    # The teacher has sent everyone to a step, and this pupil has not been there since.
    is_called: bool


@dataclass(frozen=True)
class Device:
    site: Site
    key: str

    def seats(self) -> list[Seat]:
        with self.site.database.reading() as records:
            return records.seats.on(self.key)

    def seats_and_solved_steps(self, lesson_id: str) -> tuple[list[Seat], set[str]]:
        with self.site.database.reading() as records:
            return records.seats.with_solved_steps(self.key, lesson_id)

    def pupil_by_pin(self, code: str, name: str, pin: str) -> tuple[Pupil, Class]:
        with self.site.database.reading() as records:
            found = records.classes.find(code=digits_in(code))
            members = records.classes.pupils(class_id=found.id) if found else []
        if not found:
            raise InputError("bad-sign-in.class")
        if found.is_archived:
            raise InputError("bad-sign-in.archived")
        # A namesake's card has a number after the name, which may be typed too.
        keys = name_key(name[:400]), name_key(name[:400]).rstrip("0123456789")
        namesakes = next(
            filter(None, ([each for each in members if name_key(each.name) == key] for key in keys)), None
        )
        if not namesakes:
            raise InputError("bad-sign-in.pupil")
        with guessing(self.site.database, pin_throttle(found.id, namesakes[0].name)):
            for pupil in namesakes:
                if hmac.compare_digest(Card(self.site.secret_key, pupil.card_seed).pin, digits_in(pin)):
                    return pupil, found
            raise InputError("bad-sign-in.pupil")

    def pupil_by_card(self, token: str) -> tuple[Pupil, Class]:
        with self.site.database.reading() as records:
            for pupil in records.classes.pupils(token_hash=digest(token)):
                if found := records.classes.find(id=pupil.class_id):
                    if found.is_archived:
                        raise InputError("bad-sign-in.archived")
                    return pupil, found
        raise InputError("bad-sign-in.card")

    def learner_by_code(self, code: str) -> int:
        with self.site.database.reading() as records:
            learner_id = records.seats.carried_by(digest(digits_in(code)))
        if learner_id is None:
            raise InputError("bad-sign-in.code")
        return learner_id

    def seat(self, learner_id: int, new_key: str, *, sharing: bool = False) -> None:
        """The device gets a new key, so that whoever knew the old one is not signed in too."""
        with self.site.database.writing() as records:
            seated = records.seats.on(self.key)
            others = [seat for seat in seated if seat.learner_id != learner_id]
            was_seated = len(others) < len(seated)
            staying = [seat for seat in others if sharing and seat.class_id]
            if len(staying) >= MAX_SEATS:
                raise InputError("no-seat")
            for seat in others:
                if seat not in staying:
                    records.seats.leave(device_key=self.key, learner_id=seat.learner_id)
            records.seats.rekey(self.key, new_key)
            records.seats.give_turn(new_key, learner_id)
            if not was_seated:
                records.seats.offer_guest(new_key, learner_id)

    def give_turn(self, learner_id: int) -> None:
        with self.site.database.writing() as records:
            if learner_id not in (seat.learner_id for seat in records.seats.on(self.key)):
                raise InputError("signed-out")
            records.seats.give_turn(self.key, learner_id)

    def sign_out(self) -> None:
        with self.site.database.writing() as records:
            for seat in records.seats.on(self.key):
                records.classes.change_pupil(seat.learner_id, seen_at=None)
            records.seats.leave(device_key=self.key)

    def unclaimed_steps(self) -> int:
        """How many steps a guest tried here before the learner who has the turn signed in."""
        with self.site.database.reading() as records:
            guest_id = records.seats.guest_offered(self.key, records.learners.on(self.key) or 0)
            return records.reports.steps_tried(guest_id) if guest_id else 0

    def claim(self) -> None:
        with self.site.database.writing() as records:
            learner_id = records.learners.on(self.key) or 0
            if guest_id := records.seats.guest_offered(self.key, learner_id):
                records.learners.lock(guest_id)
                records.learners.lock(learner_id)
                records.seats.merge(guest_id, learner_id)

    def carry_code(self) -> str:
        """Empty if none was asked for."""
        with self.site.database.reading() as records:
            seed = records.seats.carry_seed(records.learners.on(self.key) or 0)
        return self._code_from(seed) if seed else ""

    def make_carry_code(self, *, replacing: bool) -> None:
        """A pupil has a card instead, which their teacher can revoke."""
        with self.site.database.writing() as records:
            learner_id = records.learners.on(self.key)
            if learner_id is None or any(seat.class_id for seat in records.seats.on(self.key)):
                raise InputError("nothing-to-carry")
            if replacing or not records.seats.carry_seed(learner_id):
                seed = new_token()
                records.seats.set_carry_code(learner_id, digest(self._code_from(seed)), seed)

    def report_place(self, lesson_id: str | None, step_id: str | None) -> Whereabouts | None:
        """Notes the page that the pupils here have open. None if no pupil is signed in."""
        with self.site.database.reading() as records:
            seats = [seat for seat in records.seats.on(self.key) if seat.class_id]
            here = [pupil for seat in seats for pupil in records.classes.pupils(learner_id=seat.learner_id)]
            group = records.classes.find(id=here[0].class_id) if here else None
        if group is None:
            return None
        now, is_at_focus = clock.now(), (lesson_id, step_id) == (group.focus_lesson, group.focus_step)
        for pupil in here:
            has_moved = (pupil.at_lesson, pupil.at_step) != (lesson_id, step_id)
            absence = now - in_utc(pupil.seen_at) if pupil.seen_at else timedelta.max
            changes: dict[str, object] = {"arrived_at": now} if has_moved or absence > 3 * _HEARTBEAT else {}
            if is_at_focus and pupil.class_id == group.id and pupil.focus_followed < group.focus_count:
                changes["focus_followed"] = group.focus_count
            if changes or absence > _HEARTBEAT:
                with self.site.database.writing(beside_others=True) as records:
                    records.classes.change_pupil(
                        pupil.learner_id, at_lesson=lesson_id, at_step=step_id, seen_at=now, **changes
                    )
        is_fresh = group.focused_at and now - in_utc(group.focused_at) < _FOCUS_LASTS
        is_called = bool(is_fresh and not is_at_focus and here[0].focus_followed < group.focus_count)
        return Whereabouts(group, is_called and self._exists(group.focus_lesson or "", group.focus_step))

    def _exists(self, lesson_id: str, step_id: str | None) -> bool:
        lesson = lessons_named(self.site, [lesson_id]).get(lesson_id)
        return lesson is not None and step_id in lesson.steps

    def _code_from(self, seed: str) -> str:
        number = int.from_bytes(
            hmac.digest(self.site.secret_key.encode(), f"carry {seed}".encode(), "sha256")
        )
        return f"{number % 10**CARRY_CODE_LENGTH:0{CARRY_CODE_LENGTH}}"
