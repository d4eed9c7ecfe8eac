"""Paths and helpers that tests of several packages share."""

import json
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import pytest
from flask import session
from flask_wtf.csrf import generate_csrf
from sqlalchemy import MetaData
from werkzeug.security import generate_password_hash

from tutor import clock
from tutor.exercises import KINDS
from tutor.exercises.judgement import Answer
from tutor.services.accounts.teachers import Accounts
from tutor.services.classes.classroom import open_class, start_class
from tutor.services.classes.pupils import add_pupils
from tutor.services.editor.drafts import Drafts
from tutor.services.editor.importing import gather_lessons, read_part, split_file
from tutor.services.learn.lookup import find_lesson
from tutor.services.register.columns import add_column
from tutor.services.time_zones import today_in
from tutor.services.tokens import digest, new_token
from tutor.storage.tables import metadata
from tutor.storage.times import in_utc
from tutor.storage.upgrading import LATEST
from tutor.text.folding import fold
from tutor.wording.speaker import speaker_for

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "tests" / "fixtures"
LESSONS = FIXTURES / "lessons"
EVERY_KIND = LESSONS / "every-kind.yaml"
PUZZLES = FIXTURES / "puzzles.csv"
SHARED = ROOT.parent / "shared"
TEACHER, PASSWORD = "الأستاذة هدى", "كلمة مرور طويلة"
START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
TWO_BISHOPS = "r3k2r/8/4B3/8/8/3b4/8/R3K2R w KQkq - 0 1"
MATE_STEP = {
    "id": "mate",
    "kind": "goal",
    "goal": "mate",
    "text": "مات",
    "fen": "6k1/5ppp/8/8/8/8/8/2R1R1K1 w",
}

needs_shared = pytest.mark.skipif(not SHARED.is_dir(), reason="needs the outside data in ../shared")


def cases(name):
    return [json.loads(line) for line in (FIXTURES / name).read_text("utf-8").splitlines()]


def make_step(kind, **fields):
    return KINDS[kind].model_validate({"id": "step", "kind": kind, "text": "text", **fields})


def answer(step, *items, branch=""):
    return step.judge(Answer(items, "en", branch))


def said(judgement, language="en"):
    return speaker_for(language).say(*judgement.sayings)


def fault_codes(step):
    return [reason.code for _, reason in list(step.faults()) or step.disproofs()]


def attempt(client, step, *items, lesson="every-kind", **fields):
    url = f"/api/v1/lessons/{lesson}/steps/{step}/attempts"
    return client.post(url, json={"answer": items, **fields}).json


def hint(client, step, lesson="every-kind", **fields):
    return client.post(f"/api/v1/lessons/{lesson}/steps/{step}/hints", json=fields).json


def rows(site, table):
    with site.database.engine.connect() as connection:
        return connection.execute(table.select()).mappings().all()


def stored(engine, like=None):
    """Every row of every table that the database has, in a form that is the same for both kinds.

    With `like`, an earlier result, only its tables and those of its columns that still exist.
    """
    with engine.connect() as connection:
        found = metadata
        if connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() != LATEST:
            found = MetaData()
            found.reflect(connection, only=lambda name, _: name in metadata.tables)
        return {
            name: [
                {
                    column: in_utc(value) if isinstance(value, datetime) else value
                    for column, value in row.items()
                    if column in metadata.tables[name].c and (like is None or column in like[name][0])
                }
                for row in connection.execute(table.select().order_by(*table.primary_key)).mappings()
            ]
            for name, table in found.tables.items()
            if like is None or like.get(name)
        }


def cookie(client, name):
    """The site's own cookie of this name."""
    return client.get_cookie(f"{name}-{client.application.extensions['site'].tag}")


def another_tab(client):
    tab, guest = client.application.test_client(), cookie(client, "guest")
    tab.set_cookie(guest.key, guest.value)
    return tab


def run_tutor(*arguments, stdin=b"", timeout=120, **options):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=timeout, check=False, **options)
    assert b"Traceback" not in done.stderr
    return done.returncode, done.stdout.decode(), done.stderr.decode()


@contextmanager
def serving(*arguments, command=(sys.executable, "-m", "tutor"), **options):
    """Runs `tutor serve` on a free loopback port, and gives its address."""
    full = [*map(str, command), "serve", "--port", "0", *map(str, arguments)]
    with subprocess.Popen(full, stdout=subprocess.PIPE, encoding="utf-8", **options) as server:
        try:
            yield next(line.strip().rstrip("/") for line in server.stdout if line.startswith("http"))
        finally:
            server.terminate()


