"""Paths and helpers that tests of several packages share."""

import json
import re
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
from sqlalchemy import MetaData
from werkzeug.security import generate_password_hash

from tutor import clock
from tutor.exercises import KINDS
from tutor.exercises.judgement import Answer
from tutor.services.guessing import digest, new_token
from tutor.services.importing import gather_lessons, read_part, split_file
from tutor.services.library import find_lesson
from tutor.storage.schema import LATEST
from tutor.storage.tables import metadata
from tutor.storage.times import in_utc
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


def run_tutor(*arguments, stdin=b"", **options):
    command = [sys.executable, "-m", "tutor", *map(str, arguments)]
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=120, check=False, **options)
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
    """With the CSRF token that a page gave this client."""
    token = re.search(r'name="csrf_token" value="([^"]+)"', client.get("/teach/sign-in").text)[1]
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


def own_lesson(teacher, *steps, publish=True, **fields):
    """Gives the lesson's id."""
    url = post_form(teacher, "/teach/lessons").location
    document = {"format": 1, "id": "x", "title": "درس", "steps": list(steps) or [MATE_STEP], **fields}
    assert teacher.post(f"{url}/draft", json={"document": document, "version": 0}).json == {"version": 1}
    if publish:
        assert "url" in teacher.post(f"{url}/publish", json={"version": 1}).json
    return url.rpartition("/")[2]


class Group:
    """A class with pupils, made through the site."""

    def __init__(self, teacher, *names, edition="ar", time_zone="Africa/Casablanca"):
        self.teacher, self.app = teacher, teacher.application
        created = post_form(teacher, "/teach/classes", name="الثالث أ", edition=edition, time_zone=time_zone)
        self.url = created.location.removesuffix("/pupils")
        self.post("/pupils", names="\n".join(names), confirmed="")

    def post(self, path, **fields):
        return post_form(self.teacher, self.url + path, **fields)

    def page(self, path=""):
        return self.teacher.get(self.url + path).text

    @property
    def ids(self):
        return re.findall(r'/pupils/(\d+)"><bdi>', self.page("/pupils"))

    @property
    def cards(self):
        pattern = r'data-link="[^#]*#(?P<token>[^"]+)".*?<bdi>(?P<name>.*?)</bdi>'
        pattern += r'.*?"code">(?P<code>\d+).*?"pin">(?P<pin>\d+)'
        return [card.groupdict() for card in re.finditer(pattern, self.page("/cards"), re.DOTALL)]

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
