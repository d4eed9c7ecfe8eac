"""Kept apart, so that they can be caught without loading SQLAlchemy."""


class DatabaseError(Exception):
    """The database refused a statement, and would refuse it again."""


class DatabaseUnavailableError(DatabaseError):
    """The database didn't answer. Nothing of the transaction was stored, so it can be tried again."""
