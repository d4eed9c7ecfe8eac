"""What a teacher types in a cell, and the one form in which the page gets it back."""

import re

from tutor import clock
from tutor.storage.register import Entry, RegisterColumn
from tutor.text.folding import plain
from tutor.text.reasons import InputError, excerpt
from tutor.wording.register import PRESENCES

_SCORE = re.compile(r"([0-9]{1,4})(?: */ *([0-9]{1,4}))?")
_WRONG = re.compile(r"-[ ,،-]*[0-9]{1,4}(?:[ ,،-]+[0-9]{1,4})*[ ,،]*")


def parse_cell(column: RegisterColumn, typed: str) -> Entry | None:
    """A presence; or a score, as `6` or `6/8`; or the wrong exercises, as `-2 5`. None for an empty cell."""
    text = plain(typed)
    if not text:
        return None
    if column.is_attendance:
        if text not in PRESENCES:
            raise InputError("bad-entry.presence", typed=excerpt(typed))
        return Entry(clock.now(), presence=text)
    if _WRONG.fullmatch(text):
        return _with_wrong(column, sorted(set(map(int, re.findall("[0-9]+", text)))))
    score = _SCORE.fullmatch(text)
    if not score:
        raise InputError("bad-entry.mark", typed=excerpt(typed), total=column.out_of)
    if int(score[1]) > column.out_of or int(score[2] or column.out_of) != column.out_of:
        raise InputError("bad-entry.total", typed=excerpt(typed), total=column.out_of)
    return Entry(clock.now(), score=int(score[1]))


def _with_wrong(column: RegisterColumn, wrong: list[int]) -> Entry:
    for number in wrong:
        if not 1 <= number <= column.out_of:
            raise InputError("bad-entry.exercise", number=number, total=column.out_of)
    return Entry(clock.now(), score=column.out_of - len(wrong), wrong=wrong)


def cell_text(entry: Entry | None) -> str:
    if entry is None:
        return ""
    if entry.wrong:
        return "-" + " ".join(map(str, entry.wrong))
    return entry.presence or str(entry.score)
