"""`tutor start`: what a double click runs. It starts the site or finds it, and opens the browser."""

import json
import logging
import sqlite3
import threading
import time
import traceback
import webbrowser
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tutor import paths
from tutor.cli.failure_page import show_failure
from tutor.cli.serve import add_port
from tutor.services.hosting.launcher import RUNNING, issue_ticket, read_note
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

if TYPE_CHECKING:
    from tutor.cli.laptop import Laptop
    from tutor.services.site import Site

SUMMARY = later("start the site or find it, and open it in the browser")
_PORTS_TRIED, _WAIT_SECONDS, _LOG_BYTES = 20, 180, 1_000_000


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    add_port(parser, speaker)
    parser.add_argument("--data", type=Path, metavar="DIR", help=_("the folder for the database"))
    parser.add_argument(
        "--forgot-password", action="store_true", help=_("open the page that gives a teacher a new password")
    )


def run(arguments: Namespace, speaker: Speaker) -> int:
    """Nobody may be watching a console, so every failure is shown in a page."""
    # Imported here, so that the other commands start without SQLAlchemy.
    from tutor.services.settings import data_folder

    folder = data_folder(arguments.data)
    try:
        _start_or_find(folder, arguments.port, "password" if arguments.forgot_password else "enter")
    except InputError as error:
        show_failure(error.reason, folder)
        raise
    except Exception:
        logging.exception("The site failed")
        show_failure(Reason("server-error"), folder, traceback.format_exc())
        return 1
    return 0


def _start_or_find(folder: Path, port: int, purpose: str) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        ticket = issue_ticket(folder, purpose)
    except OSError as error:
        raise InputError("bad-data-folder", folder=str(folder), cause=error.strerror) from None
    page, deadline = f"/teach/site/{purpose}/{ticket}", time.monotonic() + _WAIT_SECONDS
    # SQLite's lock works alike on every system, and ends with its process.
    with closing(sqlite3.connect(folder / "launcher.lock", timeout=0)) as lock:
        while not (running := _running_site(folder)):
            if _is_taken(lock):
                _serve(folder, port, page)
                return
            if time.monotonic() > deadline:
                raise InputError("not-answering")
            time.sleep(0.3)
    is_another_copy = running.get("program") != str(paths.COURSE)
    _open(f"http://127.0.0.1:{running['port']}{page}{'?another-copy=1' if is_another_copy else ''}")


def _is_taken(lock: sqlite3.Connection) -> bool:
    """False while another launcher has it."""
    try:
        lock.execute("BEGIN IMMEDIATE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True


def _running_site(folder: Path) -> dict[str, Any] | None:
    """Its note outlives a crash, and another program may have its port by now."""
    note = read_note(folder / RUNNING)
    if not isinstance(note.get("port"), int):
        return None
    with (
        suppress(OSError, HTTPException, ValueError),
        closing(HTTPConnection("127.0.0.1", note["port"], 10)) as site,
    ):
        site.request("GET", "/teach/site/instance")
        if json.loads(site.getresponse().read(1000)) == {"instance": note.get("instance")}:
            return note
    return None


def _serve(folder: Path, port: int, page: str) -> None:
    from tutor.services.site import BrokenLessonsError, Site

    logging.basicConfig(
        handlers=[RotatingFileHandler(folder / "site.log", "a", _LOG_BYTES, 1, "utf-8")],
        format="%(asctime)s %(levelname)s %(message)s",
    )
    try:
        site = Site.open(folder)
    except BrokenLessonsError as error:
        raise InputError("broken-lessons", files=excerpt(str(error), 300)) from None
    with closing(site):
        laptop = _on_a_free_port(site, port, folder)
        # Some browsers return only when they are closed.
        threading.Thread(target=_open, args=(laptop.url + page,), daemon=True).start()
        laptop.serve()


def _on_a_free_port(site: "Site", first: int, folder: Path) -> "Laptop":
    """Always from the same first one, since pupils' cards hold the port."""
    from tutor.cli.laptop import Laptop
    from tutor.web import create_app

    app = create_app(site)
    *earlier, last = range(first, min(first + _PORTS_TRIED, 65536))
    for port in earlier:
        with suppress(InputError):
            return Laptop(app, "127.0.0.1", port, folder)
    return Laptop(app, "127.0.0.1", last, folder)


def _open(url: str) -> None:
    print(url, flush=True)
    webbrowser.open(url)
