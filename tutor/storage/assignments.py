"""The queries on assignments."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date, datetime

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from tutor.storage.tables import assignees, assignments, classes
from tutor.storage.times import in_utc


@dataclass(frozen=True)
class Assignment:
    id: int
    lesson_id: str
    due_on: date | None
    created_at: datetime
    # Set where only work done since then counts.
    since: datetime | None
    # None for the whole class, pupils who join later included.
    learner_ids: set[int] | None

    def is_for(self, learner_id: int) -> bool:
        return self.learner_ids is None or learner_id in self.learner_ids


_OF_CLASS = (
    select(assignments, assignees.c.learner_id)
    .outerjoin(assignees)
    .where(assignments.c.class_id == bindparam("class_id"))
    .order_by(assignments.c.id)
)


class Assignments:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of_class(self, class_id: str) -> list[Assignment]:
        found: dict[int, Assignment] = {}
        for row in self._connection.execute(_OF_CLASS, {"class_id": class_id}).all():
            time, for_whom = in_utc(row.created_at), None if row.is_for_all else set[int]()
            new = Assignment(
                row.id, row.lesson_id, row.due_on, time, time if row.is_afresh else None, for_whom
            )
            chosen = found.setdefault(row.id, new).learner_ids
            if chosen is not None and row.learner_id is not None:
                chosen.add(row.learner_id)
        return list(found.values())

    def add(
        self,
        class_id: str,
        lesson_id: str,
        due_on: date | None,
        learner_ids: Collection[int],
        now: datetime,
        *,
        afresh: bool,
    ) -> None:
        values: dict[str, object] = {
            "class_id": class_id,
            "lesson_id": lesson_id,
            "due_on": due_on,
            "created_at": now,
        }
        values |= {"is_for_all": not learner_ids, "is_afresh": afresh}
        new_id = self._connection.scalar(insert(assignments).values(values).returning(assignments.c.id))
        self._note_change(class_id)
        if learner_ids:
            self._connection.execute(
                insert(assignees), [{"assignment_id": new_id, "learner_id": each} for each in learner_ids]
            )

    def set_due_date(self, class_id: str, assignment_id: int, due_on: date | None) -> None:
        self._connection.execute(update(assignments).filter_by(id=assignment_id).values(due_on=due_on))
        self._note_change(class_id)

    def remove(self, class_id: str, assignment_id: int) -> None:
        self._connection.execute(delete(assignments).filter_by(class_id=class_id, id=assignment_id))
        self._note_change(class_id)

    def _note_change(self, class_id: str) -> None:
        changed = update(classes).filter_by(id=class_id)
        self._connection.execute(changed.values(homework_version=classes.c.homework_version + 1))
