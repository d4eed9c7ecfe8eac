"""What an import makes of each game or row of a file."""

from collections.abc import Callable
from dataclasses import dataclass, field

from tutor.lessons.documents import Data
from tutor.text.reasons import Reason

# Words a default prompt, in the language of the lesson.
Say = Callable[[Reason], str]
# Beside the kinds of step, a teacher may choose this: a `line` for the side that the import did not pick.
OTHER_SIDE = "line-other-side"


@dataclass
class Chapter:
    number: int
    # Where it begins in the file.
    line: int
    title: str
    # None if it can't be used, and then `refusal` says why.
    step: Data | None = None
    refusal: Reason | None = None
    warnings: list[Reason] = field(default_factory=list)
    # Its main line stops at a move that can't be played.
    is_cut: bool = False
    # The kind that it was given, and those that the teacher may choose among.
    kind: str = ""
    kinds: list[str] = field(default_factory=list)
