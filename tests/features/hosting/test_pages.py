"""/teach/site: who may use it, and backups."""

import io
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support import PASSWORD, TEACHER, Group, attempt, own_lesson, post_form, stored, teacher_client
from tutor.services.hosting.backups import back_up_daily, backups_of
from tutor.services.hosting.launcher import issue_ticket
from tutor.services.hosting.own_server import Room
from tutor.services.site import Site
from tutor.storage.database import Database, opened_backup
from tutor.text.reasons import InputError
from tutor.web import create_app

PAGES = (
    "/teach/site",
    "/teach/site/state",
    "/teach/site/backup",
    "/teach/site/backups",
    "/teach/site/backups/a.sqlite3",
)
FORMS = ("/teach/site/room", "/teach/site/stop", "/teach/site/backups", "/teach/site/backups/a.sqlite3")


class Server:
    instance, backup_failure = "one", None

    def __init__(self):
        self.asked = []

    def room(self):
        return Room([])

    def switch_room(self, **choice):
        self.asked.append(choice)

    def admits(self, address):
        return True

    def stop(self):
        self.asked.append("stop")


@pytest.fixture
def server(app):
    app.extensions["own_server"] = Server()
    yield app.extensions["own_server"]
    app.extensions["site"].close()


def statuses(client):
    return {client.get(page).status_code for page in PAGES} | {
        post_form(client, form).status_code for form in FORMS
    }


@pytest.mark.parametrize(
    "environ",
    [{"REMOTE_ADDR": "192.168.1.7"}, {"HTTP_X_FORWARDED_FOR": "127.0.0.1"}, {"HTTP_X_REAL_IP": "10.0.0.1"}],
    ids=str,
)
def test_a_teacher_elsewhere_has_no_powers(teacher, server, environ):
    teacher.environ_base.update(environ)
    assert (statuses(teacher), server.asked) == ({403}, [])
    assert 'id="site"' not in teacher.get("/teach").text


def test_a_guest_at_the_computer_is_asked_to_sign_in(client, server):
    assert (statuses(client), server.asked) == ({302}, [])


def test_a_hosted_site_has_none_unless_its_operator_says_so(site, teacher):
    assert statuses(teacher) == {403}
    chosen = teacher_client(create_app(replace(site, has_powers=True)), "another")
    with chosen.get("/teach/site/backup") as backup:
        assert backup.data.startswith(b"SQLite format 3")
    assert post_form(chosen, "/teach/site/stop").status_code == 403


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, None),
        ({"TUTOR_PROXIES": "1"}, False),
        ({"TUTOR_PUBLIC_URL": "https://chess.example.org"}, False),
        ({"TUTOR_PROXIES": "1", "TUTOR_SITE_POWERS": "on"}, True),
        ({"TUTOR_SITE_POWERS": "off"}, False),
    ],
)
def test_a_sites_settings_say_whether_it_is_hosted(tmp_path, monkeypatch, shared_site, settings, expected):
    monkeypatch.setattr("tutor.services.site.Course", lambda *_, **__: shared_site.course)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    with closing(Site.open(tmp_path)) as site:
        assert site.has_powers is expected


def upload(teacher, content):
    return post_form(teacher, "/teach/site/backups?lang=en", file=(io.BytesIO(content), "نسخة.sqlite3"))


def test_a_backup_is_downloaded_previewed_and_restored_and_that_can_be_undone(app, site, teacher, server):
    app.secret_key, app.extensions["site"] = (keyed := site.on(site.database)).secret_key, keyed
    teacher = teacher_client(app, "سعاد")
    group, lesson = Group(teacher, "مريم"), own_lesson(teacher, title="الأول")
    card, before = group.cards[0], stored(site.database.engine)
    with teacher.get("/teach/site/backup") as download:
        backup = download.data
    group.post("/delete")
    later = Group(teacher, "علي", "نور")
    assert "الأول" in teacher.get(f"/lessons/{lesson}").text
    changed = stored(site.database.engine)
    preview = upload(teacher, backup).location
    assert "<td>1</td><td>2</td>" in teacher.get(preview).text
    assert stored(site.database.engine) == changed
    assert post_form(teacher, preview).location == "/teach/site/restored"
    assert stored(site.database.engine) == before
    assert post_form(app.test_client(), "/join", token=card["token"]).status_code == 302
    assert teacher.get(later.url).status_code == 404
    (kept,) = (each for each in backups_of(site.database) if each.label == "replaced")
    assert post_form(teacher, f"/teach/site/backups/{kept.path.name}").location == "/teach/site/restored"
    assert stored(site.database.engine) == changed


