"""`tutor backup`: save the whole database in one file, while the site runs."""

import os
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tutor import clock
from tutor.text.reasons import InputError
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("save all the site's data in one file")


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        default=Path(),
        metavar="FILE",
        help=_("the file, or the folder, to save in"),
    )
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))
    parser.add_argument("--force", action="store_true", help=_("replace what is there"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    # Imported here, so that the other commands start without SQLAlchemy.
    from tutor.services.settings import open_database
    from tutor.storage.copying import dated_name

    _ = speaker.gettext
    file = (
        arguments.file / dated_name("tutor-backup", clock.now())
        if arguments.file.is_dir()
        else arguments.file
    )
    with closing(open_database(arguments.data, must_exist=True)) as database:
        if file.resolve() == Path(database.engine.url.database or "").resolve():
            raise InputError("bad-backup.itself")
        if file.exists() and not arguments.force:
            raise InputError("bad-backup.exists", file=str(file))
        database.back_up(file)
    print(_("The backup is in %(file)s. It holds pupils' names, so keep it somewhere safe.", file=str(file)))
    if os.environ.get("TUTOR_SECRET_KEY"):
        print(_("Keep TUTOR_SECRET_KEY too. It is not in the backup, and pupils' cards need it."))
    return 0
