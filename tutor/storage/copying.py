"""Copying a whole database. A backup is a SQLite file of the same schema, whichever database it came from."""

import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import JSON, Connection, Engine, MetaData, Table, delete, insert, select

from tutor.storage.connecting import Begin, engine_for, is_sqlite, transaction
from tutor.storage.counters import count_on_from, last_id
from tutor.storage.errors import DatabaseError
from tutor.storage.occupancy import is_locked
from tutor.storage.tables import metadata
from tutor.storage.upgrading import upgrade, version_of
from tutor.text.reasons import InputError

_BATCH = 2000
_UNFINISHED, _DRAFT = ".tutor-unfinished-", "backup"


def dated_name(label: str, now: datetime) -> str:
    return f"{label}-{now:%Y%m%d-%H%M%S}.sqlite3"


def write_backup(engine: Engine, path: Path) -> None:
    """As it stands at one moment, while others go on writing. The file appears whole or not at all."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        _remove_abandoned_drafts(path.parent)
        with _unfinished_in(path.parent) as folder:
            draft = folder / _DRAFT
            draft.touch(mode=0o600)
            with transaction(engine, Begin.SNAPSHOT) as source:
                (_copy_pages if is_sqlite(engine) else _copy_into_file)(source, draft)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            draft.replace(path)
    except (OSError, sqlite3.Error, DatabaseError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        raise InputError("bad-backup.unwritable", file=str(path), cause=cause) from None


def replace_rows(source: Connection, target: Connection) -> None:
    """Both have the same schema, which need not be the latest. No id that either gave is given again."""
    originals, copies = _tables_of(source), _tables_of(target)
    for table in reversed(copies.values()):
        target.execute(delete(table))
    for name, table in copies.items():
        rows = source.execute(select(originals[name]), execution_options={"yield_per": _BATCH})
        for batch in rows.mappings().partitions(_BATCH):
            target.execute(insert(table), [dict(row) for row in batch])
        if metadata.tables[name].autoincrement_column is not None:
            count_on_from(target, table, last_id(source, originals[name]))


@contextmanager
def _unfinished_in(parent: Path) -> Iterator[Path]:
    """Not `tempfile`'s, which on Windows tries name after name for ever in a folder that can't be written."""
    (folder := parent / f"{_UNFINISHED}{secrets.token_hex(8)}").mkdir(mode=0o700)
    try:
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def _remove_abandoned_drafts(folder: Path) -> None:
    """A backup that was killed, or lost its power, could not clean up after itself."""
    for unfinished in folder.glob(f"{_UNFINISHED}*"):
        if not is_locked(unfinished / _DRAFT):
            shutil.rmtree(unfinished, ignore_errors=True)


def _copy_pages(source: Connection, path: Path) -> None:
    driver = source.connection.driver_connection
    assert driver
    with closing(sqlite3.connect(path)) as copy:
        driver.backup(copy)
        # One file, which can be read from a disk that can't be written.
        copy.execute("PRAGMA journal_mode=DELETE")


def _copy_into_file(source: Connection, path: Path) -> None:
    engine, version = engine_for(path), version_of(source)
    assert version
    try:
        with transaction(engine, Begin.MIGRATING) as target:
            upgrade(target, version)
            replace_rows(source, target)
    finally:
        engine.dispose()


def _tables_of(connection: Connection) -> dict[str, Table]:
    """Each after those that it refers to."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in metadata.tables)
    for table in found.tables.values():
        for column in table.c:
            if isinstance(column.type, JSON):
                column.type = JSON(none_as_null=True)
    return {table.name: table for table in found.sorted_tables}
