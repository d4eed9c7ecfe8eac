"""Types of the fields in which a file gives squares, arrows and moves."""

import re
from typing import Annotated, Any

import chess
from pydantic import AfterValidator, BeforeValidator, Field

from tutor.text.folding import plain
from tutor.text.reasons import excerpt
from tutor.text.validation import FieldError, Words


def square_in(text: str) -> chess.Square | None:
    name = plain(text).lower()
    return chess.parse_square(name) if name in chess.SQUARE_NAMES else None


def mask_of(names: list[str]) -> chess.Bitboard:
    return int(chess.SquareSet(map(chess.parse_square, names)))


def _square(text: str) -> str:
    square = square_in(text)
    if square is None:
        raise FieldError("bad-square", value=excerpt(text))
    return chess.square_name(square)


def _arrow(text: str) -> str:
    arrow = plain(text).lower().replace("-", "")
    if not re.fullmatch("[a-h][1-8][a-h][1-8]", arrow) or arrow[:2] == arrow[2:]:
        raise FieldError("bad-arrow", value=excerpt(text))
    return arrow


def _joined(value: Any) -> Any:
    is_list_of_text = isinstance(value, list) and all(isinstance(item, str) for item in value)
    return " ".join(value) if is_list_of_text else value


Moves = Annotated[str, BeforeValidator(_joined)]
SquareName = Annotated[str, AfterValidator(_square)]
SquareNames = Annotated[list[SquareName], Words, Field(max_length=64)]
Arrows = Annotated[list[Annotated[str, AfterValidator(_arrow)]], Words, Field(max_length=64)]
