import os
import signal
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import PureWindowsPath

import pytest

from tests.support import Group, attempt, stored, teacher_client
from tutor.cli import main
from tutor.storage import copying
from tutor.storage.database import Database, opened_backup, read_only_uri
from tutor.web import create_app


@pytest.fixture
def tutor(monkeypatch, capsys, tmp_path):
    def run(database, *arguments):
        url = database if isinstance(database, str) else database.engine.url.render_as_string(False)
        monkeypatch.setenv("TUTOR_DATABASE_URL", url)
        code = main([*map(str, arguments), "--data", str(tmp_path / "data"), "--lang", "en"])
        return code, capsys.readouterr().err.partition(":")[0]

    return run


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_gives_back_everything_in_either_database(used_site, tutor, tmp_path, into, request):
    file = tmp_path / "نسخة 100% #1?.db"
    url = (
        request.getfixturevalue("postgres").new_database()
        if into == "postgresql"
        else f"sqlite:///{tmp_path}/to"
    )
    assert [tutor(used_site.database, "backup", file), tutor(url, "restore", file)] == [(0, "")] * 2
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    with closing(Database(url)) as database:
        assert stored(database.engine) == stored(used_site.database.engine)
        assert database.secret_key() == used_site.database.secret_key()
        # New rows get new numbers.
        pupil = Group(
            teacher_client(create_app(replace(used_site, database=database)), "another"), "هدى"
        ).sign_in(0)
        assert attempt(pupil, "either-rook-mates", "e1e8")["outcome"] == "solved"


def test_a_backup_of_a_live_site_is_of_one_moment(site, app, tmp_path):
    def keep_slipping():
        while not (tmp_path / "4").exists():
            attempt(app.test_client(), "either-rook-mates", "e1f2")

    with ThreadPoolExecutor(3) as learners:
        for _ in range(3):
            learners.submit(keep_slipping)
        try:
            for number in "0123":
                attempt(app.test_client(), "either-rook-mates", "e1f2")
                site.database.back_up(tmp_path / number)
        finally:
            (tmp_path / "4").touch()
    for number in "0123":
        with opened_backup(tmp_path / number) as backup:
            found = stored(backup.engine)
        assert len(found["learners"]) == len(found["runs"]) == len(found["attempts"]) > int(number)


def test_nothing_is_overwritten_unasked(used_site, client, tutor, tmp_path):
    database, file = used_site.database, tmp_path / "backup"
    tutor(database, "backup", file)
    earlier = stored(database.engine)
    attempt(client, "either-rook-mates", "e1e8")
    later = stored(database.engine)
    assert [tutor(database, "backup", file), tutor(database, "restore", file)] == [
        (1, "bad-backup"),
        (1, "not-empty"),
    ]
    assert stored(database.engine) == later
    assert tutor(database, "restore", file, "--force") == (1, "site-running")
    assert stored(database.engine) == later
    database.close()
    assert tutor(database, "restore", file, "--force") == (0, "")
    assert stored(database.engine) == earlier
    with opened_backup(next((tmp_path / "data" / "backups").iterdir())) as kept:
        assert stored(kept.engine) == later


def test_a_file_that_is_no_whole_backup_changes_nothing(used_site, tutor, tmp_path):
    database, file = used_site.database, tmp_path / "backup"
    database.back_up(file)
    before, whole = stored(database.engine), file.read_bytes()
    for content in (b"", b"notes" * 1000, whole[: len(whole) // 2], whole[:-40_960] + os.urandom(40_960)):
        file.write_bytes(content)
        assert tutor(database, "restore", file, "--force") == (1, "bad-backup")
    assert tutor(database, "restore", tmp_path / "missing", "--force") == (1, "bad-file")
    assert stored(database.engine) == before


def test_a_mistyped_folder_is_not_backed_up_as_an_empty_site(tmp_path, capsys):
    assert main(["backup", str(tmp_path), "--data", str(tmp_path / "typo"), "--lang", "en"]) == 1
    assert ("There is no database" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])


def test_no_id_is_given_again_after_a_restore(site, teacher, tutor, tmp_path):
    group = Group(teacher, "سلمى", "عمر")
    given = set(group.ids)
    group.post(f"/pupils/{group.ids[-1]}/erase")
    site.database.back_up(tmp_path / "backup")
    with opened_backup(tmp_path / "backup") as moved:
        newcomer = Group(teacher_client(create_app(replace(site, database=moved)), "another"), "هدى")
        assert not given & set(newcomer.ids)
    given |= set(Group(teacher, "بعد النسخة").ids)
    site.database.close()
    assert tutor(site.database, "restore", tmp_path / "backup", "--force") == (0, "")
    assert not given & set(Group(teacher, "بعد الاسترجاع").ids)


def test_an_interrupted_restore_leaves_a_site_that_works(site, app, tutor, tmp_path, monkeypatch):
    attempt(app.test_client(), "either-rook-mates", "e1e8")
    site.database.back_up(tmp_path / "backup")
    for _ in range(3):
        attempt(app.test_client(), "either-rook-mates", "e1e8")
    before, replace_rows = stored(site.database.engine), copying.replace_rows

    def interrupted(source, target):
        replace_rows(source, target)
        raise KeyboardInterrupt

    monkeypatch.setattr("tutor.storage.database.replace_rows", interrupted)
    site.database.close()
    assert tutor(site.database, "restore", tmp_path / "backup", "--force")[0] == 130
    assert stored(site.database.engine) == before
    assert attempt(app.test_client(), "either-rook-mates", "e1e8")["outcome"] == "solved"


def test_an_interrupted_backup_leaves_nothing_behind(site, tutor, tmp_path, monkeypatch):
    stick = tmp_path / "stick"
    for name in ("killed", "still-running"):
        (stick / f".tutor-unfinished-{name}").mkdir(parents=True)
    with closing(sqlite3.connect(stick / ".tutor-unfinished-still-running" / "backup")) as other:
        other.execute("BEGIN IMMEDIATE")
        monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(signal.SIGTERM))
        with pytest.raises(SystemExit):
            tutor(site.database, "backup", stick)
    assert [path.name for path in stick.iterdir()] == [".tutor-unfinished-still-running"]


def test_a_backup_on_a_network_share_has_an_address_that_sqlite_takes(tmp_path):
    assert read_only_uri(PureWindowsPath(r"\\school\share\a b")) == "file:////school/share/a%20b?mode=ro"
    assert read_only_uri(PureWindowsPath(r"C:\a#b")) == "file:///C:/a%23b?mode=ro"
