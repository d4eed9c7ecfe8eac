"""The queries behind a class's reports. Each reads only the rows of that class's pupils, by an index."""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import Connection, and_, case, func, select

from tutor.practice.sets import PRACTICE
from tutor.storage.classes import members_of
from tutor.storage.tables import WORK, assignments, attempts, pupils, reviews, runs
from tutor.storage.times import in_utc


class StepRecord(NamedTuple):
    # The most that this learner earned. None until they solve it themselves.
    stars: int | None
    # By this learner, or by a partner on the same device.
    last_solved: datetime | None
    was_at_home: bool


class RunRow(NamedTuple):
    id: str
    learner_id: int
    lesson_id: str
    step_id: str
    source: str
    mistakes: int
    stars: int | None
    updated_at: datetime
    is_at_home: bool
    is_outdated: bool


class Chance(NamedTuple):
    """A run, as a chance to get its topics right or wrong."""

    id: str
    learner_id: int
    teaches: list[str]
    stars: int | None
    solution_shown: bool


class Mistake(NamedTuple):
    run_id: str
    # None if it broke no rule.
    rule: str | None


class AttemptRow(NamedTuple):
    lesson_id: str
    step_id: str
    learner_id: int
    fen: str | None
    history: str
    move: str | None
    answer: list[str]
    outcome: str
    rule: str | None


Work = dict[tuple[str, str], StepRecord]
# What a pupil's export leaves out: it serves retries, and means nothing to a reader.
_INTERNAL = ("key", "hint_keys", "last_key", "last_reply", "learner_id")
_RUNS = select(*runs.c[RunRow._fields])
_ATTEMPTS = select(runs.c.lesson_id, runs.c.step_id, *attempts.c[AttemptRow._fields[2:]]).join(attempts)


class Reports:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def work_of_class(self, class_id: str) -> dict[int, Work]:
        """In lessons, and in the drills that were assigned."""
        last_solved = func.max(case((runs.c.stars.is_not(None), runs.c.updated_at)))
        step = runs.c.learner_id, runs.c.lesson_id, runs.c.step_id
        own_stars = func.max(case((runs.c.source != "partner", runs.c.stars)))
        assigned = select(assignments.c.lesson_id).filter_by(class_id=class_id)
        is_practice = runs.c.lesson_id.startswith(PRACTICE)
        in_lessons = and_(runs.c.source != "game", ~is_practice | runs.c.lesson_id.in_(assigned))
        query = (
            select(*step, own_stars, last_solved, func.count(case((runs.c.is_at_home, 1))))
            .where(runs.c.learner_id.in_(members_of(class_id)), in_lessons)
            .group_by(*step)
        )
        found: dict[int, Work] = defaultdict(dict)
        for learner_id, lesson_id, step_id, stars, time, at_home in self._connection.execute(query):
            found[learner_id][lesson_id, step_id] = StepRecord(stars, time and in_utc(time), at_home > 0)
        return found

    def steps_tried(self, learner_id: int) -> int:
        steps = select(runs.c.lesson_id, runs.c.step_id).where(
            runs.c.learner_id == learner_id, runs.c.source != "game"
        )
        return self._connection.execute(
            select(func.count()).select_from(steps.distinct().subquery())
        ).scalar_one()

    def recent_runs(self, class_id: str, since: datetime) -> list[Chance]:
        """Without the steps that were only read, which give no chance to err."""
        query = select(*runs.c[Chance._fields]).where(
            runs.c.learner_id.in_(members_of(class_id)),
            runs.c.updated_at >= since,
            runs.c.stars.is_distinct_from(0),
        )
        return list(map(Chance._make, self._connection.execute(query)))

    def recent_mistakes(self, class_id: str, since: datetime) -> list[Mistake]:
        """A rule comes once for each run in which it was broken."""
        query = select(attempts.c.run_id, attempts.c.rule).where(
            attempts.c.learner_id.in_(members_of(class_id)),
            attempts.c.created_at >= since,
            attempts.c.is_mistake,
        )
        return list(map(Mistake._make, self._connection.execute(query.distinct())))

    def mistakes_in(self, class_id: str, lesson_id: str) -> list[AttemptRow]:
        query = _ATTEMPTS.where(
            runs.c.learner_id.in_(members_of(class_id)), runs.c.lesson_id == lesson_id, attempts.c.is_mistake
        )
        return list(map(AttemptRow._make, self._connection.execute(query.order_by(attempts.c.id))))

    def runs_at_present_steps(self, class_id: str) -> dict[int, RunRow]:
        """Each pupil's latest run on the step that they have open."""
        same_step = and_(
            runs.c.learner_id == pupils.c.learner_id,
            runs.c.lesson_id == pupils.c.at_lesson,
            runs.c.step_id == pupils.c.at_step,
        )
        query = _RUNS.select_from(pupils.join(runs, same_step)).where(pupils.c.class_id == class_id)
        rows = map(RunRow._make, self._connection.execute(query.order_by(runs.c.updated_at)))
        return {row.learner_id: row for row in rows}

    def runs_of(self, learner_id: int, offset: int, limit: int) -> list[RunRow]:
        query = _RUNS.filter_by(learner_id=learner_id).where(runs.c.stars.is_distinct_from(0))
        query = query.order_by(runs.c.updated_at.desc()).offset(offset).limit(limit)
        rows = map(RunRow._make, self._connection.execute(query))
        return [row._replace(updated_at=in_utc(row.updated_at)) for row in rows]

    def attempts_of(self, learner_id: int, run_id: str, limit: int) -> list[AttemptRow]:
        query = _ATTEMPTS.where(runs.c.learner_id == learner_id, runs.c.id == run_id)
        return list(
            map(AttemptRow._make, self._connection.execute(query.order_by(attempts.c.id).limit(limit)))
        )

    def everything_of(self, learner_id: int) -> dict[str, list[dict[str, Any]]]:
        found = {}
        for table in (*WORK, reviews):
            query = select(*(column for column in table.c if column.name not in _INTERNAL))
            rows = self._connection.execute(query.where(table.c.learner_id == learner_id)).mappings()
            found[table.name] = [{key: _plain(value) for key, value in row.items()} for row in rows]
        return found


def _plain(value: Any) -> Any:
    return in_utc(value).isoformat() if isinstance(value, datetime) else value
