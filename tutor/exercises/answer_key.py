"""What a step accepts, for its author and for an answer key; and the step as a picture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.exercises.judgement import Saying
from tutor.rules.position import Position


@dataclass(frozen=True)
class Accepted:
    sayings: Sequence[Saying] = ()
    arrows: Sequence[str] = ()
    marks: Sequence[str] = ()
    # Where the answer is a whole position.
    fen: str | None = None


@dataclass(frozen=True)
class StepDiagram:
    """What is drawn on a step's position before it is answered."""

    arrows: Sequence[str] = ()
    marks: Sequence[str] = ()
    stars: Sequence[str] = ()


@dataclass(frozen=True)
class NumberedLine:
    """A value in a sentence: the moves that led to these positions, as a game is written."""

    positions: Sequence[Position]


@dataclass(frozen=True)
class BareMoves:
    """A value in a sentence: the moves that led to these positions, with no numbers."""

    positions: Sequence[Position]
    separator: str = " "


def arrows_of(positions: Iterable[Position]) -> list[str]:
    """Of the moves that led to them."""
    return list(dict.fromkeys(each.last_move.uci()[:4] for each in positions if each.last_move))
