"""The queries on the lessons that teachers write: drafts, and published revisions, which never change."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, delete, func, insert, select, update

from tutor.storage.tables import class_teachers, kept_drafts, own_lessons, revisions
from tutor.storage.times import in_utc

_TITLE_LENGTH = 200
_DRAFTS_KEPT = 30


@dataclass(frozen=True)
class OwnLesson:
    id: str
    title: str
    version: int
    published: int | None
    published_version: int | None
    is_key_closed: bool

    @property
    def has_unpublished_changes(self) -> bool:
        return self.version != self.published_version


_OUTLINE = select(*(own_lessons.c[name] for name in OwnLesson.__dataclass_fields__))


class OwnLessons:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def of_teacher(self, teacher_id: int) -> list[OwnLesson]:
        query = _OUTLINE.filter_by(teacher_id=teacher_id).order_by(own_lessons.c.updated_at.desc())
        return [OwnLesson(*row) for row in self._connection.execute(query)]

    def of_class(self, class_id: str) -> list[str]:
        """The ids of the lessons that its teachers wrote."""
        staff = select(class_teachers.c.teacher_id).filter_by(class_id=class_id)
        return list(
            self._connection.scalars(select(own_lessons.c.id).where(own_lessons.c.teacher_id.in_(staff)))
        )

    def find(self, teacher_id: int, lesson_id: str) -> tuple[OwnLesson, dict[str, Any]] | None:
        """This lesson of this teacher's, and its draft."""
        query = _OUTLINE.add_columns(own_lessons.c.draft).filter_by(teacher_id=teacher_id, id=lesson_id)
        row = self._connection.execute(query).first()
        return (OwnLesson(*row[:-1]), row.draft) if row else None

    def add(self, teacher_id: int, lesson_id: str, draft: dict[str, Any], now: datetime) -> None:
        values = {"id": lesson_id, "teacher_id": teacher_id, "version": 0, **_saved(draft, now)}
        self._connection.execute(insert(own_lessons), values)

    def save(self, lesson_id: str, draft: dict[str, Any], over_version: int, now: datetime) -> bool:
        """False, with nothing saved, if the draft has changed since that version was read."""
        unchanged = update(own_lessons).filter_by(id=lesson_id, version=over_version)
        return bool(
            self._connection.execute(unchanged, {"version": over_version + 1, **_saved(draft, now)}).rowcount
        )

    def publish(self, lesson_id: str, draft: dict[str, Any], version: int, now: datetime) -> bool:
        """False, with nothing published, if the draft is no longer that version."""
        number = func.coalesce(own_lessons.c.published, 0) + 1
        unchanged = update(own_lessons).filter_by(id=lesson_id, version=version)
        changed = unchanged.values(published=number, published_version=version).returning(
            own_lessons.c.published
        )
        published = self._connection.scalar(changed)
        if published:
            values = {
                "lesson_id": lesson_id,
                "number": published,
                "document": draft,
                "published_at": now,
            }
            self._connection.execute(insert(revisions), values)
        return bool(published)

    def remove(self, lesson_id: str) -> None:
        self._connection.execute(delete(own_lessons).filter_by(id=lesson_id))

    def hand_over(self, teacher_id: int, heir_id: int) -> None:
        self._connection.execute(
            update(own_lessons).filter_by(teacher_id=teacher_id).values(teacher_id=heir_id)
        )

    def published(self, lesson_ids: list[str]) -> dict[str, int]:
        """The number of each one's present revision."""
        query = select(own_lessons.c.id, own_lessons.c.published).where(own_lessons.c.id.in_(lesson_ids))
        return {row.id: row.published for row in self._connection.execute(query) if row.published}

    def revision(self, lesson_id: str, number: int) -> dict[str, Any] | None:
        query = select(revisions.c.document).filter_by(lesson_id=lesson_id, number=number)
        document: dict[str, Any] | None = self._connection.scalar(query)
        return document

    def history(self, lesson_id: str) -> list[tuple[int, datetime]]:
        query = select(revisions.c.number, revisions.c.published_at).filter_by(lesson_id=lesson_id)
        rows = self._connection.execute(query.order_by(revisions.c.number.desc()))
        return [(number, in_utc(time)) for number, time in rows]

    def keep_draft(self, lesson_id: str, version: int, draft: dict[str, Any], now: datetime) -> None:
        values = {"lesson_id": lesson_id, "version": version, "document": draft, "kept_at": now}
        self._connection.execute(insert(kept_drafts), values)
        oldest = [number for number, _ in self.kept_drafts(lesson_id)[_DRAFTS_KEPT:]]
        self._connection.execute(
            delete(kept_drafts).filter_by(lesson_id=lesson_id).where(kept_drafts.c.version.in_(oldest))
        )

    def kept_drafts(self, lesson_id: str) -> list[tuple[int, datetime]]:
        query = select(kept_drafts.c.version, kept_drafts.c.kept_at).filter_by(lesson_id=lesson_id)
        rows = self._connection.execute(query.order_by(kept_drafts.c.version.desc()))
        return [(version, in_utc(time)) for version, time in rows]

    def kept_draft(self, lesson_id: str, version: int) -> dict[str, Any] | None:
        query = select(kept_drafts.c.document).filter_by(lesson_id=lesson_id, version=version)
        document: dict[str, Any] | None = self._connection.scalar(query)
        return document

    def is_key_closed(self, lesson_id: str) -> bool:
        return bool(self._connection.scalar(select(own_lessons.c.is_key_closed).filter_by(id=lesson_id)))

    def set_key_closed(self, lesson_id: str, *, closed: bool) -> None:
        self._connection.execute(update(own_lessons).filter_by(id=lesson_id).values(is_key_closed=closed))


def _saved(draft: dict[str, Any], now: datetime) -> dict[str, Any]:
    return {"draft": draft, "title": str(draft.get("title", ""))[:_TITLE_LENGTH], "updated_at": now}
