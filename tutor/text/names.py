"""The name of a pupil or a class."""

from tutor.text.folding import fold, visible
from tutor.text.reasons import InputError, excerpt

MAX_NAME_LENGTH = 80


def valid_name(typed: str) -> str:
    name = " ".join(visible(typed).split())
    if not (0 < len(name) <= MAX_NAME_LENGTH and name.isprintable() and name_key(name)):
        raise InputError("bad-roster.name", name=excerpt(name), limit=MAX_NAME_LENGTH)
    return name


def name_key(name: str) -> str:
    """The same however a child types it: عبد الله and عبدالله, Hélène and helene."""
    return "".join(filter(str.isalnum, fold(name))).replace("ء", "")
