"""The queries on runs that were done at home. The id of each begins with its device's mark."""

from collections import defaultdict
from collections.abc import Sequence

from sqlalchemy import Connection, delete, func, literal_column, select

from tutor.storage.classes import members_of
from tutor.storage.tables import attempts, runs

DEVICE_MARK_LENGTH = 10


class HandIns:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def answer_counts(self, run_ids: Sequence[str]) -> dict[str, int]:
        query = select(attempts.c.run_id, func.count()).where(attempts.c.run_id.in_(run_ids))
        return dict(self._connection.execute(query.group_by(attempts.c.run_id)).all())

    def owners(self, class_id: str) -> dict[str, list[int]]:
        """For each device's mark, the pupils who have work from it, the latest first."""
        mark = func.substr(runs.c.id, 1, DEVICE_MARK_LENGTH).label("mark")
        query = (
            select(mark, runs.c.learner_id)
            .where(runs.c.learner_id.in_(members_of(class_id)), runs.c.is_at_home)
            .group_by(literal_column("mark"), runs.c.learner_id)
            .order_by(func.max(runs.c.updated_at).desc())
        )
        found = defaultdict(list)
        for device, learner_id in self._connection.execute(query):
            found[device].append(learner_id)
        return found

    def remove(self, run_ids: Sequence[str]) -> None:
        self._connection.execute(delete(runs).where(runs.c.id.in_(run_ids), runs.c.is_at_home))
