"""What a database holds, in the terms by which a teacher knows it."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select

from tutor.storage.tables import (
    attempts,
    classes,
    own_lessons,
    parent_notes,
    pupils,
    register_entries,
    teachers,
)
from tutor.storage.times import in_utc


class Inventory(NamedTuple):
    teachers: list[str]
    classes: list[str]
    # Of the latest answer, or entry in a register.
    last_work: datetime | None
    pupils: int
    lessons: int
    answers: int
    register_cells: int
    notes: int


def inventory(connection: Connection) -> Inventory:
    def names(table: Table) -> list[str]:
        return list(connection.scalars(select(table.c.name).order_by(table.c.name)))

    tables = pupils, own_lessons, attempts, register_entries, parent_notes
    counts = [connection.scalar(select(func.count()).select_from(each)) or 0 for each in tables]
    times = (
        connection.scalar(select(func.max(each)))
        for each in (attempts.c.created_at, register_entries.c.written_at)
    )
    last = max(map(in_utc, filter(None, times)), default=None)
    return Inventory(names(teachers), names(classes), last, *counts)
