"""A step as a device with no server judges it: what Python has worked out beforehand."""

from dataclasses import dataclass
from typing import Any, Literal

# Each has a script of its name in `static/pocket/judges/`.
PocketJudge = Literal["cards", "collect", "options", "pieces", "play", "squares", "table"]


@dataclass(frozen=True)
class Portable:
    judge: PocketJudge
    # JSON, in which a `Judgement`, a `Hint` or a `Saying` may stand anywhere. Its script names the shape.
    facts: dict[str, Any]
    # The exact endings that the script looks up, by their piece's letter.
    endings: str = ""
