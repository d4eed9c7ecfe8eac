"""`tutor serve`: run the site."""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import segno

from tutor.cli.network import local_addresses
from tutor.cli.output import problem_line
from tutor.cli.server import serve_until_stopped
from tutor.engine.pool import start_pool
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

if TYPE_CHECKING:
    from flask import Flask

SUMMARY = later("run the site")

_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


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
    from tutor.services.accounts.teachers import Accounts
    from tutor.services.site import BrokenLessonsError, Site
    from tutor.web import create_app

    try:
        site = Site.open(arguments.data, arguments.lessons)
    except BrokenLessonsError as error:
        for problem in error.problems:
            print(problem_line(problem, speaker), file=sys.stderr)
        return 1
    app = create_app(site)

    def announce(port: int) -> None:
        own = _LOOPBACK_OF.get(arguments.host)
        in_room = [_address(host, port) for host in local_addresses()] if own else []
        app.extensions["site"] = replace(site, public_url=site.public_url or "".join(in_room[:1]))
        _announce(
            _address(own or arguments.host, port), in_room, Accounts(site.database).invite_first(), speaker
        )

    run_server(app, arguments.host, arguments.port, announce)
    return 0


def run_server(app: "Flask", host: str, port: int, announce: Callable[[int], None]) -> None:
    with closing(app.extensions["site"]):
        start_pool()
        serve_until_stopped(app, host, port, announce)


def _address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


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
