"""The JSON objects that the API and `tutor judge --batch` take. Keys that they don't know are ignored."""

import json
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from tutor.exercises.judgement import Answer
from tutor.rules.movetext import MAX_MOVES
from tutor.rules.typed import Letters
from tutor.text.address import You
from tutor.text.editions import EDITIONS, Edition, known_edition
from tutor.text.reasons import InputError, excerpt
from tutor.text.validation import FieldError, Model, reason_for

MAX_REQUEST_BYTES = 100_000
MAX_KEY_LENGTH = 128
MAX_AGE_SECONDS = 400 * 24 * 3600


def _language(name: str) -> str:
    language = known_edition(name)
    if language is None:
        raise FieldError("not-allowed", key="lang", value=excerpt(name), allowed=", ".join(EDITIONS))
    return language


def _printable(text: str) -> str:
    if not text.isprintable():
        raise ValueError
    return text


def _number_as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


# Text that goes into the database.
Token = Annotated[
    str, Field(max_length=MAX_KEY_LENGTH), AfterValidator(_printable), BeforeValidator(_number_as_text)
]


class Request(Model):
    model_config = ConfigDict(extra="ignore")

    letters: Letters | None = None
    lang: Annotated[str, AfterValidator(_language)] | None = None
    # Also "on" and "off", as in an address.
    vowels: bool | None = None
    you: You | None = None

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, fields: dict[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in fields.items() if value is not None}


class JudgeRequest(Request):
    fen: str
    move: str
    after: str = ""


class StepRequest(Request):
    """A request for a hint, in which `answer` is the answer so far."""

    answer: list[Annotated[str, Field(max_length=200)]] = Field(default_factory=list, max_length=MAX_MOVES)
    id: Annotated[str, Field(pattern="^[0-9a-f]{32}$")] = ""
    # Seconds since the answer was given. A phone's clock may be years out, but it can tell a length of time.
    age: float = Field(default=0, ge=0, le=MAX_AGE_SECONDS)
    revision: Annotated[Token, Field(max_length=64)] = ""
    key: Token = ""
    run: Token = ""
    branch: Token = ""
    # The pupil whose page this is, where several share a device or one was signed out meanwhile.
    pupil: int | None = None
    author: Token = ""
    # How many hints a guest whose work isn't saved has had.
    hints_seen: int = Field(default=0, ge=0, le=1000)
    # "I don't know", in the placement test.
    skip: bool = False

    def as_answer(self) -> Answer:
        return Answer(self.answer, self.letters, self.branch)


class AttemptRequest(StepRequest):
    answer: list[Annotated[str, Field(max_length=200)]] = Field(max_length=MAX_MOVES)


AnyRequest = TypeVar("AnyRequest", bound=Request)


def parse_object(text: str | bytes, limit: int = MAX_REQUEST_BYTES) -> dict[str, Any]:
    if len(text) > limit:
        raise InputError("too-large", limit=limit // 1000)
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError("bad-json", cause=excerpt(str(error), 80)) from None
    if not isinstance(fields, dict):
        raise InputError("bad-json.not-an-object")
    return fields


def requested_language(fields: dict[str, Any]) -> Edition | None:
    """Read on its own, so that a fault in the other fields is told in this language."""
    return known_edition(fields["lang"]) if isinstance(fields.get("lang"), str) else None


def parse_request(model: type[AnyRequest], fields: dict[str, Any]) -> AnyRequest:
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError("bad-request", problem=reason_for(error.errors()[0], model)) from None
