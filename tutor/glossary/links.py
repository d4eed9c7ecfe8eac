"""`[[term-id|words]]`, a lesson's link to the glossary."""

import re

from tutor.text.address import addressed
from tutor.text.folding import plain

TERM_LINK = re.compile(r"\[\[([^\[\]|]+)(?:\|([^\[\]]+))?\]\]")


def linked_terms(text: str) -> list[str]:
    return [plain(match[1]) for match in TERM_LINK.finditer(addressed(text, "m"))]
