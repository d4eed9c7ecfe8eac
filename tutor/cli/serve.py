"""`tutor serve`: run the site."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from contextlib import closing
from pathlib import Path

import segno

from tutor.cli.output import problem_line
from tutor.cli.server import address_of
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("run the site")


def add_port(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext

    def port(text: str) -> int:
        if not text.isdecimal() or int(text) > 65535:
            raise ArgumentTypeError(_("a port is a number from 0 to 65535"))
        return int(text)

    parser.add_argument("--port", type=port, default=8000, help=_("the port (default: 8000)"))


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument(
        "--host", default="127.0.0.1", help=_("the address to listen on (default: 127.0.0.1)")
    )
    add_port(parser, speaker)
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help=_("a folder of lessons to add to the course")
    )


def run(arguments: Namespace, speaker: Speaker) -> int:
    # Imported here, so that the other commands start without Flask and SQLAlchemy.
    from tutor.cli.laptop import EVERY_ADDRESS, Laptop
    from tutor.services.accounts.teachers import Accounts
    from tutor.services.settings import data_folder
    from tutor.services.site import BrokenLessonsError, Site
    from tutor.web import create_app

    try:
        site = Site.open(arguments.data, arguments.lessons)
    except BrokenLessonsError as error:
        for problem in error.problems:
            print(problem_line(problem, speaker), file=sys.stderr)
        return 1
    with closing(site):
        laptop = Laptop(create_app(site), arguments.host, arguments.port, data_folder(arguments.data))
        room = laptop.room()
        others = room.networks if arguments.host in EVERY_ADDRESS else []
        in_room = [room.url, *(address_of(each.address, laptop.port) for each in others)]
        shown = [url for url in dict.fromkeys(in_room) if url not in ("", laptop.url)]
        _announce(laptop.url, shown, Accounts(site.database).invite_first(), speaker)
        laptop.serve()
    return 0


def _announce(here: str, in_room: list[str], invitation: str | None, speaker: Speaker) -> None:
    _ = speaker.gettext
    print(_("The tutor is ready. Open this address in a browser, and press Ctrl+C here to stop."))
    print(f"{here}/")
    if in_room:
        print(
            "", _("Phones and tablets on the same network open:"), *(f"{each}/" for each in in_room), sep="\n"
        )
        segno.make_qr(f"{in_room[0]}/").terminal(compact=True)
    if invitation:
        print("", _("To become the first teacher, open this link on this computer. It works once."), sep="\n")
        print(f"{here}/teach/join/{invitation}")
    sys.stdout.flush()
