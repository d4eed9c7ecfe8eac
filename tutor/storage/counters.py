"""The highest id that each table has ever given. Its rows don't tell, since the newest may be erased."""

from sqlalchemy import Connection, Table, column, delete, func, insert, inspect, select, table

from tutor.storage.connecting import is_sqlite

_SEQUENCES = table("sqlite_sequence", column("name"), column("seq"))


def last_id(connection: Connection, counted: Table) -> int:
    in_rows = connection.scalar(select(func.max(counted.c.id))) or 0
    if not is_sqlite(connection):
        sequence = func.pg_get_serial_sequence(counted.name, "id")
        return max(in_rows, connection.scalar(select(func.pg_sequence_last_value(sequence))) or 0)
    if not _has_sequences(connection):
        return in_rows
    return max(in_rows, connection.scalar(select(_SEQUENCES.c.seq).filter_by(name=counted.name)) or 0)


def count_on_from(connection: Connection, counted: Table, last: int) -> None:
    """Never goes back. That also keeps PostgreSQL safe, where a rollback doesn't undo it."""
    last = max(last, last_id(connection, counted))
    if last and not is_sqlite(connection):
        connection.execute(select(func.setval(func.pg_get_serial_sequence(counted.name, "id"), last)))
    elif last and _has_sequences(connection):
        connection.execute(delete(_SEQUENCES).filter_by(name=counted.name))
        connection.execute(insert(_SEQUENCES).values(name=counted.name, seq=last))


def _has_sequences(connection: Connection) -> bool:
    """Schemas before 0007 have none."""
    return inspect(connection).has_table(_SEQUENCES.name)
