"""A teacher running a class: its pupils, their cards, and its settings."""

import secrets
from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from tutor import clock
from tutor.caching import cached_property
from tutor.services.accounts import teacher_key
from tutor.services.cards import Card, new_card, pin_throttle
from tutor.services.guessing import digest
from tutor.services.site import Site
from tutor.storage.classes import Class, Pupil
from tutor.text.editions import known_edition
from tutor.text.names import name_key, valid_name
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.text.rosters import MAX_PUPILS

MAX_CLASSES = 200
_CODE_LENGTH = 6


@cache
def known_zones() -> set[str]:
    return available_timezones()


def today_in(time_zone: str) -> date:
    return clock.now().astimezone(ZoneInfo(time_zone)).date()


def start_class(site: Site, teacher_id: int, name: str, edition: str, time_zone: str) -> "Classroom":
    settings = _settings(name, edition, time_zone)
    with site.database.writing() as records:
        if len(records.classes.of_teacher(teacher_id)) >= MAX_CLASSES:
            raise InputError("too-many-classes", limit=MAX_CLASSES)
        while records.classes.find(
            code=(code := str(10 ** (_CODE_LENGTH - 1) + secrets.randbelow(9 * 10 ** (_CODE_LENGTH - 1))))
        ):
            pass
        group = Class(secrets.token_hex(6), code=code, **settings)
        records.classes.add(group, teacher_id, clock.now())
    return Classroom(site, teacher_id, group)


def classes_of(site: Site, teacher_id: int) -> list[tuple[Class, int]]:
    """Each with the number of its pupils."""
    with site.database.reading() as records:
        sizes = records.classes.sizes(teacher_id)
        return [(group, sizes.get(group.id, 0)) for group in records.classes.of_teacher(teacher_id)]


def open_class(site: Site, teacher_id: int, class_id: str) -> "Classroom":
    """Another teacher's class is not found."""
    with site.database.reading() as records:
        found = records.classes.of_teacher(teacher_id, class_id) if class_id.isalnum() else []
    if not found:
        raise InputError("not-found")
    return Classroom(site, teacher_id, found[0])


