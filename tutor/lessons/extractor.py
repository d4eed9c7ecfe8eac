"""A Babel extractor for lesson files. A text's context is its step, since pronouns depend on it."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

from tutor.lessons.course import UNIT_FILE, UnitHeader
from tutor.lessons.lesson import LessonFile
from tutor.text.validation import SourceFile
from tutor.text.yaml_tree import Location

_Found = tuple[str, Location, str]


def extract(file: IO[bytes], *settings: Any, **named: Any) -> Iterator[tuple[int, str, Any, list[str]]]:
    path = Path(file.name)
    source = SourceFile(path) if path.name == UNIT_FILE else LessonFile(path)
    found = list(_of_lesson(source) if isinstance(source, LessonFile) else _of_unit(source))
    if source.problems:
        # A step that can't be read would look like one that was removed, and lose its translations.
        raise SystemExit(f"{path}:{source.problems[0].line}: run `tutor check` on this file first")
    for context, location, text in filter(lambda each: each[2], found):
        field = " ".join(str(key) for key in location if isinstance(key, str) and key != "steps")
        yield source.document.line_of(location), "pgettext", (context, text), [field]


def _of_unit(source: SourceFile) -> Iterator[_Found]:
    if header := source.read(UnitHeader):
        yield header.context, ("title",), header.title
        yield header.context, ("summary",), header.summary


def _of_lesson(source: LessonFile) -> Iterator[_Found]:
    if lesson := source.lesson:
        yield lesson.id, ("title",), lesson.title
        yield lesson.id, ("summary",), lesson.summary
        for index, step in source.steps.items():
            for location, text in step.texts():
                yield lesson.context_of(step), ("steps", index, *location), text
