"""Checking a YAML file against a pydantic model, with faults that a teacher can act on."""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, TypeVar, get_args

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from tutor.caching import cached_property
from tutor.text.files import read_text
from tutor.text.folding import plain
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.text.yaml_tree import Document, Location, parse_yaml

MAX_FILE_BYTES = 500_000
MAX_ID_LENGTH = 80
MAX_TEXT_LENGTH = 5000


class Model(BaseModel):
    model_config = ConfigDict(
        ignored_types=(cached_property,), extra="forbid", frozen=True, str_strip_whitespace=True
    )


AnyModel = TypeVar("AnyModel", bound=Model)


class FieldError(ValueError):
    """Raised by a validator, so that pydantic carries our reason instead of an English sentence."""

    def __init__(self, code: str, /, **details: Any) -> None:
        super().__init__(code)
        self.reason = Reason(code, **details)


def _plain_value(value: Any) -> Any:
    return plain(value) if isinstance(value, str) else value


def _keyword(value: Any) -> Any:
    return plain(value).lower() if isinstance(value, str) else value


def _as_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _split(value: Any) -> Any:
    """A list may be typed on one line, or in brackets with Arabic commas, which YAML doesn't split."""
    items = [value] if isinstance(value, str) else value
    if isinstance(items, list) and all(isinstance(item, str) for item in items):
        return re.findall(r"[^\s,،]+", plain(" ".join(items)))
    return value


def _valid_id(value: str) -> str:
    if not 0 < len(value) <= MAX_ID_LENGTH or not all(char.isalnum() or char in "-_" for char in value):
        raise FieldError("bad-id", id=excerpt(value), limit=MAX_ID_LENGTH)
    return value


def one_of(key: str, allowed: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if value not in allowed:
            raise FieldError("not-allowed", key=key, value=excerpt(value), allowed=", ".join(allowed))
        return value

    return AfterValidator(check)


# Codes and numbers typed beside Arabic pick up direction marks and Arabic-Indic digits.
Plain = BeforeValidator(_plain_value)
Keyword = BeforeValidator(_keyword)
OneOrMany = BeforeValidator(_as_list)
Words = BeforeValidator(_split)
Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT_LENGTH)]
Id = Annotated[str, Plain, AfterValidator(_valid_id)]
Flag = Annotated[bool, Plain]


@dataclass(frozen=True)
class Problem:
    file: Path
    line: int
    reason: Reason
    step: str | None = None
    location: Location = ()


class SourceFile:
    """A YAML file and the problems found in it so far."""

    def __init__(self, path: Path, document: Document | None = None) -> None:
        """With a document, nothing is read, and the path is only a name."""
        self.path = path
        self.problems: list[Problem] = []
        self.document = Document()
        try:
            self.document = document or parse_yaml(read_text(path, MAX_FILE_BYTES))
        except InputError as error:
            self.problems.append(Problem(path, error.reason.details.get("line", 1), error.reason))
            return
        self.problems += [Problem(path, line, reason) for line, reason in self.document.repeated_keys]
        if not isinstance(self.document.value, dict):
            self.report((), Reason("not-a-mapping"))
            self.document.value = None

    def report(self, location: Location, reason: Reason, step: str | None = None) -> None:
        self.problems.append(Problem(self.path, self.document.line_of(location), reason, step, location))

    def read(self, model: type[AnyModel]) -> AnyModel | None:
        return None if self.document.value is None else self.validate(model, self.document.value)

    def validate(
        self, model: type[AnyModel], value: Any, at: Location = (), step: str | None = None
    ) -> AnyModel | None:
        """The model, or None after reporting each fault. An unknown key alone doesn't hide other faults."""
        try:
            return model.model_validate(value)
        except ValidationError as error:
            faults = error.errors()
        for fault in faults:
            self.report((*at, *fault["loc"]), reason_for(fault, model), step)
        if all(fault["type"] == "extra_forbidden" for fault in faults):
            return model.model_validate(value, extra="ignore")
        return None


def with_suggestion(reason: Reason, typed: str, known: Iterable[str]) -> Reason:
    """Adds the known word nearest to a mistyped one, where one is near."""
    near = difflib.get_close_matches(typed[:MAX_ID_LENGTH].lower(), list(known), n=1, cutoff=0.6)
    return Reason("did-you-mean", problem=reason, suggestion=near[0]) if near else reason


def reason_for(fault: ErrorDetails, model: type[Model]) -> Reason:
    keys = [part for part in fault["loc"] if isinstance(part, str)]
    key = excerpt(keys[-1]) if keys else ""
    context = fault.get("ctx", {})
    if isinstance(context.get("error"), FieldError):
        reason: Reason = context["error"].reason
        return reason
    if fault["type"] == "extra_forbidden":
        return with_suggestion(Reason("unknown-key", key=key), key, _keys_under(model, keys[:-1]))
    if fault["type"] == "literal_error":
        allowed = context["expected"].replace("'", "").replace(" or ", ", ")
        return Reason("not-allowed", key=key, value=excerpt(str(fault["input"])), allowed=allowed)
    return {
        "missing": Reason("missing-key", key=key),
        "too_short": Reason("missing-key", key=key),
        "string_too_short": Reason("missing-key", key=key),
        "too_long": Reason("too-long", key=key, limit=context.get("max_length")),
        "string_too_long": Reason("too-long", key=key, limit=context.get("max_length")),
        "greater_than_equal": Reason("too-small", key=key, limit=context.get("ge")),
        "less_than_equal": Reason("too-big", key=key, limit=context.get("le")),
        "string_type": Reason("needs-text", key=key),
        "list_type": Reason("needs-list", key=key),
        "dict_type": Reason("needs-keys", key=key),
        "model_type": Reason("needs-keys", key=key),
        "bool_parsing": Reason("needs-flag", key=key),
        "int_parsing": Reason("needs-number", key=key),
    }.get(fault["type"], Reason("bad-value", key=key))


def _keys_under(model: type[Model], path: list[str]) -> Iterable[str]:
    for key in path:
        if key in model.model_fields:
            model = next(_models_in(model.model_fields[key].annotation), model)
    return model.model_fields


def _models_in(annotation: Any) -> Iterator[type[Model]]:
    if isinstance(annotation, type) and issubclass(annotation, Model):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
