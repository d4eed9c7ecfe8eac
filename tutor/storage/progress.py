"""The queries on what a learner has solved."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, String, bindparam, cast, func, select

from tutor.practice.sets import PRACTICE
from tutor.storage.seats import Seat, learner_at, seats_and_text, with_seats
from tutor.storage.tables import attempts, runs
from tutor.storage.times import in_utc

_OWN = runs.c.learner_id == learner_at(bindparam("device_key"))


def _runs_where(*conditions: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
    """One text, with a line for each lesson. On a busy server each row waits its turn among the threads."""
    run = runs.c.step_id + ":" + func.coalesce(cast(runs.c.stars, String), "")
    line = (
        cast(func.max(runs.c.updated_at), String)
        + "|"
        + runs.c.lesson_id
        + "|"
        + func.aggregate_strings(run, " ")
    )
    lessons = select(line.label("line")).where(_OWN, *conditions).group_by(runs.c.lesson_id).subquery()
    return select(func.aggregate_strings(lessons.c.line, "\n").label("runs"))


_IN_LESSONS = _runs_where(runs.c.lesson_id != "", ~runs.c.lesson_id.startswith(PRACTICE))
_SEATS_AND_RUNS = with_seats(_IN_LESSONS.subquery())
_IN_ONE = _runs_where(runs.c.lesson_id == bindparam("lesson_id"))
_SOLVED_AT = (
    select(runs.c.lesson_id, runs.c.step_id, func.max(runs.c.updated_at))
    .where(runs.c.learner_id == bindparam("learner_id"), runs.c.stars.is_not(None))
    .where(runs.c.lesson_id.in_(bindparam("lesson_ids", expanding=True)))
    .group_by(runs.c.lesson_id, runs.c.step_id)
)
_ANSWERS = (
    select(runs.c.step_id, attempts.c.outcome, attempts.c.is_mistake, runs.c.hints > 0)
    .join(attempts)
    .where(_OWN, runs.c.lesson_id == bindparam("lesson_id"))
    .order_by(attempts.c.created_at.desc(), attempts.c.id.desc())
    .limit(300)
)


def _by_lesson(text: str) -> dict[str, str]:
    by_time = sorted(line.split("|") for line in text.splitlines())
    return {lesson: own_runs for _, lesson, own_runs in by_time}


class PastAnswer(NamedTuple):
    step_id: str
    outcome: str
    is_mistake: bool
    had_hint: bool


class Progress:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def runs(self, device_key: str, lesson_id: str) -> dict[str, str]:
        """Each run is `step:stars`, with no stars while it is unsolved. Spaces part them."""
        text = self._connection.scalar(_IN_ONE, {"device_key": device_key, "lesson_id": lesson_id}) or ""
        return _by_lesson(text)

    def seats_and_runs(self, device_key: str) -> tuple[list[Seat], dict[str, str]]:
        """The runs in every lesson, but not in practice. The lesson last worked on comes last."""
        seated, text = seats_and_text(
            self._connection.execute(_SEATS_AND_RUNS, {"device_key": device_key}).all()
        )
        return seated, _by_lesson(text)

    def solved_alone(self, device_key: str) -> list[tuple[str, str]]:
        """The steps of lessons that the learner solved, without those that only a partner did."""
        query = select(runs.c.lesson_id, runs.c.step_id).where(
            _OWN, runs.c.source == "lesson", runs.c.stars >= 0
        )
        rows = self._connection.execute(query.distinct(), {"device_key": device_key})
        return [(lesson_id, step_id) for lesson_id, step_id in rows]

    def solved_at(self, learner_id: int, lesson_ids: Sequence[str]) -> dict[tuple[str, str], datetime]:
        """When each step of these lessons was last solved."""
        rows = self._connection.execute(_SOLVED_AT, {"learner_id": learner_id, "lesson_ids": lesson_ids})
        return {(lesson_id, step_id): in_utc(time) for lesson_id, step_id, time in rows}

    def latest_answers(self, device_key: str, lesson_id: str) -> list[PastAnswer]:
        """In the order in which they were given."""
        rows = self._connection.execute(_ANSWERS, {"device_key": device_key, "lesson_id": lesson_id})
        return [PastAnswer(*row) for row in reversed(rows.all())]
