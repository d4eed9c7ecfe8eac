"""The queries on classes, their teachers and their pupils."""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Select, delete, func, insert, select, update

from tutor.storage.tables import class_teachers, classes, learners, pupils, teachers
from tutor.text.editions import Edition


@dataclass(frozen=True)
class Class:
    id: str
    name: str
    code: str
    edition: Edition
    time_zone: str
    is_archived: bool = False
    focus_lesson: str | None = None
    focus_step: str | None = None
    focus_count: int = 0
    focused_at: datetime | None = None
    # None once that teacher has been removed from the site.
    creator_id: int | None = None
    vowels: bool = False


@dataclass(frozen=True)
class Pupil:
    learner_id: int
    class_id: str
    name: str
    card_seed: str
    at_lesson: str | None
    at_step: str | None
    arrived_at: datetime | None
    seen_at: datetime | None
    focus_followed: int


_CLASS = select(*(classes.c[field.name] for field in fields(Class)))
_PUPIL = select(*(pupils.c[field.name] for field in fields(Pupil))).order_by(pupils.c.learner_id)


def members_of(class_id: str) -> Select[Any]:
    return select(pupils.c.learner_id).filter_by(class_id=class_id)


class Classes:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of_teacher(self, teacher_id: int, class_id: str | None = None) -> list[Class]:
        query = _CLASS.join(class_teachers).where(class_teachers.c.teacher_id == teacher_id)
        query = query if class_id is None else query.where(classes.c.id == class_id)
        rows = self._connection.execute(query.order_by(classes.c.is_archived, classes.c.created_at.desc()))
        return [Class(*row) for row in rows]

    def find(self, **values: str) -> Class | None:
        row = self._connection.execute(_CLASS.filter_by(**values)).first()
        return Class(*row) if row else None

    def add(self, new: Class, teacher_id: int, now: datetime) -> None:
        self._connection.execute(insert(classes), {**vars(new), "creator_id": teacher_id, "created_at": now})
        self.add_teacher(new.id, teacher_id)

    def change(self, class_id: str, **values: Any) -> None:
        self._connection.execute(update(classes).filter_by(id=class_id).values(values))

    def set_vowels(self, class_id: str, *, vowels: bool) -> None:
        """For every pupil, whatever they had chosen."""
        self.change(class_id, vowels=vowels)
        in_class = learners.c.id.in_(members_of(class_id))
        self._connection.execute(update(learners).where(in_class).values(vowels=None))

    def send_to(self, class_id: str, lesson_id: str, step_id: str, now: datetime) -> None:
        self.change(
            class_id,
            focused_at=now,
            focus_lesson=lesson_id,
            focus_step=step_id,
            focus_count=classes.c.focus_count + 1,
        )

    def erase(self, class_id: str) -> None:
        self._connection.execute(delete(learners).where(learners.c.id.in_(members_of(class_id))))
        self._connection.execute(delete(classes).filter_by(id=class_id))

    def teachers_of(self, class_id: str) -> dict[int, str]:
        query = select(teachers.c.id, teachers.c.name).join(class_teachers).filter_by(class_id=class_id)
        return {row.id: row.name for row in self._connection.execute(query)}

    def add_teacher(self, class_id: str, teacher_id: int) -> None:
        self._connection.execute(insert(class_teachers), {"class_id": class_id, "teacher_id": teacher_id})

    def remove_teacher(self, class_id: str, teacher_id: int) -> None:
        self._connection.execute(delete(class_teachers).filter_by(class_id=class_id, teacher_id=teacher_id))

    def pupils(self, **values: str | int) -> list[Pupil]:
        return [Pupil(*row) for row in self._connection.execute(_PUPIL.filter_by(**values))]

    def sizes(self, teacher_id: int) -> dict[str, int]:
        taught = select(class_teachers.c.class_id).filter_by(teacher_id=teacher_id)
        query = (
            select(pupils.c.class_id, func.count())
            .where(pupils.c.class_id.in_(taught))
            .group_by(pupils.c.class_id)
        )
        return {row[0]: row[1] for row in self._connection.execute(query)}

    def add_pupil(self, class_id: str, name: str, card_seed: str, token_hash: str, now: datetime) -> None:
        new_learner = insert(learners).values(created_at=now).returning(learners.c.id)
        values = {"class_id": class_id, "name": name, "card_seed": card_seed, "token_hash": token_hash}
        self._connection.execute(
            insert(pupils), {"learner_id": self._connection.scalar(new_learner), **values}
        )

    def change_pupil(self, learner_id: int, **values: Any) -> None:
        self._connection.execute(update(pupils).filter_by(learner_id=learner_id).values(values))

    def erase_pupil(self, learner_id: int) -> None:
        """With everything that refers to them."""
        self._connection.execute(delete(learners).filter_by(id=learner_id))
