"""The queries behind a class's reports. Each reads only the rows of that class's pupils, by an index."""

from collections import defaultdict
from collections.abc import Sequence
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


Work = dict[tuple[str, str], StepRecord]
# What a pupil's export leaves out: it serves retries, and means nothing to a reader.
_INTERNAL = ("key", "hint_keys", "last_key", "last_reply", "learner_id")


class Reports:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def work_of_class(self, class_id: str) -> dict[int, Work]:
        return self._work(class_id, runs.c.learner_id.in_(members_of(class_id)))

    def steps_tried(self, learner_id: int) -> int:
        steps = select(runs.c.lesson_id, runs.c.step_id).where(
            runs.c.learner_id == learner_id, runs.c.source != "game"
        )
        return self._connection.execute(
            select(func.count()).select_from(steps.distinct().subquery())
        ).scalar_one()

    def recent_runs(self, class_id: str, since: datetime) -> Sequence[Any]:
        """Without the steps that were only read, which give no chance to err."""
        query = select(*runs.c["id", "learner_id", "teaches", "stars", "solution_shown"]).where(
            runs.c.learner_id.in_(members_of(class_id)),
            runs.c.updated_at >= since,
            runs.c.stars.is_distinct_from(0),
        )
        return self._connection.execute(query).all()

    def recent_mistakes(self, class_id: str, since: datetime) -> Sequence[Any]:
        """Each run, with each rule that was broken in it, or with None for a mistake that broke none."""
        query = select(attempts.c.run_id, attempts.c.rule).where(
            attempts.c.learner_id.in_(members_of(class_id)),
            attempts.c.created_at >= since,
            attempts.c.is_mistake,
        )
        return self._connection.execute(query.distinct()).all()

    def mistakes_in(self, class_id: str, lesson_id: str) -> Sequence[Any]:
        columns = (
            attempts.c.learner_id,
            attempts.c.fen,
            attempts.c.history,
            attempts.c.move,
            attempts.c.answer,
            attempts.c.rule,
        )
        query = (
            select(runs.c.step_id, *columns)
            .join(attempts)
            .where(
                runs.c.learner_id.in_(members_of(class_id)),
                runs.c.lesson_id == lesson_id,
                attempts.c.is_mistake,
            )
        )
        return self._connection.execute(query.order_by(attempts.c.id)).all()

    def runs_at_present_steps(self, class_id: str) -> dict[int, Any]:
        """Each pupil's latest run on the step that they have open."""
        same_step = and_(
            runs.c.learner_id == pupils.c.learner_id,
            runs.c.lesson_id == pupils.c.at_lesson,
            runs.c.step_id == pupils.c.at_step,
        )
        query = select(runs).select_from(pupils.join(runs, same_step)).where(pupils.c.class_id == class_id)
        return {row.learner_id: row for row in self._connection.execute(query.order_by(runs.c.updated_at))}

    def runs_of(self, learner_id: int, offset: int, limit: int) -> Sequence[Any]:
        query = select(runs).filter_by(learner_id=learner_id).where(runs.c.stars.is_distinct_from(0))
        return self._connection.execute(
            query.order_by(runs.c.updated_at.desc()).offset(offset).limit(limit)
        ).all()

    def attempts_of(self, learner_id: int, run_id: str, limit: int) -> Sequence[Any]:
        query = select(attempts, runs.c.lesson_id, runs.c.step_id).join(runs)
        query = query.where(runs.c.learner_id == learner_id, runs.c.id == run_id)
        return self._connection.execute(query.order_by(attempts.c.id).limit(limit)).all()

    def everything_of(self, learner_id: int) -> dict[str, list[dict[str, Any]]]:
        found = {}
        for table in (*WORK, reviews):
            query = select(*(column for column in table.c if column.name not in _INTERNAL))
            rows = self._connection.execute(query.where(table.c.learner_id == learner_id)).mappings()
            found[table.name] = [{key: _plain(value) for key, value in row.items()} for row in rows]
        return found

    def _work(self, class_id: str, whose: Any) -> dict[int, Work]:
        """In lessons, and in the drills that were assigned."""
        last_solved = func.max(case((runs.c.stars.is_not(None), runs.c.updated_at)))
        step = runs.c.learner_id, runs.c.lesson_id, runs.c.step_id
        own_stars = func.max(case((runs.c.source != "partner", runs.c.stars)))
        assigned = select(assignments.c.lesson_id).filter_by(class_id=class_id)
        is_practice = runs.c.lesson_id.startswith(PRACTICE)
        in_lessons = and_(runs.c.source != "game", ~is_practice | runs.c.lesson_id.in_(assigned))
        query = select(*step, own_stars, last_solved).where(whose, in_lessons).group_by(*step)
        found: dict[int, Work] = defaultdict(dict)
        for learner_id, lesson_id, step_id, stars, time in self._connection.execute(query):
            found[learner_id][lesson_id, step_id] = StepRecord(stars, time and in_utc(time))
        return found


def _plain(value: Any) -> Any:
    return in_utc(value).isoformat() if isinstance(value, datetime) else value
