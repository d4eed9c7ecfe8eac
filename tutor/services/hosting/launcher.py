"""What the launcher and a running site tell each other, through files in the data folder."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor import clock
from tutor.services.tokens import digest, new_token

TICKET_SECONDS = 15 * 60
RUNNING, ROOM = "running.json", "room.json"


def read_note(path: Path) -> dict[str, Any]:
    """Empty if it is missing or damaged. None of them holds anything that can't be made again."""
    with suppress(OSError, ValueError):
        if isinstance(note := json.loads(path.read_bytes()), dict):
            return note
    return {}


def write_note(path: Path, **note: object) -> None:
    path.write_text(json.dumps(note), "utf-8")


def issue_ticket(folder: Path, purpose: str) -> str:
    """Whoever can write in the data folder owns the data, and a ticket shows that to the site."""
    for old in folder.glob("ticket-*.json"):
        if not _is_fresh(read_note(old)):
            old.unlink(missing_ok=True)
    ticket = new_token()
    write_note(_file_of(folder, ticket), purpose=purpose, at=clock.now().timestamp())
    return ticket


def has_ticket(folder: Path, ticket: str, purpose: str) -> bool:
    note = read_note(_file_of(folder, ticket))
    return _is_fresh(note) and note.get("purpose") == purpose


def use_ticket(folder: Path, ticket: str) -> None:
    _file_of(folder, ticket).unlink(missing_ok=True)


def _file_of(folder: Path, ticket: str) -> Path:
    return folder / f"ticket-{digest(ticket)[:32]}.json"


def _is_fresh(note: dict[str, Any]) -> bool:
    return bool(0 <= clock.now().timestamp() - note.get("at", 0) < TICKET_SECONDS)
