"""The queries on what a learner has solved."""

from sqlalchemy import Connection, bindparam, func, select

from tutor.storage.seats import learner_at
from tutor.storage.tables import runs

_STARS_IN = (
    select(runs.c.step_id, func.max(runs.c.stars))
    .where(runs.c.learner_id == learner_at(bindparam("device_key")))
    .where(runs.c.lesson_id == bindparam("lesson_id"), runs.c.source != "partner")
    .group_by(runs.c.step_id)
)


class Progress:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def stars_in(self, device_key: str, lesson_id: str) -> dict[tuple[str, str], int | None]:
        """`best_stars` for one lesson, or one practice set."""
        rows = self._connection.execute(_STARS_IN, {"device_key": device_key, "lesson_id": lesson_id})
        return {(lesson_id, step): stars for step, stars in rows}

    def best_stars(self, device_key: str) -> dict[tuple[str, str], int | None]:
        """The most stars earned on each lesson and step that was tried, the last one worked on last."""
        query = (
            select(runs.c.lesson_id, runs.c.step_id, func.max(runs.c.stars))
            .where(runs.c.learner_id == learner_at(device_key), runs.c.source == "lesson")
            .group_by(runs.c.lesson_id, runs.c.step_id)
            .order_by(func.max(runs.c.updated_at))
        )
        return {(lesson, step): stars for lesson, step, stars in self._connection.execute(query)}
