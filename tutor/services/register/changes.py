"""How a page saves as the teacher types, without overwriting what another tab or teacher wrote."""

from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from tutor.services.api.requests import Request
from tutor.text.reasons import InputError
from tutor.wording.speaker import Speaker

_MOST_CHANGES = 200
_Text = Annotated[str, Field(max_length=5000)]


class Change(Request):
    key: Annotated[str, Field(max_length=60)]
    value: _Text
    # What the page has shown or sent there. Anything else was written by someone else.
    seen: Annotated[list[_Text], Field(max_length=50)]

    def overwrites(self, stored: str, wanted: str) -> bool:
        """Sending the same change twice overwrites nothing."""
        return stored != wanted and stored not in self.seen


class ChangesRequest(Request):
    changes: Annotated[list[Change], Field(max_length=_MOST_CHANGES)] = Field(default_factory=list)


class Refusal(TypedDict):
    message: str
    # The value is sound, and the teacher may insist on it.
    is_conflict: bool


def refusal_of(error: InputError, speaker: Speaker) -> Refusal:
    return {"message": speaker.say(error.reason), "is_conflict": error.error == "conflict"}


class ChangesReply(TypedDict):
    # All that is stored now, by key, so that the page shows others' changes too.
    values: dict[str, str]
    refusals: dict[str, Refusal]
