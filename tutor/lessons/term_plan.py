"""The plan of a term's meetings."""

from functools import cache
from typing import Annotated, Literal

from pydantic import Field

from tutor import paths
from tutor.glossary.terms import Ids
from tutor.glossary.wording import Wording
from tutor.text.reasons import InputError
from tutor.text.validation import Id, Model, Plain, SourceFile


class Meeting(Model):
    title: Wording
    aim: Wording
    lessons: Ids
    homework: Ids = Field(default_factory=list)
    worksheet: Id
    activity_name: Wording
    activity: Wording
    fen: str | None = None


class _Plan(Model):
    format: Annotated[Literal["1"], Plain]
    meetings: list[Meeting]


@cache
def meetings() -> list[Meeting]:
    file = SourceFile(paths.TERM_PLAN)
    plan = file.read(_Plan)
    if plan is None:
        raise InputError("bad-import", line=file.problems[0].line, problem=file.problems[0].reason)
    return plan.meetings
