"""A lesson as PGN: one chapter for each step, in the form that Lichess studies take."""

import re
import textwrap
from collections.abc import Callable

import chess

from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.rules.notation import write_movetext

_HEADING = re.compile(r"\*\*((?:\\.|[^*\n\\]){1,120})\*\*(?:\n\n|$)")
# The standard allows 79 characters in a line of moves, and 255 bytes in a tag's.
_WIDTH, _LONGEST_VALUE = 79, 230


def to_pgn(lesson: Lesson, unmarked: Callable[[str], str]) -> str:
    """`unmarked` turns an author's Markdown into plain text."""
    return "\n".join(
        _chapter(lesson, number, step, unmarked) for number, step in enumerate(lesson.steps.values(), 1)
    )


def is_playable_elsewhere(step: Step) -> bool:
    """Other programs refuse a position that no game could reach, such as a drill with no kings."""
    return step.position.board.is_valid()


def _chapter(lesson: Lesson, number: int, step: Step, unmarked: Callable[[str], str]) -> str:
    heading = _HEADING.match(step.text)
    # A copy, whose comments may be changed.
    copy = step.in_edition(lesson.language, unmarked)
    root = copy.tree
    text = unmarked(step.text[heading.end() :]) if heading else copy.text
    root.comment = " ".join(f"{text} {root.comment}".split())
    root.arrows, root.marks = [*step.arrows, *root.arrows], [*step.marks, *root.marks]
    tags = {
        "Event": f"{lesson.title}: {unmarked(heading[1]) if heading else number}",
        "Site": "?",
        "Date": "????.??.??",
        **dict.fromkeys(("Round", "White", "Black"), "?"),
        "Result": "*",
        "StudyName": lesson.title,
        "Kind": step.kind,
        "Orientation": chess.COLOR_NAMES[step.bottom_color],
    }
    if heading:
        tags["ChapterName"] = unmarked(heading[1])
    if step.position.fen != chess.STARTING_FEN:
        tags |= {"SetUp": "1", "FEN": step.position.fen}
    tags |= step.pgn_tags()
    lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
    return "\n".join([*lines, "", _wrapped(f"{write_movetext(root)} *".lstrip()), ""])


def _escaped(value: str) -> str:
    value = " ".join(value.split()).encode()[:_LONGEST_VALUE].decode(errors="ignore")
    return value.replace("\\", "\\\\").replace('"', '\\"')


def _wrapped(movetext: str) -> str:
    """No line begins with % or [, which programs take for an escape or a tag even inside a comment."""
    joined = re.sub(r" (?=[%\[])", "\0", movetext)
    return textwrap.fill(joined, _WIDTH, break_long_words=False, break_on_hyphens=False).replace("\0", " ")
