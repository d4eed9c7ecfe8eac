"""`tutor teacher`: create a teacher, give one a new password, or remove one."""

import getpass
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from tutor.text.files import decode
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("add or remove a teacher, or reset a teacher's password")


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("action", choices=("add", "remove"))
    parser.add_argument("name", nargs="?", metavar="NAME", help=_("the name to sign in with"))
    parser.add_argument(
        "--to", metavar="NAME", help=_("who takes over a removed teacher's lessons and classes")
    )
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    # Imported here, so that the other commands start without SQLAlchemy.
    from tutor.services.accounts.teachers import Accounts, confirmed
    from tutor.services.settings import open_database

    _ = speaker.gettext
    name = arguments.name or _ask(_("Name"))
    if arguments.action == "remove":
        with closing(open_database(arguments.data, must_exist=True)) as database:
            Accounts(database).remove(name, arguments.to)
        print(_("%(name)s is no longer a teacher here.", name=name))
        return 0
    password = _ask(_("Password"), secret=True)
    if sys.stdin.isatty():
        confirmed(password, _ask(_("The password again"), secret=True))
    with closing(open_database(arguments.data)) as database:
        is_new = Accounts(database).add_or_reset(name, password)
    if is_new:
        print(_("%(name)s can now sign in at /teach.", name=name))
    else:
        print(_("%(name)s has a new password, and is signed out everywhere.", name=name))
    return 0


def _ask(label: str, *, secret: bool = False) -> str:
    """From a pipe, each answer is one line."""
    if not sys.stdin.isatty():
        return decode(sys.stdin.buffer.readline()).removesuffix("\n")
    try:
        return (getpass.getpass if secret else input)(f"{label}: ")
    except EOFError:
        return ""
