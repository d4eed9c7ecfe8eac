"""What a database holds, in the terms by which a teacher knows it."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Table, func, select

from tutor.storage.tables import attempts, classes, own_lessons, pupils, teachers
from tutor.storage.times import in_utc


class Inventory(NamedTuple):
    teachers: list[str]
    classes: list[str]
    pupils: int
    lessons: int
    answers: int
    last_answer: datetime | None


def inventory(connection: Connection) -> Inventory:
    def names(table: Table) -> list[str]:
        return list(connection.scalars(select(table.c.name).order_by(table.c.name)))

    counts = (
        connection.scalar(select(func.count()).select_from(each)) or 0
        for each in (pupils, own_lessons, attempts)
    )
    in_classes, lessons, answers = counts
    last = connection.scalar(select(func.max(attempts.c.created_at)))
    return Inventory(names(teachers), names(classes), in_classes, lessons, answers, last and in_utc(last))
