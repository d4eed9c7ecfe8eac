"""The teacher's note to each pupil's parents."""

import unicodedata
from collections.abc import Iterable

from tutor.services.classes.classroom import Classroom
from tutor.services.register.changes import Change, ChangesReply, Refusal, refusal_of
from tutor.text.reasons import InputError
from tutor.wording.speaker import Speaker

# What fits on a report's one page.
MAX_NOTE, MAX_LINES = 500, 5


def notes_of(room: Classroom) -> dict[str, str]:
    """By the learner's id, as the page has it."""
    with room.site.database.reading() as records:
        return {str(learner_id): text for learner_id, text in records.parents.notes(room.group.id).items()}


def write_notes(room: Classroom, changes: Iterable[Change], speaker: Speaker) -> ChangesReply:
    refusals: dict[str, Refusal] = {}
    for change in changes:
        room.require_open()
        try:
            _write(room, change)
        except InputError as error:
            refusals[change.key] = refusal_of(error, speaker)
    return {"values": notes_of(room), "refusals": refusals}


def _write(room: Classroom, change: Change) -> None:
    wanted = _tidied(change.value)
    if len(wanted) > MAX_NOTE or len(wanted.splitlines()) > MAX_LINES:
        raise InputError("bad-note.long", limit=MAX_NOTE, lines=MAX_LINES)
    with room.site.database.writing() as records:
        if change.key not in (
            str(pupil.learner_id) for pupil in records.classes.pupils(class_id=room.group.id)
        ):
            raise InputError("bad-entry.pupil")
        stored = records.parents.notes(room.group.id).get(int(change.key), "")
        # The page's own earlier sending was stored tidied.
        if change.overwrites(stored, wanted) and stored not in map(_tidied, change.seen):
            raise InputError("conflict.note", theirs=stored)
        records.parents.set_note(int(change.key), wanted)


def _tidied(text: str) -> str:
    """Without empty lines, runs of spaces, or characters that can't be stored."""
    lines = (
        "".join(char for char in " ".join(line.split()) if unicodedata.category(char) not in ("Cc", "Cs"))
        for line in text.splitlines()
    )
    return "\n".join(filter(None, map(str.strip, lines)))
