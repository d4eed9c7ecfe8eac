"""Opening the database, bringing it up to date, and transactions."""

import re
import secrets
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from datetime import UTC, datetime
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, delete, exc, insert, select

from tutor.storage.connecting import Begin, engine_for, is_sqlite, transaction
from tutor.storage.copying import dated_name, replace_rows, write_backup
from tutor.storage.errors import DatabaseError
from tutor.storage.inventory import Inventory, inventory
from tutor.storage.occupancy import has_other_users
from tutor.storage.records import Records
from tutor.storage.tables import learners, puzzles, settings, teachers
from tutor.storage.upgrading import LATEST, upgrade, version_of
from tutor.text.reasons import InputError

_WAL_TRIES = 100
# More than an answer writes, so that a disk that is nearly full fails the check first.
_TRIAL_BYTES = 32_000


class Database:
    def __init__(self, location: str | Path, backups: Path | None = None) -> None:
        """Opens a URL or a SQLite file. An older schema is saved in `backups`, and then migrated."""
        self.engine = engine_for(location)
        self.backups = backups or Path(self.engine.url.database or "").parent / "backups"
        # SQLite makes waiting writers poll, and an unlucky one starves. In one process they can queue.
        self._writer = threading.Lock() if is_sqlite(self.engine) else nullcontext()
        try:
            self._migrate()
        except (DatabaseError, InputError) as error:
            self.close()
            if isinstance(error, InputError):
                raise
            raise InputError("bad-database", cause=str(error)) from None

    @contextmanager
    def reading(self) -> Iterator[Records]:
        with transaction(self.engine, Begin.READING) as connection:
            yield Records(connection)

    @contextmanager
    def writing(self, *, beside_others: bool = False) -> Iterator[Records]:
        """One at a time on all servers, so that what it has read still holds when it writes.

        Learners' work is too frequent for that. It goes `beside_others`, and locks only the learner.
        """
        begin = Begin.BESIDE_OTHERS if beside_others else Begin.ALONE
        with self._writer, transaction(self.engine, begin) as connection:
            yield Records(connection)

    def ping(self) -> None:
        """Writes, and leaves nothing. A full disk can still be read."""
        name, trial = secrets.token_hex(8), "x" * _TRIAL_BYTES
        with self._writer, transaction(self.engine, Begin.BESIDE_OTHERS) as connection:
            connection.execute(insert(settings), {"name": name, "value": trial})
            connection.execute(delete(settings).filter_by(name=name))

    def has_other_users(self) -> bool:
        return has_other_users(self.engine)

    def secret_key(self) -> str:
        """Made by the first server to ask, so that all agree and a backup holds it."""
        query = select(settings.c.value).filter_by(name="secret-key")
        with self._alone() as connection:
            if not (key := connection.scalar(query)):
                key = secrets.token_hex(32)
                connection.execute(insert(settings), {"name": "secret-key", "value": key})
        return str(key)

    def is_empty(self) -> bool:
        """All that anyone stores hangs on a learner, a teacher or a puzzle."""
        with transaction(self.engine, Begin.READING) as connection:
            return not any(
                connection.execute(select(table.c.id).limit(1)).first()
                for table in (learners, teachers, puzzles)
            )

    def inventory(self) -> Inventory:
        with transaction(self.engine, Begin.READING) as connection:
            return inventory(connection)

    def back_up(self, path: Path) -> None:
        write_backup(self.engine, path)

    def replace_with(self, other: "Database") -> None:
        """All or nothing."""
        with transaction(other.engine, Begin.SNAPSHOT) as source, self._alone() as target:
            replace_rows(source, target)

    def close(self) -> None:
        self.engine.dispose()

    def _alone(self) -> AbstractContextManager[Connection]:
        return transaction(self.engine, Begin.ALONE)

    def _migrate(self) -> None:
        with transaction(self.engine, Begin.READING) as connection:
            found = version_of(connection)
            if is_sqlite(connection):
                _keep_a_log(connection)
        if found == LATEST:
            return
        with transaction(self.engine, Begin.MIGRATING) as connection:
            # Of servers that start together, one migrates while the others wait here.
            found = version_of(connection)
            if found not in (None, LATEST):
                self.back_up(self.backups / dated_name(f"schema-{found}", datetime.now(UTC)))
            if found != LATEST:
                upgrade(connection)


@contextmanager
def opened_backup(path: Path) -> Iterator[Database]:
    """A copy of it, checked and brought up to date. The file itself stays as it is."""
    with TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.sqlite3"
        try:
            with (
                closing(sqlite3.connect(read_only_uri(path.absolute()), uri=True)) as source,
                closing(sqlite3.connect(copy)) as target,
            ):
                source.backup(target)
                target.execute("SELECT version_num FROM alembic_version").fetchall()
                if (verdict := target.execute("PRAGMA integrity_check(1)").fetchall()[0][0]) != "ok":
                    raise sqlite3.DatabaseError(verdict)
        except sqlite3.Error as error:
            raise InputError("bad-backup", cause=str(error)) from None
        with closing(Database(copy)) as database:
            yield database


def read_only_uri(path: PurePath) -> str:
    """SQLite takes no host in a URI, so a network share's server goes into the path."""
    return re.sub("^file://(?!/)", "file:////", path.as_uri()) + "?mode=ro"


def _keep_a_log(connection: Connection) -> None:
    """Lets readers go on during a write. SQLite doesn't wait for its turn to switch, as it does elsewhere."""
    for _ in range(_WAL_TRIES):
        with suppress(exc.OperationalError):
            connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
            return
        time.sleep(0.05)
    connection.exec_driver_sql("PRAGMA journal_mode=WAL").all()