def post_form(client, url, **fields):
    """With a CSRF token that is right for this client."""
    with client.session_transaction() as own:
        secret = own.setdefault("csrf_token", new_token())
    with client.application.test_request_context():
        session["csrf_token"] = secret
        token = generate_csrf()
    return client.post(url, data={"csrf_token": token, **fields})


def teacher_client(app, name=TEACHER):
    """Signed in. The password is hashed once for all tests, since that is slow by design."""
    client, token = app.test_client(), new_token()
    with app.extensions["site"].database.writing() as records:
        teacher = records.teachers.add(name, fold(name), password_hash(), clock.now())
        records.teachers.add_sign_in(teacher.id, digest(token), clock.now(), timedelta(days=30))
    client.set_cookie(f"teacher-{app.extensions['site'].tag}", token)
    return client


@cache
def password_hash():
    return generate_password_hash(PASSWORD)


def site_and_id(teacher):
    site = teacher.application.extensions["site"]
    return site, Accounts(site.database).teacher(cookie(teacher, "teacher").value).id


def own_lesson(teacher, *steps, publish=True, **fields):
    """Gives the lesson's id."""
    drafts = Drafts(*site_and_id(teacher), speaker_for("ar"))
    lesson_id = drafts.start_blank()
    document = {"format": 1, "id": "x", "title": "درس", "steps": list(steps) or [MATE_STEP], **fields}
    version = drafts.save(lesson_id, document, 0)
    if publish:
        drafts.publish(lesson_id, version)
    return lesson_id


class Group:
    """A class with pupils, and its teacher's browser."""

    def __init__(self, teacher, *names, edition="ar", time_zone="Africa/Casablanca"):
        self.teacher, self.app = teacher, teacher.application
        room = start_class(*site_and_id(teacher), "الثالث أ", edition, time_zone)
        self.id = room.group.id
        self.url = f"/teach/classes/{self.id}"
        if names:
            add_pupils(room, list(names))

    def post(self, path, **fields):
        return post_form(self.teacher, self.url + path, **fields)

    def page(self, path=""):
        return self.teacher.get(self.url + path).text

    @property
    def room(self):
        return open_class(*site_and_id(self.teacher), self.id)

    @property
    def ids(self):
        return [str(pupil.learner_id) for pupil in self.room.pupils]

    @property
    def cards(self):
        room = self.room
        cards = {room.labels[pupil.learner_id]: room.card_of(pupil) for pupil in room.pupils}
        return [
            {"token": card.token, "name": name, "code": room.group.code, "pin": card.pin}
            for name, card in cards.items()
        ]

    def day(self, days_ago=0):
        return str(today_in(self.room.group.time_zone) - timedelta(days=days_ago))

    def write(self, column, *values, seen=("",)):
        """Down a column of the register, from the first pupil. Gives the reply."""
        changes = [
            {"key": f"{column}/{pupil}", "value": value, "seen": seen}
            for pupil, value in zip(self.ids, values, strict=False)
        ]
        return self.teacher.post(f"{self.url}/register/cells", json={"changes": changes, "lang": "en"}).json

    def attend(self, *presences, days_ago=0):
        assert self.write(self.day(days_ago), *presences)["refusals"] == {}

    def mark(self, subject, *marks, days_ago=0):
        """Gives the sheet's column."""
        column = add_column(self.room, self.day(days_ago), subject)
        assert self.write(column, *marks)["refusals"] == {}
        return column

    def note(self, index, text, seen=("",)):
        changes = [{"key": self.ids[index], "value": text, "seen": seen}]
        return self.teacher.post(f"{self.url}/parents/notes", json={"changes": changes, "lang": "en"}).json

    def sign_in(self, index, client=None, **fields):
        client = client or self.app.test_client()
        assert post_form(client, "/join", token=self.cards[index]["token"], **fields).status_code == 302
        return client


def step_at(site, url):
    """The lesson and the step that this page shows."""
    *_, lesson_id, step_id = unquote(url).split("/")
    lesson = find_lesson(site, lesson_id)
    return lesson, lesson.step(step_id)


def solve(client, lesson, *steps):
    for step in steps or lesson.steps.values():
        assert attempt(client, step.id, *step.solve(), lesson=lesson.id)["outcome"] == "solved"


def import_text(text, name="file.txt", edition="en", kinds=None, **options):
    """A whole import at once, with its sentences in this edition."""
    outline, parts = split_file(text, name, edition, **options)
    entries = [read_part(outline, n, part, (kinds or {}).get(n, "")) for n, part in enumerate(parts, 1)]
    worded = [
        replace(
            entry,
            refusal=entry.refusal[edition] if entry.refusal else "",
            warnings=[warning[edition] for warning in entry.warnings],
        )
        for entry in entries
    ]
    return SimpleNamespace(
        lessons=gather_lessons(outline, entries), entries=worded, problems=outline.problems
    )
