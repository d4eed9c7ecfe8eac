"""The versions of the schema, and moving a database from one to a later one."""

from pathlib import Path

from sqlalchemy import Connection, inspect

from tutor.text.reasons import InputError

_MIGRATIONS = Path(__file__).parent / "migrations"
VERSIONS = sorted(path.name.partition("_")[0] for path in (_MIGRATIONS / "versions").glob("[0-9]*.py"))
LATEST = VERSIONS[-1]
_VERSION_TABLE = "alembic_version"


def version_of(connection: Connection) -> str | None:
    """None for a new database. One that a newer release wrote is refused."""
    if not inspect(connection).has_table(_VERSION_TABLE):
        return None
    found: str | None = connection.exec_driver_sql(f"SELECT version_num FROM {_VERSION_TABLE}").scalar()
    if found not in (None, *VERSIONS):
        raise InputError("bad-database.newer")
    return found


def upgrade(connection: Connection, version: str = LATEST) -> None:
    # Imported here, since most starts need no migration.
    from alembic import command
    from alembic.config import Config

    if not connection.in_transaction():
        # Alembic would otherwise commit by itself, and give up the caller's lock.
        connection.begin()
    config = Config()
    config.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    config.attributes["connection"] = connection
    command.upgrade(config, version)
