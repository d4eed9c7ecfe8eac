"""Whether another process is using a database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import Engine, column, func, select, table

from tutor.storage.connecting import APPLICATION_NAME, Begin, is_sqlite, transaction

_SESSIONS = table("pg_stat_activity", column("pid"), column("datname"), column("application_name"))
_OTHER_SESSIONS = (
    select(func.count())
    .select_from(_SESSIONS)
    .filter_by(datname=func.current_database(), application_name=APPLICATION_NAME)
    .where(_SESSIONS.c.pid != func.pg_backend_pid())
)


def has_other_users(engine: Engine) -> bool:
    """A running site always keeps a connection. This closes the engine's own, so as not to count them."""
    if is_sqlite(engine):
        engine.dispose()
        return is_locked(Path(engine.url.database or ""))
    with transaction(engine, Begin.READING) as connection:
        engine.dispose()
        is_shared = bool(connection.scalar(_OTHER_SESSIONS))
        connection.invalidate()
    return is_shared


def is_locked(file: Path) -> bool:
    """Whether a connection is writing this SQLite file, or has it open with a write-ahead log."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
    except sqlite3.Error as error:
        return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
    return False