@dataclass(frozen=True)
class Classroom:
    site: Site
    teacher_id: int
    group: Class

    @cached_property
    def pupils(self) -> list[Pupil]:
        """In the roster's order."""
        with self.site.database.reading() as records:
            return records.classes.pupils(class_id=self.group.id)

    @cached_property
    def labels(self) -> dict[int, str]:
        """Each pupil's name, numbered where two have the same."""
        counts, seen = Counter(name_key(pupil.name) for pupil in self.pupils), Counter[str]()
        labels = {}
        for pupil in self.pupils:
            seen[key := name_key(pupil.name)] += 1
            labels[pupil.learner_id] = f"{pupil.name} ({seen[key]})" if counts[key] > 1 else pupil.name
        return labels

    def require_open(self) -> None:
        if self.group.is_archived:
            raise InputError("class-archived")

    def pupil(self, learner_id: int) -> Pupil:
        for pupil in self.pupils:
            if pupil.learner_id == learner_id:
                return pupil
        raise InputError("not-found")

    def card_of(self, pupil: Pupil) -> Card:
        return Card(self.site.secret_key, pupil.card_seed)

    def newcomers(self, listed: list[str]) -> tuple[list[str], list[str], list[Reason]]:
        """Those of a roster who are new, those who are in the class already, and what to say of them."""
        present = Counter(name_key(pupil.name) for pupil in self.pupils)
        new: list[str] = []
        known: list[str] = []
        for name in listed:
            present[name_key(name)] -= 1
            (known if present[name_key(name)] >= 0 else new).append(name)
        counts = Counter(map(name_key, new))
        notes = [Reason("roster.in-class", names=known)] if known else []
        if namesakes := {name_key(name): name for name in new if counts[name_key(name)] > 1}:
            notes.append(Reason("roster.namesakes", names=list(namesakes.values())))
        if len(self.pupils) + len(new) > MAX_PUPILS:
            notes.append(Reason("bad-roster.too-many", limit=MAX_PUPILS))
        return new, known, notes

    def add_pupils(self, typed: list[str]) -> None:
        self.require_open()
        if not 0 < len(typed) <= MAX_PUPILS:
            raise InputError("bad-roster.too-many" if typed else "bad-roster.empty", limit=MAX_PUPILS)
        names = list(map(valid_name, typed))
        with self.site.database.writing() as records:
            present = records.classes.pupils(class_id=self.group.id)
            if len(present) + len(names) > MAX_PUPILS:
                raise InputError("bad-roster.too-many", limit=MAX_PUPILS)
            taken = {self.card_of(pupil).pin for pupil in present}
            for name in names:
                card = new_card(self.site.secret_key, taken)
                taken.add(card.pin)
                records.classes.add_pupil(self.group.id, name, card.seed, digest(card.token), clock.now())

    def rename(self, pupil: Pupil, name: str) -> None:
        with self.site.database.writing() as records:
            records.classes.change_pupil(pupil.learner_id, name=valid_name(name))

    def unlock(self, pupil: Pupil) -> None:
        with self.site.database.writing() as records:
            records.throttles.clear(*pin_throttle(self.group.id, pupil.name).key)

    def replace_card(self, pupil: Pupil) -> None:
        """The old card and PIN stop working, and so do the sign-ins made with them."""
        card = new_card(self.site.secret_key, {self.card_of(each).pin for each in self.pupils})
        with self.site.database.writing() as records:
            records.classes.change_pupil(pupil.learner_id, card_seed=card.seed, token_hash=digest(card.token))
            records.seats.leave(learner_id=pupil.learner_id)
        self.unlock(pupil)

    def locked(self) -> set[int]:
        throttles = {pupil.learner_id: pin_throttle(self.group.id, pupil.name) for pupil in self.pupils}
        with self.site.database.reading() as records:
            failures = records.throttles.counts(
                [throttle.key[0] for throttle in throttles.values()], clock.now()
            )
        return {
            id_ for id_, throttle in throttles.items() if failures.get(throttle.key[0], 0) >= throttle.free
        }

    def export_pupil(self, pupil: Pupil) -> dict[str, Any]:
        with self.site.database.reading() as records:
            work = records.reports.everything_of(pupil.learner_id)
            set_for = [
                each for each in records.assignments.of_class(self.group.id) if each.is_for(pupil.learner_id)
            ]
        homework = [
            {"lesson_id": each.lesson_id, "due_on": each.due_on and str(each.due_on)} for each in set_for
        ]
        return {"name": pupil.name, "class": self.group.name, "assignments": homework, **work}

    def erase_pupil(self, pupil: Pupil) -> None:
        self.unlock(pupil)
        with self.site.database.writing() as records:
            records.classes.erase_pupil(pupil.learner_id)

    def sign_all_out(self) -> None:
        with self.site.database.writing() as records:
            records.seats.empty_class(self.group.id)

    def change(self, name: str, edition: str, time_zone: str) -> None:
        with self.site.database.writing() as records:
            records.classes.change(self.group.id, **_settings(name, edition, time_zone))

    def set_archived(self, *, archived: bool) -> None:
        with self.site.database.writing() as records:
            records.classes.change(self.group.id, is_archived=archived)
            if archived:
                records.seats.empty_class(self.group.id)

    def erase(self) -> None:
        with self.site.database.writing() as records:
            records.classes.erase(self.group.id)

    def teachers(self) -> dict[int, str]:
        with self.site.database.reading() as records:
            return records.classes.teachers_of(self.group.id)

    def add_teacher(self, name: str) -> None:
        with self.site.database.writing() as records:
            teacher = records.teachers.named(teacher_key(name))
            if teacher is None:
                raise InputError("unknown-teacher", name=excerpt(name))
            if teacher.id not in records.classes.teachers_of(self.group.id):
                records.classes.add_teacher(self.group.id, teacher.id)

    def remove_teacher(self, teacher_id: int) -> None:
        """Never oneself, so a class always keeps a teacher; and never the one who started it."""
        if teacher_id == self.group.creator_id != self.teacher_id:
            raise InputError("class-creator")
        with self.site.database.writing() as records:
            present = records.classes.teachers_of(self.group.id)
            if teacher_id != self.teacher_id and {teacher_id, self.teacher_id} <= present.keys():
                records.classes.remove_teacher(self.group.id, teacher_id)


def _settings(name: str, edition: str, time_zone: str) -> dict[str, Any]:
    if not known_edition(edition) or time_zone not in known_zones():
        raise InputError("refused")
    return {"name": valid_name(name), "edition": known_edition(edition), "time_zone": time_zone}
