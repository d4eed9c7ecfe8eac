"""Streaming a file of puzzles into the database, a batch at a time."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from tutor.lessons.exchange.puzzle_rows import PuzzleRow, puzzle_rows
from tutor.practice.puzzles import Wanted, checked_line, key_of, number_in, terms_of
from tutor.storage.database import Database
from tutor.storage.puzzles import Puzzle
from tutor.text.reasons import InputError, Reason, excerpt

# Small enough that a learner on a live site doesn't notice the write.
_BATCH = 2000
BAD_ROWS_NAMED = 5


@dataclass
class Tally:
    imported: int = 0
    present: int = 0
    filtered: int = 0
    bad: int = 0
    # The line, the id and the cause.
    first_bad: list[tuple[int, str, Reason]] = field(default_factory=list)

    def refuse(self, row: PuzzleRow, error: InputError) -> None:
        self.bad += 1
        self.first_bad.append((row.line, excerpt(row.cells.get("puzzleid", "")), error.reason))
        self.first_bad = sorted(self.first_bad, key=lambda each: each[0])[:BAD_ROWS_NAMED]


def import_puzzles(database: Database, lines: Iterable[str], wanted: Wanted, tally: Tally) -> None:
    """Each batch is stored as it is read, so the tally holds even if this is interrupted."""
    # No cell of a puzzle spans lines, and a stray quote would swallow the rows after it.
    rows = puzzle_rows(line.replace('"', "") if line.count('"') % 2 else line for line in lines)
    while True:
        batch: list[PuzzleRow] = []
        try:
            batch.extend(islice(rows, _BATCH))
        except InputError:
            _store(database, batch, wanted, tally)
            raise
        if not batch:
            return
        _store(database, batch, wanted, tally)


def _store(database: Database, batch: list[PuzzleRow], wanted: Wanted, tally: Tally) -> None:
    keys = [key_of(row.cells) for row in batch]
    with database.reading() as records:
        present = records.puzzles.present(keys)
    new = []
    for key, row in zip(keys, batch, strict=True):
        try:
            if not wanted.takes(row.cells):
                tally.filtered += 1
            elif key in present:
                tally.present += 1
            else:
                fen, moves = checked_line(row.cells.get("fen", ""), row.cells.get("moves", ""))
                themes = " ".join(filter(str.isalnum, row.cells.get("themes", "").split()))
                new.append(
                    (Puzzle(key, fen, moves, number_in(row.cells, "Rating"), themes), terms_of(themes))
                )
                present.add(key)
        except InputError as error:
            tally.refuse(row, error)
    if new:
        with database.writing(beside_others=True) as records:
            added = records.puzzles.add(new)
        tally.imported += added
        tally.present += len(new) - added
