"""`tutor restore`: put a backup's data into the database."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tutor import clock
from tutor.text.files import opened
from tutor.text.reasons import InputError
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("bring back the data of a backup")


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("file", type=Path, metavar="FILE", help=_("the backup"))
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))
    parser.add_argument("--force", action="store_true", help=_("replace what is there"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    # Imported here, so that the other commands start without SQLAlchemy.
    from tutor.services.settings import open_database
    from tutor.storage.copying import dated_name
    from tutor.storage.database import opened_backup

    _ = speaker.gettext
    with (
        opened(arguments.file),
        opened_backup(arguments.file) as backup,
        closing(open_database(arguments.data)) as database,
    ):
        holds_data = not database.is_empty()
        if holds_data and not arguments.force:
            raise InputError("not-empty")
        if database.has_other_users():
            raise InputError("site-running")
        if holds_data:
            database.back_up(kept := database.backups / dated_name("replaced", clock.now()))
            print(_("The data that was there is kept in %(file)s.", file=str(kept)))
        database.replace_with(backup)
    print(_("The data is back. You can start the site."))
    return 0
