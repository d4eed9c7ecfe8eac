"""The rows of the Lichess puzzle database, with or without their header."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tutor.lessons.documents import as_file_holds_it, proven_step
from tutor.lessons.exchange.chapter import Chapter, Say
from tutor.lessons.exchange.pgn_moves import Reading
from tutor.rules.fen import parse_fen
from tutor.rules.notation import write_movetext
from tutor.text.delimited import read_rows
from tutor.text.reasons import InputError, Reason, excerpt

_COLUMNS = ("puzzleid", "fen", "moves", "rating", "ratingdeviation", "popularity", "nbplays", "themes")
PLACEMENT = re.compile(r"(?:[1-8pnbrqkPNBRQK]{1,8}/){7}[1-8pnbrqkPNBRQK]{1,8}")


class PuzzleRow(NamedTuple):
    line: int
    # By the column's name, in lower case.
    cells: dict[str, str]


def puzzle_rows(lines: Iterable[str]) -> Iterator[PuzzleRow]:
    """Lines above the header or the first position are a title. Joined files repeat the header."""
    columns: list[str] | None = None
    for line, cells in read_rows(lines):
        if any(cell.lower() == "fen" for cell in cells):
            columns = [re.sub(r"[\W_]", "", cell).lower() for cell in cells]
            continue
        if columns is None:
            fen_at = next((index for index, cell in enumerate(cells) if PLACEMENT.match(cell)), None)
            if fen_at is None and sum(map(bool, cells)) < len(_COLUMNS) // 2:
                continue
            fen_at = 1 if fen_at is None else fen_at
            columns = [*[""] * (fen_at - 1), *_COLUMNS[not fen_at :]]
        yield PuzzleRow(line, dict(zip(columns, cells, strict=False)))


def puzzle_moves(fen: str, moves: str) -> Reading:
    for key, value in (("FEN", fen), ("Moves", moves)):
        if not value:
            raise InputError("missing-key", key=key)
    reading = Reading(parse_fen(fen), moves, "en")
    if reading.cut:
        raise reading.cut
    if not reading.root.children:
        raise InputError("missing-key", key="Moves")
    return reading


def puzzle_chapter(row: PuzzleRow, number: int, say: Say) -> Chapter:
    """A puzzle ends with the learner's move. So with an even number of moves, the first is the opponent's."""
    chapter = Chapter(number, row.line, excerpt(row.cells.get("puzzleid", "")), kind="line", kinds=["line"])
    try:
        reading = puzzle_moves(row.cells.get("fen", ""), row.cells.get("moves", ""))
    except InputError as error:
        chapter.refusal = error.reason
        return chapter
    line, chapter.warnings = list(reading.root.main_line()), reading.warnings
    start = reading.root if len(line) % 2 else line[0]
    mates = line[-1].position.board.is_checkmate()
    if len(line) % 2 or not (mates or row.cells.get("rating")):
        side = "import.side-guessed.white" if start.position.turn else "import.side-guessed.black"
        chapter.warnings.append(Reason(side))
    prompt = Reason("prompt.mate", count=(len(line) + 1) // 2) if mates else Reason("prompt.best-move")
    fields = {
        "fen": reading.root.position.fen,
        "after": start.position.last_move and str(start.position.last_move),
    }
    step = as_file_holds_it(
        {
            "id": f"puzzle-{number}",
            "kind": "line",
            "text": say(prompt),
            **fields,
            "moves": write_movetext(start),
        }
    )
    problems = proven_step(step).problems
    chapter.step, chapter.refusal = (None, problems[0].reason) if problems else (step, None)
    return chapter
