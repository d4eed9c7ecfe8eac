"""Times as they come out of the database. Those that go in are the caller's: storage reads no clock."""

from datetime import UTC, datetime


def in_utc(stored: datetime) -> datetime:
    """SQLite gives a time back without its zone."""
    return stored.astimezone(UTC) if stored.tzinfo else stored.replace(tzinfo=UTC)
