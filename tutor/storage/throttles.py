"""The counts of wrong guesses."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, select, update

from tutor.storage.dialects import insert_new
from tutor.storage.tables import throttles
from tutor.storage.times import in_utc

_MEMORY = timedelta(days=1)


class Throttles:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def failures(self, target: str, source: str, now: datetime) -> tuple[int, datetime]:
        """How many there were, and when the last was. The row stays locked until the transaction ends."""
        self._connection.execute(delete(throttles).where(throttles.c.failed_at < now - _MEMORY))
        first = {"target": target, "source": source, "failures": 0, "failed_at": now}
        self._connection.execute(insert_new(self._connection, throttles), first)
        query = select(throttles).filter_by(target=target, source=source).with_for_update()
        row = self._connection.execute(query).one()
        return row.failures, in_utc(row.failed_at)

    def counts(self, targets: list[str], now: datetime) -> dict[str, int]:
        query = select(throttles).where(
            throttles.c.target.in_(targets), throttles.c.failed_at >= now - _MEMORY
        )
        return {row.target: row.failures for row in self._connection.execute(query)}

    def set(self, target: str, source: str, failures: int, failed_at: datetime) -> None:
        values = {"failures": failures, "failed_at": failed_at}
        self._connection.execute(update(throttles).filter_by(target=target, source=source).values(values))

    def clear(self, target: str, source: str | None = None) -> None:
        """Without a source, for all of them."""
        rows = delete(throttles).filter_by(target=target)
        self._connection.execute(rows if source is None else rows.filter_by(source=source))