def test_another_computers_backup_brings_its_cards_and_passwords(app, shared_site, teacher, server, tmp_path):
    with closing(shared_site.on(Database(tmp_path / "other.sqlite3"))) as other:
        card = Group(teacher_client(create_app(other)), "مريم").cards[0]
        other.database.back_up(tmp_path / "stick.sqlite3")
    post_form(teacher, upload(teacher, (tmp_path / "stick.sqlite3").read_bytes()).location)
    assert teacher.get("/teach").location == "/teach/sign-in"
    assert post_form(teacher, "/teach/sign-in", name=TEACHER, password=PASSWORD).location == "/teach"
    pupil = app.test_client()
    assert post_form(pupil, "/join", code=card["code"], name=card["name"], pin=card["pin"]).status_code == 302


@pytest.mark.parametrize("content", [b"", b"name,class\n", b"SQLite format 3\0" + b"x" * 5000])
def test_a_file_that_is_no_backup_is_refused_and_not_kept(site, teacher, server, content):
    reply = upload(teacher, content)
    assert (reply.status_code, "no backup of this site" in reply.text) == (400, True)
    assert backups_of(site.database) == []


def test_daily_backups_keep_two_weeks_and_a_year_of_months(site, client, wait, monkeypatch):
    back_up_daily(site.database)
    assert backups_of(site.database) == []
    attempt(client, "who-starts", "white")
    back_up_daily(site.database)
    with opened_backup(backups_of(site.database)[0].path) as first:
        assert first.inventory().answers == 1
    (own := site.database.backups / "mine.sqlite3").touch()
    monkeypatch.setattr(Database, "back_up", lambda _, path: path.touch())
    for _ in range(500 * 2):
        wait(hours=12)
        back_up_daily(site.database)
    days = [each.at.date() for each in backups_of(site.database) if each.label == "daily"]
    assert ((days[0] - days[13]).days, len({(day.year, day.month) for day in days})) == (13, 12)
    assert len(days) <= 26
    assert own.exists()


def test_a_backup_into_a_folder_that_refuses_is_tried_once(site, tmp_path, monkeypatch):
    tried, make = [], Path.mkdir

    def refusing(path, *arguments, **options):
        if path.parent != tmp_path:
            return make(path, *arguments, **options)
        tried.append(path)
        raise PermissionError(13, "Access is denied")

    monkeypatch.setattr(Path, "mkdir", refusing)
    with pytest.raises(InputError, match="unwritable"):
        site.database.back_up(tmp_path / "backup.sqlite3")
    assert len(tried) == 1


def test_a_ticket_gives_a_new_password_once_and_only_at_the_computer(site, teacher, client, server, wait):
    folder, new = (
        site.database.backups.parent,
        {"name": TEACHER, "password": "new password", "again": "new password"},
    )
    old = issue_ticket(folder, "password")
    wait(minutes=16)
    for ticket in (old, "guess", issue_ticket(folder, "enter")):
        assert post_form(client, f"/teach/site/password/{ticket}", **new).status_code == 404
    page = f"/teach/site/password/{issue_ticket(folder, 'password')}"
    assert client.get(page, environ_base={"REMOTE_ADDR": "192.168.1.7"}).status_code == 403
    assert post_form(client, page, **new | {"name": "somebody new"}).status_code == 404
    assert post_form(client, page, **new).location == "/teach"
    assert (client.get("/teach").status_code, teacher.get("/teach").status_code) == (200, 302)
    assert client.get(page).status_code == 404


def test_only_a_ticket_leads_to_the_first_teachers_page(site, client, server):
    assert client.get("/teach/site/enter/guess").location == "/teach"
    ticket = issue_ticket(site.database.backups.parent, "enter")
    assert client.get(f"/teach/site/enter/{ticket}").location.startswith("/teach/join/")
