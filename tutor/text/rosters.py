"""A pasted list, a CSV file or a spreadsheet, as a table in which the pupils' names are ticked."""

import io
import re
from dataclasses import dataclass, field
from itertools import chain, islice

from tutor.text.delimited import read_rows
from tutor.text.files import decode, guess_encoding
from tutor.text.names import valid_name
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.text.roster_guess import guess_columns, is_no_pupil, name_in
from tutor.text.workbooks import Sheet, is_workbook, read_workbook

MAX_PUPILS = 200
MAX_ROSTER_BYTES = 1_000_000
_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 500, 60, 200
_LINES_NAMED = 10
# What a wrong encoding makes of a name: signs, or a word in two scripts, or one of accented letters alone.
_GARBLED = re.compile(r"[^\w\s\u064b-\u0652'’.,()/-]|[A-Za-z][ء-ي]|[ء-ي][A-Za-zà-ÿ]|[À-ÿ]{3}|[a-zà-ÿ][ŒŠŽ]")


@dataclass
class Line:
    number: int
    cells: list[str]
    is_ticked: bool = False


@dataclass
class Roster:
    lines: list[Line]
    # The ticked columns, in the order in which they are read, and how many names they make in each line.
    columns: list[int]
    lists: int = 1
    # What is unsure, and what was left out.
    notes: list[Reason] = field(default_factory=list)
    sheet: str = ""
    sheets: list[str] = field(default_factory=list)

    @property
    def names(self) -> list[str]:
        by_line = (self.names_in(line) for line in self.lines if line.is_ticked)
        return [name for listed in zip(*by_line, strict=True) for name in listed if name]

    def names_in(self, line: Line) -> list[str]:
        """One for each list, which may be empty."""
        size, parts = (
            len(self.columns) // self.lists,
            [name_in(line.cells[column]) for column in self.columns],
        )
        return [" ".join(filter(None, parts[start : start + size])) for start in range(0, len(parts), size)]

    def valid_names(self) -> list[str]:
        """For when nobody is there to tick."""
        if not self.names:
            raise InputError("bad-roster.empty")
        if len(self.names) > MAX_PUPILS:
            raise InputError("bad-roster.too-many", limit=MAX_PUPILS)
        return list(map(valid_name, self.names))


def roster_from_file(content: bytes, encoding: str | None = None, sheet: str | None = None) -> Roster:
    if len(content) > MAX_ROSTER_BYTES:
        raise InputError("bad-file.too-large", limit=MAX_ROSTER_BYTES // 1000)
    if not is_workbook(content):
        roster = roster_from_text(decode(content, encoding))
        if (
            not encoding
            and _GARBLED.search(" ".join(roster.names))
            and guess_encoding(content).startswith("cp")
        ):
            roster.notes.insert(0, Reason("roster.encoding"))
        return roster
    sheets = read_workbook(content, _MOST_ROWS + 1, _MOST_COLUMNS) or [Sheet([])]
    named = [each for each in sheets if each.name == sheet]
    # A cover sheet has no header.
    chosen = next(chain(named, (each for each in sheets if guess_columns(_squared(each)).header), sheets))
    roster = _ticked(chosen)
    roster.sheet, roster.sheets = chosen.name, [each.name for each in sheets]
    if len(sheets) > 1:
        roster.notes.append(Reason("roster.other-sheets", sheet=excerpt(chosen.name)))
    if chosen.hidden_rows:
        roster.notes.append(Reason("roster.hidden-rows"))
    return roster


def roster_from_text(text: str) -> Roster:
    if re.match(r"\s*(<[!?a-zA-Z]|MIME-Version|%PDF|\{\\rtf)", text):
        raise InputError("bad-file.not-a-workbook")
    # Excel may end a file with a great many empty rows.
    text = text.rstrip(",; \t\r\n")
    if text.count("\n") > 10 * _MOST_ROWS:
        raise InputError("bad-roster.too-long", limit=_MOST_ROWS)
    most_cells = _MOST_COLUMNS if "\n" in text.lstrip() else _MOST_ROWS + 1
    rows = list(islice(read_rows(io.StringIO(text, newline=None), most_cells), _MOST_ROWS + 1))
    if len(rows) == 1 and sum(map(bool, rows[0][1])) > 2:
        rows = [(rows[0][0], [cell]) for cell in rows[0][1] if cell]
    return _ticked(Sheet(rows))


def _squared(sheet: Sheet) -> list[list[str]]:
    """The rows at one width, without the columns that are empty."""
    rows = [row[:_MOST_COLUMNS] for _, row in sheet.rows]
    used = sorted({column for row in rows for column, cell in enumerate(row) if cell})
    return [[row[column][:_LONGEST_CELL] if column < len(row) else "" for column in used] for row in rows]


def _ticked(sheet: Sheet) -> Roster:
    if len(sheet.rows) > _MOST_ROWS:
        raise InputError("bad-roster.too-long", limit=_MOST_ROWS)
    rows = _squared(sheet)
    if not (rows and rows[0]):
        raise InputError("bad-roster.empty")
    guess = guess_columns(rows)
    lines = [Line(number, cells) for (number, _), cells in zip(sheet.rows, rows, strict=True)]
    roster = Roster(lines, guess.columns, guess.lists)
    for line in lines[guess.header.stop :]:
        chosen = [line.cells[column] for column in guess.columns]
        if re.search(r"\?\?|\ufffd", "".join(chosen)):
            raise InputError("bad-roster.lost-letters", line=line.number)
        line.is_ticked = any(roster.names_in(line)) and not any(map(is_no_pupil, chosen))
    left_out = [line for place, line in enumerate(lines) if not line.is_ticked and place not in guess.header]
    if not guess.is_sure:
        roster.notes.append(Reason("roster.unsure"))
    roster.notes += [Reason("roster.left-out", **_quoted(line)) for line in left_out[:_LINES_NAMED]]
    if len(left_out) > _LINES_NAMED:
        roster.notes.append(Reason("roster.more-left-out", lines=len(left_out) - _LINES_NAMED))
    roster.notes += [Reason("roster.odd-line", **_quoted(line)) for line in _odd_lines(roster)[:_LINES_NAMED]]
    return roster


def _odd_lines(roster: Roster) -> list[Line]:
    """Ticked lines that are unlike the rest: with far fewer cells, far more words, or a list in a cell."""
    ticked = [(line, max(roster.names_in(line), key=len)) for line in roster.lines if line.is_ticked]
    cells = sorted(sum(map(bool, line.cells)) for line, _ in ticked)
    words = sorted(len(name.split()) for _, name in ticked)
    middle = (len(ticked) - 1) // 2
    return [
        line
        for line, name in ticked
        if (roster.lists == 1 and sum(map(bool, line.cells)) <= cells[len(ticked) // 2] / 2)
        or len(name.split()) > min(words[middle] + 2, 6)
        or re.search("[,،;؛/|]", name)
    ]


def _quoted(line: Line) -> dict[str, int | str]:
    return {"line": line.number, "text": excerpt(" ".join(filter(None, line.cells)), 60)}
