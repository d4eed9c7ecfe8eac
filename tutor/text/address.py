"""`[you:اختر|اختاري]`: the two forms of a word that is said to a boy or to a girl."""

import re
from typing import Literal, get_args

You = Literal["m", "f"]
YOUS: tuple[You, ...] = get_args(You)

# «أنت» spares a teacher a change of keyboard.
_OPENING = r"\[ *(?:you|[أا]نت) *:"
BOTH_FORMS = re.compile(rf"{_OPENING} *([^\[\]|]*?) *\| *([^\[\]|]*?) *\]", re.IGNORECASE)
_BEGUN = re.compile(rf"(?<!\\){_OPENING}[^\]]*\]?", re.IGNORECASE)


def addressed(text: str, you: You) -> str:
    return BOTH_FORMS.sub(lambda forms: forms[2 if you == "f" else 1], text)


def broken_forms(text: str) -> list[str]:
    """Those that lack their bar or their closing bracket, and would be shown as they are typed."""
    return _BEGUN.findall(addressed(text, "m"))
