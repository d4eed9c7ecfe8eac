"""Mending what the editor has no field for: a lesson's format, its ids, and keys that aren't a lesson's."""

import re
import secrets
from collections.abc import Iterator

from tutor.exercises.step import Fault
from tutor.lessons.documents import Data
from tutor.text.folding import plain
from tutor.text.reasons import Reason, excerpt
from tutor.text.validation import MAX_ID_LENGTH
from tutor.text.yaml_tree import Location

_KEYS = ("format", "id", "language", "title", "summary", "role", "steps")
_ID = re.compile(rf"[\w-]{{1,{MAX_ID_LENGTH}}}")


def mend_outline(draft: Data) -> Iterator[Fault]:
    """Changes the draft, and says what it changed."""
    for key in [key for key in draft if key not in _KEYS]:
        del draft[key]
        yield (key,), Reason("import.key-left-out", key=excerpt(key))
    if "format" not in draft:
        draft["format"] = "1"
        yield (), Reason("import.supplied", key="format")
    yield from _mend_ids([((), draft)])
    yield from _mend_ids([(("steps", index), step) for index, step in enumerate(draft["steps"])])
    for index, step in enumerate(draft["steps"]):
        options = enumerate(step["options"] if isinstance(step.get("options"), list) else [])
        yield from _mend_ids([(("steps", index), each) for _, each in options if isinstance(each, dict)])


def _mend_ids(items: list[tuple[Location, Data]]) -> Iterator[Fault]:
    seen = set()
    for location, item in items:
        if not _ID.fullmatch(plain(str(item.get("id", "")))) or item["id"] in seen:
            item["id"] = f"id-{secrets.token_hex(4)}"
            yield location, Reason("import.supplied", key="id")
        seen.add(item["id"])
