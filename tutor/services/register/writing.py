"""Saving cells of the register. One that is refused doesn't hold up the others."""

from collections.abc import Iterable

from tutor.services.classes.classroom import Classroom
from tutor.services.register.cells import cell_text, parse_cell
from tutor.services.register.changes import Change, ChangesReply, Refusal, refusal_of
from tutor.services.register.columns import key_of, parse_day, store_column
from tutor.services.register.grid import cell_values
from tutor.storage.records import Records
from tutor.storage.register import Entry, RegisterColumn
from tutor.text.reasons import InputError
from tutor.wording.register import PRESENCES
from tutor.wording.speaker import Speaker


def write_cells(room: Classroom, changes: Iterable[Change], speaker: Speaker) -> ChangesReply:
    if not (changes := list(changes)):
        return {"values": cell_values(room.register), "refusals": {}}
    room.require_open()
    refusals: dict[str, Refusal] = {}
    with room.site.database.writing() as records:
        draft = _Draft(room, records, speaker)
        for change in changes:
            try:
                draft.apply(change)
            except InputError as error:
                refusals[change.key] = refusal_of(error, speaker)
        records.register.write(room.group.id, draft.written)
    return {"values": cell_values(draft.columns.values()), "refusals": refusals}


class _Draft:
    """The register as it stands in this transaction, with the changes so far."""

    def __init__(self, room: Classroom, records: Records, speaker: Speaker) -> None:
        self._room, self._records, self._speaker = room, records, speaker
        self._pupils = {str(pupil.learner_id) for pupil in records.classes.pupils(class_id=room.group.id)}
        self.columns = {key_of(column): column for column in records.register.columns(room.group.id)}
        self.written: dict[tuple[int, int], Entry | None] = {}

    def apply(self, change: Change) -> None:
        key, _, pupil = change.key.partition("/")
        if pupil not in self._pupils:
            raise InputError("bad-entry.pupil")
        column, learner_id = self._column(key), int(pupil)
        stored, wanted = column.entries.get(learner_id), parse_cell(column, change.value)
        if change.overwrites(cell_text(stored), cell_text(wanted)):
            raise InputError("conflict.cell", theirs=self._in_words(stored), yours=self._in_words(wanted))
        if cell_text(stored) == cell_text(wanted):
            return
        if column.id is None:
            column = self.columns[key] = store_column(self._records, self._room, column, len(self.columns))
        assert column.id
        self.written[column.id, learner_id] = wanted
        if wanted:
            column.entries[learner_id] = wanted
        else:
            del column.entries[learner_id]

    def _column(self, key: str) -> RegisterColumn:
        if key in self.columns:
            return self.columns[key]
        if key.startswith("s") or (day := parse_day(self._room, key)).isoformat() != key:
            raise InputError("bad-column.gone")
        return RegisterColumn(None, day)

    def _in_words(self, entry: Entry | None) -> str:
        if entry is None:
            return "—"
        return self._speaker.gettext(PRESENCES[entry.presence]) if entry.presence else str(entry.score)
