"""A lesson as plain data, the way its file holds it: what the editor edits and the importers make."""

import io
import json
import re
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.scalarstring import DoubleQuotedScalarString, LiteralScalarString

from tutor.exercises.step import Step
from tutor.lessons.check import prove_file
from tutor.lessons.lesson import MAX_STEPS, Lesson, LessonFile
from tutor.rules.notation import write_movetext
from tutor.text.reasons import InputError, Reason
from tutor.text.validation import MAX_FILE_BYTES
from tutor.text.yaml_tree import MAX_DEPTH, MAX_VALUES, Document

Data = dict[str, Any]

# What a YAML file or a database can't hold.
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def as_file_holds_it(value: Any, depth: int = 0) -> Any:
    """JSON as a lesson file would read: every value is text, and an empty one is absent."""
    if depth > MAX_DEPTH:
        raise InputError("bad-yaml.too-deep", limit=MAX_DEPTH)
    if isinstance(value, dict):
        items = ((as_file_holds_it(key), as_file_holds_it(item, depth + 1)) for key, item in value.items())
        return {key: item for key, item in items if item != ""}
    if isinstance(value, list):
        return [as_file_holds_it(item, depth + 1) for item in value]
    if isinstance(value, str):
        return _UNWRITABLE.sub("", value)
    return "" if value is None else json.dumps(value)


def as_draft(value: Any) -> Data:
    """A draft may be wrong in every way but its outline and its size."""
    draft = as_file_holds_it(value)
    steps = draft.setdefault("steps", []) if isinstance(draft, dict) else None
    if not isinstance(steps, list) or not all(isinstance(step, dict) for step in steps):
        raise InputError("bad-request", problem=Reason("needs-keys", key="steps"))
    if len(steps) > MAX_STEPS:
        raise InputError("bad-request", problem=Reason("too-long", key="steps", limit=MAX_STEPS))
    if not fits_a_file(draft):
        raise InputError("too-large", limit=MAX_FILE_BYTES // 1000)
    return dict(draft)


def fits_a_file(document: Data) -> bool:
    """Indented JSON is a little longer than the YAML would be, and far quicker to write."""
    text = json.dumps(document, ensure_ascii=False, indent=2)
    return len(text.encode()) + 8 * text.count("\\n") <= MAX_FILE_BYTES and text.count("\n") <= MAX_VALUES


def step_data(step: Step) -> Data:
    """The step in its plainest form: lists as lists, defaults left out, and texts in its own edition."""
    fields = step.model_dump(exclude_defaults=True)
    return fields | {"moves": write_movetext(step.tree)} if fields.get("moves") else fields


def document_of(lesson: Lesson) -> Data:
    names = {
        "id": lesson.id.strip("~").replace(".", "-"),
        "language": lesson.language,
        "title": lesson.title,
        "summary": lesson.summary,
    }
    return dict(
        as_file_holds_it({"format": 1, **names, "steps": list(map(step_data, lesson.steps.values()))})
    )


def read_document(document: Data) -> LessonFile:
    return LessonFile(Path(), Document(document))


def read_step(step: Data, language: str = "ar") -> LessonFile:
    return read_document({"format": "1", "id": "-", "title": "-", "language": language, "steps": [step]})


def proven_step(step: Data, language: str = "ar") -> LessonFile:
    """One step, checked as `tutor check` would."""
    file = read_step(step, language)
    prove_file(file)
    return file


def to_yaml(document: Data) -> str:
    yaml, text = YAML(pure=True), io.StringIO()
    yaml.width = 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_for_people(document), text)
    return text.getvalue()


def _for_people(value: Any) -> Any:
    """Numbers and flags unquoted, and lines of text as lines."""
    if isinstance(value, dict):
        return {key: _for_people(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_for_people(item) for item in value]
    if re.fullmatch("true|false|[1-9][0-9]{0,5}", value):
        return json.loads(value)
    # The reader tidies unseen characters at the head of a line, so text that has any there is quoted.
    if re.search(r"(?m)^[\w: -]*[^\S\n ]|[\u061c\u200e\u200f\u202a-\u2069]", value):
        return DoubleQuotedScalarString(value)
    return LiteralScalarString(value) if "\n" in value and not re.search(r"(?m)\A\s|^ ", value) else value
