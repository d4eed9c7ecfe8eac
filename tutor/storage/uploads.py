"""The queries on files that are being imported."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from tutor.storage.tables import upload_parts, uploads

Json = dict[str, Any]


@dataclass(frozen=True)
class Upload:
    id: str
    name: str
    # As the teacher named it, or empty.
    encoding: str
    outline: Json


class Part(NamedTuple):
    number: int
    source: Json
    wanted_kind: str


class Uploads:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def add(self, teacher_id: int, upload: Upload, content: bytes, parts: list[Json], now: datetime) -> None:
        row = {**vars(upload), "teacher_id": teacher_id, "content": content, "created_at": now}
        self._connection.execute(insert(uploads), row)
        if parts:
            rows = [{"number": number, "source": source} for number, source in enumerate(parts, 1)]
            self._connection.execute(insert(upload_parts).values(upload_id=upload.id, wanted_kind=""), rows)

    def remove_old(self, teacher_id: int, keeping: int, before: datetime) -> None:
        """Anyone's from before then, and all but this teacher's latest few."""
        own = select(uploads.c.id).filter_by(teacher_id=teacher_id).order_by(uploads.c.created_at.desc())
        is_old = (uploads.c.created_at < before) | uploads.c.id.in_(own.offset(keeping))
        self._connection.execute(delete(uploads).where(is_old))

    def remove(self, upload_id: str) -> bool:
        return bool(self._connection.execute(delete(uploads).filter_by(id=upload_id)).rowcount)

    def find(self, teacher_id: int, upload_id: str) -> Upload | None:
        query = select(*uploads.c["id", "name", "encoding", "outline"])
        row = self._connection.execute(query.filter_by(teacher_id=teacher_id, id=upload_id)).first()
        return Upload(*row) if row else None

    def content(self, upload_id: str) -> bytes:
        return bytes(self._connection.scalar(select(uploads.c.content).filter_by(id=upload_id)) or b"")

    def progress(self, upload_id: str) -> tuple[int, int]:
        """How many parts are read, and how many there are."""
        query = select(func.count(upload_parts.c.entry), func.count()).where(
            upload_parts.c.upload_id == upload_id
        )
        done, total = self._connection.execute(query).one()
        return done, total

    def unread(self, upload_id: str, limit: int) -> list[Part]:
        query = select(*upload_parts.c[Part._fields]).filter_by(upload_id=upload_id)
        query = query.where(upload_parts.c.entry.is_(None)).order_by(upload_parts.c.number)
        return [Part(*row) for row in self._connection.execute(query.limit(limit))]

    def entries(self, upload_id: str) -> list[tuple[Json, str]]:
        """Those that are read, each with the kind that was wanted."""
        query = select(*upload_parts.c["entry", "wanted_kind"]).filter_by(upload_id=upload_id)
        query = query.where(upload_parts.c.entry.is_not(None)).order_by(upload_parts.c.number)
        return [(entry, wanted) for entry, wanted in self._connection.execute(query)]

    def save_entries(self, upload_id: str, read: list[tuple[Part, Json]]) -> None:
        """A part for which another kind was chosen meanwhile stays unread."""
        same = update(upload_parts).filter_by(
            upload_id=upload_id, number=bindparam("n"), wanted_kind=bindparam("k")
        )
        self._connection.execute(
            same, [{"n": part.number, "k": part.wanted_kind, "entry": entry} for part, entry in read]
        )

    def want_kind(self, upload_id: str, number: int, kind: str, *, is_read: bool) -> None:
        values = {"wanted_kind": kind} if is_read else {"wanted_kind": kind, "entry": None}
        self._connection.execute(
            update(upload_parts).filter_by(upload_id=upload_id, number=number).values(values)
        )
