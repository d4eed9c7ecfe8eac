import sqlite3
from contextlib import closing, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from tests.support import attempt, stored
from tutor import clock
from tutor.storage.database import Database
from tutor.storage.tables import metadata
from tutor.text.reasons import InputError


def test_the_migrations_build_the_schema_that_the_code_uses(site):
    with site.database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize(
    "url", ["tutor.db", "sqlite://", "mysql://a:secret@127.0.0.1/b", "postgresql://a:secret@b:c"]
)
def test_an_address_that_cannot_work_is_refused_without_its_password(url):
    with pytest.raises(InputError, match=r"bad-database\.url") as caught:
        Database(url)
    assert "secret" not in repr(caught.value.reason)


def test_a_sqlite_file_of_any_name_lets_readers_go_on_during_a_write(tmp_path):
    Database(path := tmp_path / "بيانات 100%.sqlite3").close()
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchall() == [("wal",)]


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / "notes").write_text("not a database " * 100)
    with pytest.raises(InputError, match="bad-database"):
        Database(tmp_path / "notes")


@pytest.mark.parametrize("beside_others", [False, True])
def test_a_write_that_fails_halfway_leaves_nothing(site, beside_others):
    with suppress(ZeroDivisionError), site.database.writing(beside_others=beside_others) as records:
        records.learners.add_guest("device", clock.now())
        raise ZeroDivisionError
    with site.database.writing() as records:
        assert records.learners.on("device") is None


def test_a_fault_in_a_statement_is_no_outage(site, client, monkeypatch):
    monkeypatch.setattr("tutor.storage.learners._GUESTS", text("SELECT nothing_like_it FROM learners"))
    assert attempt(client, "either-rook-mates", "e1e8")["error"] == "server-error"


def test_the_health_check_leaves_nothing(site, client):
    before = stored(site.database.engine)
    assert (client.get("/healthz").status_code, stored(site.database.engine)) == (200, before)
