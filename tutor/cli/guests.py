"""`tutor guests remove`: erase the guests who have stayed away, with their progress."""

from argparse import ArgumentParser, Namespace
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from tutor import clock
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("erase the guests who have stayed away")

_MOST_DAYS = 36_500


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("action", choices=("remove",))
    parser.add_argument(
        "--idle-days",
        type=int,
        required=True,
        metavar="N",
        help=_("for how many days they have done nothing"),
    )
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    # Imported here, so that the other commands start without SQLAlchemy.
    from tutor.services.settings import open_database

    _ = speaker.gettext
    if not 1 <= arguments.idle_days <= _MOST_DAYS:
        arguments.wrong_use(_("the days are a number from 1 to %(most)s", most=_MOST_DAYS))
    since = clock.now() - timedelta(days=arguments.idle_days)
    with closing(open_database(arguments.data, must_exist=True)) as database, database.writing() as records:
        removed = records.learners.remove_idle_guests(since, with_progress=True)
    print(_("Guests erased: %(removed)s.", removed=removed))
    return 0
