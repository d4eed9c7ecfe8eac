"""A chat that a teacher has pasted: whose each message seems to be, and storing what they confirm."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.services.classes.classroom import Classroom
from tutor.services.pocket.hand_in_text import find_hand_ins
from tutor.services.pocket.hand_ins import Homework, device_mark, homework_in
from tutor.text.folding import fold
from tutor.text.names import name_key
from tutor.text.reasons import Reason, excerpt

_LONGEST_NAME_WORDS = 6
_LONGEST_LINE = 120
_END_OF_HEADER = re.compile(r":(?:\s|$)|\]")


@dataclass
class Sender:
    """The messages from one device under one name."""

    key: str
    # What stood before the first of them.
    heading: str
    # The pupil whom the chat names, or else whose work last came from this device.
    likely: int | None
    # The pupils who have work from this device already.
    earlier: list[int]
    work: list[Homework] = field(default_factory=list)
    is_new: bool = True

    @property
    def latest(self) -> list[Homework]:
        """The last message for each lesson."""
        return list({each.lesson.id: each for each in self.work}.values())


class Refused(NamedTuple):
    heading: str
    why: Reason


class Chat:
    def __init__(self, room: Classroom, text: str) -> None:
        self._room = room
        self.refused: list[Refused] = []
        by_device: dict[str, list[Sender]] = {}
        with room.site.database.reading() as records:
            owners = records.hand_ins.owners(room.group.id)
        for found in find_hand_ins(text):
            lines = [line.strip()[-_LONGEST_LINE:] for line in found.before.splitlines() if line.strip(" ,")]
            heading, work = excerpt(" ".join(lines[-1:]), _LONGEST_LINE), homework_in(room.site, found.work)
            if isinstance(work, Reason):
                self.refused.append(Refused(heading, work))
                continue
            mark, named = device_mark(work.hand_in.device), self._named(_where_a_name_stands(lines))
            alike, earlier = by_device.setdefault(mark, []), owners.get(mark, [])
            key = f"{mark}-{named}"
            sender = next((each for each in reversed(alike) if named is None or each.key == key), None)
            if sender is None:
                alike.append(sender := Sender(key, heading, named or next(iter(earlier), None), earlier))
            sender.work.append(work)
        self.senders = [sender for alike in by_device.values() for sender in alike]
        with room.site.database.reading() as records:
            for sender in self.senders:
                # Whoever has all of it already keeps it, whatever name it comes under now.
                candidates = sorted(sender.earlier, key=lambda pupil: pupil != sender.likely)
                has_all = (
                    pupil
                    for pupil in candidates
                    if not any(each.new_answers(records, pupil) for each in sender.work)
                )
                if owner := next(has_all, None):
                    sender.likely, sender.is_new = owner, False

    def store(self, chosen: Mapping[str, int | None], moved: Collection[str]) -> dict[int, int]:
        """Gives each pupil's count of new answers. Work that is `moved` is taken from whoever had it."""
        self._room.require_open()
        pupils = {key: self._room.pupil(each).learner_id for key, each in chosen.items() if each is not None}
        counts: dict[int, int] = {}
        for sender in self.senders:
            if pupil := pupils.get(sender.key):
                counts[pupil] = counts.get(pupil, 0) + sum(work.store(pupil) for work in sender.work)
            if sender.key in moved:
                others = [other for other in sender.earlier if other != pupil]
                with self._room.site.database.writing() as records:
                    for work in sender.work:
                        records.hand_ins.remove([run for other in others for run in work.run_ids(other)])
        return counts

    def _named(self, lines: list[str]) -> int | None:
        """The longest whole name in the first line with one, or a first name that only one pupil has."""
        for line in lines:
            words = _words(line)
            starts, sizes = range(len(words)), range(1, _LONGEST_NAME_WORDS + 1)
            phrases = {"".join(words[start : start + size]) for start in starts for size in sizes}
            whole = [pupil for pupil in self._room.pupils if name_key(pupil.name) in phrases]
            longest = max((len(name_key(pupil.name)) for pupil in whole), default=0)
            found = [pupil for pupil in whole if len(name_key(pupil.name)) == longest] or [
                pupil for pupil in self._room.pupils if words and _words(pupil.name)[:1] == words[-1:]
            ]
            if found:
                return found[0].learner_id if len(found) == 1 else None
        return None


def _where_a_name_stands(lines: list[str]) -> list[str]:
    """What the pupil typed comes before the messenger's header. Above a header, another message begins."""
    found = []
    for line in reversed(lines[-2:]):
        found += (parts := _END_OF_HEADER.split(line))[::-1]
        if parts[1:]:
            break
    return found


def _words(text: str) -> list[str]:
    return list(map(name_key, re.findall(r"[^\W_]+", fold(text))))
