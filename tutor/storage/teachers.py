"""The queries on teachers, their sign-ins and their invitations."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import Connection, Table, delete, insert, select, update

from tutor.storage.tables import invitations, teacher_sign_ins, teachers


@dataclass(frozen=True)
class Teacher:
    id: int
    name: str
    password_hash: str


_TEACHER = select(teachers.c.id, teachers.c.name, teachers.c.password_hash)


class Teachers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def exist(self) -> bool:
        return self._connection.execute(_TEACHER.limit(1)).first() is not None

    def named(self, name_key: str) -> Teacher | None:
        row = self._connection.execute(_TEACHER.where(teachers.c.name_key == name_key)).first()
        return Teacher(*row) if row else None

    def add(self, name: str, name_key: str, password_hash: str, now: datetime) -> Teacher:
        values = {
            "name": name,
            "name_key": name_key,
            "password_hash": password_hash,
            "created_at": now,
        }
        teacher_id = self._connection.execute(insert(teachers).returning(teachers.c.id), values).scalar_one()
        self._connection.execute(delete(invitations).where(invitations.c.teacher_id.is_(None)))
        return Teacher(teacher_id, name, password_hash)

    def set_password(self, teacher_id: int, password_hash: str) -> None:
        """Whoever knew the old one loses their sign-ins, and the invitations that they may have made."""
        self._connection.execute(
            update(teachers).where(teachers.c.id == teacher_id), {"password_hash": password_hash}
        )
        for table in (teacher_sign_ins, invitations):
            self._connection.execute(delete(table).where(table.c.teacher_id == teacher_id))

    def remove(self, teacher_id: int) -> None:
        self._connection.execute(delete(teachers).filter_by(id=teacher_id))

    def signed_in(self, token_hash: str, now: datetime) -> Teacher | None:
        query = _TEACHER.join(teacher_sign_ins).where(
            teacher_sign_ins.c.token_hash == token_hash, teacher_sign_ins.c.expires_at > now
        )
        row = self._connection.execute(query).first()
        return Teacher(*row) if row else None

    def add_sign_in(self, teacher_id: int, token_hash: str, now: datetime, life: timedelta) -> None:
        self._add_token(teacher_sign_ins, teacher_id, token_hash, now, life)

    def end_sign_in(self, token_hash: str) -> None:
        self._connection.execute(delete(teacher_sign_ins).where(teacher_sign_ins.c.token_hash == token_hash))

    def add_invitation(self, teacher_id: int | None, token_hash: str, now: datetime, life: timedelta) -> None:
        self._add_token(invitations, teacher_id, token_hash, now, life)

    def has_invitation(self, token_hash: str, now: datetime) -> bool:
        query = select(invitations).where(
            invitations.c.token_hash == token_hash, invitations.c.expires_at > now
        )
        return self._connection.execute(query).first() is not None

    def use_invitation(self, token_hash: str, now: datetime) -> bool:
        used = delete(invitations).where(
            invitations.c.token_hash == token_hash, invitations.c.expires_at > now
        )
        return bool(self._connection.execute(used).rowcount)

    def _add_token(
        self, table: Table, teacher_id: int | None, token_hash: str, now: datetime, life: timedelta
    ) -> None:
        self._connection.execute(delete(table).where(table.c.expires_at <= now))
        values = {"token_hash": token_hash, "teacher_id": teacher_id, "expires_at": now + life}
        self._connection.execute(insert(table), values)
