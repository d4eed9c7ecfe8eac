"""The queries on a class's register: its columns, and what is written in them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime

from sqlalchemy import Connection, delete, insert, select, tuple_, update

from tutor.storage.tables import classes, register_columns, register_entries
from tutor.storage.times import in_utc

ATTENDANCE = ""


@dataclass(frozen=True)
class Entry:
    """Either a presence or a score."""

    written_at: datetime
    presence: str | None = None
    score: int | None = None
    # The numbers of the wrong exercises, from 1, where the teacher gave them.
    wrong: list[int] | None = None


@dataclass(frozen=True)
class RegisterColumn:
    # None until something is stored in it.
    id: int | None
    day: date
    subject: str = ATTENDANCE
    step_ids: list[str] = field(default_factory=list)
    # By learner.
    entries: dict[int, Entry] = field(default_factory=dict)

    @property
    def is_attendance(self) -> bool:
        return self.subject == ATTENDANCE

    @property
    def out_of(self) -> int:
        return len(self.step_ids)


class Register:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def columns(self, class_id: str) -> list[RegisterColumn]:
        """The oldest first, each with its entries."""
        heads = select(*register_columns.c["id", "day", "subject", "step_ids"]).filter_by(class_id=class_id)
        rows = self._connection.execute(heads.order_by(register_columns.c.day, register_columns.c.id))
        found = {row.id: RegisterColumn(*row) for row in rows}
        entries = select(register_entries).join(register_columns).filter_by(class_id=class_id)
        for row in self._connection.execute(entries):
            # A column may have been added between the two queries.
            if column := found.get(row.column_id):
                entry = Entry(in_utc(row.written_at), row.presence, row.score, row.wrong)
                column.entries[row.learner_id] = entry
        return list(found.values())

    def add_column(self, class_id: str, new: RegisterColumn) -> int:
        values = {"class_id": class_id, "day": new.day, "subject": new.subject, "step_ids": new.step_ids}
        query = insert(register_columns).values(values).returning(register_columns.c.id)
        return int(self._connection.execute(query).scalar_one())

    def move_column(self, class_id: str, column_id: int, day: date) -> None:
        self._connection.execute(update(register_columns).filter_by(id=column_id).values(day=day))
        self._note_change(class_id)

    def remove_column(self, class_id: str, column_id: int) -> None:
        self._connection.execute(delete(register_columns).filter_by(id=column_id))
        self._note_change(class_id)

    def write(self, class_id: str, entries: Mapping[tuple[int, int], Entry | None]) -> None:
        """By column and learner. None empties the cell."""
        if not entries:
            return
        cell = tuple_(register_entries.c.column_id, register_entries.c.learner_id)
        self._connection.execute(delete(register_entries).where(cell.in_(list(entries))))
        rows = [
            {"column_id": column_id, "learner_id": learner_id, **vars(entry)}
            for (column_id, learner_id), entry in entries.items()
            if entry
        ]
        if rows:
            self._connection.execute(insert(register_entries), rows)
        self._note_change(class_id)

    def _note_change(self, class_id: str) -> None:
        """A mark on paper can finish homework, which servers keep by this version."""
        changed = update(classes).filter_by(id=class_id)
        self._connection.execute(changed.values(homework_version=classes.c.homework_version + 1))
