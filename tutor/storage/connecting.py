"""Connections to SQLite and PostgreSQL, and the kinds of transaction."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from enum import Enum
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, make_url

from tutor.storage.errors import DatabaseError, DatabaseUnavailableError
from tutor.text.reasons import InputError, excerpt

_WAIT_SECONDS = 15
_CONNECT_SECONDS = 5
_POOL_SIZE = 10
# Any number that no other program on the database locks.
_SITE_LOCK = 0x7475746F72
APPLICATION_NAME = "arabic-chess-tutor"
_SQLITE_OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PROTOCOL,
)
# A lost connection, a standby, a deadlock, a full disk, a lock not given, a shutdown, a failing disk.
_POSTGRESQL_OUTAGES = ("08", "25006", "40", "53", "55P03", "57", "58")


class Begin(Enum):
    """How a transaction begins, in SQLite and in PostgreSQL."""

    # Each query stands alone.
    READING = (), ()
    SNAPSHOT = ("BEGIN",), ("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY",)
    # Under a plain BEGIN, SQLite fails a write that follows a read if another wrote between.
    ALONE = ("BEGIN IMMEDIATE",), ("BEGIN", f"SELECT pg_advisory_xact_lock({_SITE_LOCK})")
    BESIDE_OTHERS = ("BEGIN IMMEDIATE",), ("BEGIN",)
    # SQLite changes a table by copying it, and dropping the old one would erase all that refers to it.
    MIGRATING = ("PRAGMA foreign_keys=OFF", *ALONE[0]), ALONE[1]


def is_sqlite(holder: Engine | Connection) -> bool:
    return holder.dialect.name == "sqlite"


def engine_for(location: str | Path) -> Engine:
    """For a URL or a SQLite file. The driver opens no transaction by itself."""
    options: dict[str, Any] = {
        "isolation_level": "AUTOCOMMIT",
        "json_serializer": json.JSONEncoder(ensure_ascii=False).encode,
        # They hold names and the hashes of tokens, and errors end up in logs.
        "hide_parameters": True,
        "pool_size": _POOL_SIZE,
        "pool_use_lifo": True,
        "pool_timeout": _WAIT_SECONDS,
    }
    try:
        url = (
            URL.create("sqlite", database=str(location)) if isinstance(location, Path) else make_url(location)
        )
    except (exc.ArgumentError, ValueError):
        raise InputError("bad-database.url") from None
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        engine = create_engine(url.set(drivername="sqlite"), max_overflow=-1, **options)
        event.listen(engine.pool, "connect", _set_up_sqlite)
        return engine
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise InputError("bad-database.url")
    patience = {"connect_timeout": str(_CONNECT_SECONDS), "tcp_user_timeout": str(_WAIT_SECONDS * 1000)}
    fixed = {"client_encoding": "utf8", "application_name": APPLICATION_NAME}
    url = url.set(drivername="postgresql+psycopg", query={**patience, **url.query, **fixed})
    try:
        engine = create_engine(url, max_overflow=_POOL_SIZE, pool_pre_ping=True, **options)
    except ImportError:
        raise InputError("bad-database.driver") from None
    event.listen(engine.pool, "connect", _set_up_postgresql)
    return engine


@contextmanager
def transaction(engine: Engine, begin: Begin) -> Iterator[Connection]:
    """Commits if the block succeeds. A connection that goes back to the pool is rolled back."""
    try:
        with engine.connect() as connection, ExitStack() as cleanup:
            statements = begin.value[0 if is_sqlite(engine) else 1]
            if begin is Begin.MIGRATING:
                # So that no other work gets a connection without foreign keys.
                cleanup.callback(connection.invalidate)
            for statement in statements:
                connection.exec_driver_sql(statement)
            yield connection
            if statements:
                connection.exec_driver_sql("COMMIT")
    except exc.IntegrityError:
        raise
    except (exc.DataError, OverflowError):
        # A number or a text that no column could hold. Trying again would not help.
        raise InputError("refused") from None
    except (exc.DBAPIError, exc.TimeoutError) as error:
        # The lines after the first may quote a row.
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        kind = DatabaseUnavailableError if _is_outage(error) else DatabaseError
        raise kind(excerpt(cause, 200)) from error


def _is_outage(error: exc.DBAPIError | exc.TimeoutError) -> bool:
    if isinstance(error, exc.TimeoutError) or error.connection_invalidated:
        return True
    if isinstance(error.orig, sqlite3.Error):
        # The low byte is the kind of error.
        return getattr(error.orig, "sqlite_errorcode", 0) & 0xFF in _SQLITE_OUTAGES
    # An error with no state never reached PostgreSQL.
    state: str | None = getattr(error.orig, "sqlstate", None)
    return state.startswith(_POSTGRESQL_OUTAGES) if state else isinstance(error, exc.OperationalError)


def _set_up_sqlite(connection: Any, _record: Any) -> None:
    # FULL keeps an answered attempt through a power cut, and not only through a crash.
    for pragma in (
        f"busy_timeout={_WAIT_SECONDS * 1000}",
        "foreign_keys=ON",
        "secure_delete=ON",
        "synchronous=FULL",
        # Each thread's connection has its own, and another's write empties it.
        "cache_size=-500",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _set_up_postgresql(connection: Any, _record: Any) -> None:
    from psycopg.types.string import StrDumperUnknown

    class WithoutNul(StrDumperUnknown):
        """PostgreSQL's text can't hold a NUL, which any form or address may bring."""

        def dump(self, obj: str) -> Any:
            return super().dump(obj.replace("\0", "\ufffd"))

    connection.adapters.register_dumper(str, WithoutNul)
    connection.execute(f"SET TIME ZONE 'UTC'; SET lock_timeout = '{_WAIT_SECONDS}s'")
    connection.commit()
