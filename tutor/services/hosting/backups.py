"""The backups in the data folder: daily ones, uploaded ones, and putting one back while the site runs."""

import copy
import re
import shutil
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, NamedTuple

from tutor import clock
from tutor.services.site import Site
from tutor.storage.copying import dated_name
from tutor.storage.database import Database, opened_backup
from tutor.storage.inventory import Inventory
from tutor.text.reasons import InputError

MAX_UPLOAD_BYTES = 2_000_000_000
DAYS_KEPT, MONTHS_KEPT = 14, 12
DAILY, UPLOADED, REPLACED = "daily", "uploaded", "replaced"
_NAME = re.compile(r"(.+)-([0-9]{8}-[0-9]{6})\.sqlite3")
_UPLOAD_LIFE = timedelta(days=1)
_TRIES_ALONE = 20


class Backup(NamedTuple):
    path: Path
    # What its name begins with. Empty for a file that someone put there under another.
    label: str
    at: datetime
    size: int


def backups_of(database: Database) -> list[Backup]:
    """The latest first."""
    return sorted(map(_described, database.backups.glob("*.sqlite3")), key=lambda each: each.at, reverse=True)


def backup_named(database: Database, name: str) -> Backup:
    for backup in backups_of(database):
        if backup.path.name == name:
            return backup
    raise InputError("not-found.backup")


def _described(path: Path) -> Backup:
    facts = path.stat()
    if named := _NAME.fullmatch(path.name):
        with suppress(ValueError):
            return Backup(path, named[1], datetime.strptime(f"{named[2]}Z", "%Y%m%d-%H%M%S%z"), facts.st_size)
    return Backup(path, "", datetime.fromtimestamp(facts.st_mtime, UTC), facts.st_size)


def new_path(database: Database, label: str) -> Path:
    """No backup is ever written over another, even within one second."""
    at = clock.now()
    while (path := database.backups / dated_name(label, at)).exists():
        at += timedelta(seconds=1)
    return path


def back_up_daily(database: Database) -> None:
    """Makes today's, if there is none. It keeps the latest days', and the first of the latest months'."""
    today = clock.now().date()
    if database.is_empty() or any(each.at.date() == today for each in _labelled(database, DAILY)):
        return
    database.back_up(made := new_path(database, DAILY))
    daily = _labelled(database, DAILY)
    first_of_month = list({(each.at.year, each.at.month): each for each in daily}.values())
    # The new one is named too, since a clock that has gone back would make it the oldest.
    kept = {made, *(each.path for each in (*daily[:DAYS_KEPT], *first_of_month[:MONTHS_KEPT]))}
    stale = [each for each in _labelled(database, UPLOADED) if clock.now() - each.at > _UPLOAD_LIFE]
    for each in (*daily, *stale):
        if each.path not in kept:
            each.path.unlink(missing_ok=True)


def _labelled(database: Database, label: str) -> list[Backup]:
    return [each for each in backups_of(database) if each.label == label]


def keep_upload(database: Database, content: IO[bytes]) -> Path:
    """A file that is no backup is refused, and not kept."""
    path = new_path(database, UPLOADED)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.touch(mode=0o600)
        with path.open("wb") as file:
            shutil.copyfileobj(content, file)
        inventory_of(path)
    except (OSError, InputError) as error:
        with suppress(OSError):
            path.unlink()
        if isinstance(error, InputError):
            # SQLite's cause is in English, and means nothing to a teacher.
            raise InputError("bad-backup.upload") if error.reason.code == "bad-backup" else error from None
        raise InputError("bad-backup.unwritable", file=str(path), cause=error.strerror) from None
    return path


def inventory_of(path: Path) -> Inventory:
    with opened_backup(path) as backup:
        return backup.inventory()


def restore(site: Site, path: Path) -> Site:
    """Gives the site to go on with. What was there is kept as a backup first."""
    database = site.database
    with opened_backup(path) as backup:
        _require_no_other_server(database)
        if not database.is_empty():
            database.back_up(new_path(database, REPLACED))
        database.replace_with(backup)
    # Whatever was cached from the old data is keyed by the old object.
    return site.on(copy.copy(database))


def _require_no_other_server(database: Database) -> None:
    """One of this server's own requests looks the same, but only for a moment."""
    for _ in range(_TRIES_ALONE):
        if not database.has_other_users():
            return
        time.sleep(0.1)
    raise InputError("site-running")
