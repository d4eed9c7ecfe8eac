"""The queries on runs and attempts."""

import secrets
from dataclasses import dataclass, field, fields, replace
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, case, insert, select, update

from tutor.storage.tables import attempts, runs


@dataclass
class Run:
    """One try at a step."""

    learner_id: int
    lesson_id: str
    step_id: str
    revision: str
    teaches: list[str]
    source: str = "lesson"
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    hints: int = 0
    hint_keys: dict[str, int] | None = None
    solution_shown: bool = False
    mistakes: int = 0
    stars: int | None = None
    is_open: bool = True
    is_at_home: bool = False
    is_outdated: bool = False
    is_stored: bool = False


@dataclass(frozen=True)
class Attempt:
    event_id: str
    created_at: datetime
    revision: str
    key: str | None
    answer: list[str]
    branch: str | None
    letters: str | None
    fen: str | None
    history: str
    move: str | None
    outcome: str
    rule: str | None
    is_mistake: bool


class Recorded(NamedTuple):
    """An answer that is stored already, and its run."""

    learner_id: int
    lesson_id: str
    step_id: str
    run_id: str
    stars: int | None
    answer: list[str]
    branch: str | None
    letters: str | None


_AT_STEP = runs.c.lesson_id == bindparam("lesson_id"), runs.c.step_id == bindparam("step_id")
_RUNS = select(*(runs.c[column.name] for column in fields(Run) if column.name in runs.c)).where(
    runs.c.learner_id == bindparam("learner_id"), *_AT_STEP
)
_RUN = _RUNS.where(runs.c.id == bindparam("run_id"))
_OPEN_RUN = _RUNS.where(runs.c.is_open).order_by(runs.c.started_at.desc()).limit(1)
_CHANGING = ("revision", "hints", "hint_keys", "solution_shown", "mistakes", "stars", "is_open")
_AT = bindparam("at", type_=runs.c.updated_at.type)
# An answer that arrives late doesn't take its run back in time.
_CHANGE_RUN = (
    update(runs)
    .where(runs.c.id == bindparam("run_id"))
    .values(updated_at=case((runs.c.updated_at < _AT, _AT), else_=runs.c.updated_at))
)
_ADD_RUN, _ADD_ATTEMPT = insert(runs), insert(attempts).inline()
_RECORDED = select(
    *runs.c["learner_id", "lesson_id", "step_id", "id", "stars"], *attempts.c["answer", "branch", "letters"]
).select_from(attempts.join(runs))
_BY_ID = _RECORDED.where(attempts.c.event_id == bindparam("event_id"))
_BY_KEY = _RECORDED.where(
    attempts.c.learner_id == bindparam("learner_id"), attempts.c.key == bindparam("key"), *_AT_STEP
).limit(1)


class Answers:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def run(self, learner_id: int, lesson_id: str, step_id: str, run_id: str = "") -> Run | None:
        """This run of the learner's on this step; without an id, their latest open one."""
        where = {"learner_id": learner_id, "lesson_id": lesson_id, "step_id": step_id, "run_id": run_id}
        row = self._connection.execute(_RUN if run_id else _OPEN_RUN, where).first()
        return replace(Run(*row), is_stored=True) if row else None

    def save_run(self, run: Run, at: datetime) -> None:
        if run.is_stored:
            changes = {name: getattr(run, name) for name in _CHANGING}
            self._connection.execute(_CHANGE_RUN, {**changes, "run_id": run.id, "at": at})
        else:
            self._connection.execute(_ADD_RUN, {**vars(run), "started_at": at, "updated_at": at})
            run.is_stored = True

    def add(self, run: Run, attempt: Attempt) -> None:
        of_run = {"learner_id": run.learner_id, "run_id": run.id, "source": run.source}
        self._connection.execute(_ADD_ATTEMPT, {**vars(attempt), **of_run})

    def with_id(self, event_id: str) -> Recorded | None:
        row = self._connection.execute(_BY_ID, {"event_id": event_id}).first()
        return Recorded(*row) if row else None

    def with_key(self, learner_id: int, lesson_id: str, step_id: str, key: str) -> Recorded | None:
        where = {"learner_id": learner_id, "lesson_id": lesson_id, "step_id": step_id, "key": key}
        row = self._connection.execute(_BY_KEY, where).first()
        return Recorded(*row) if row else None
