"""A lesson's earlier versions, its answer key, and checks and imports that take long."""

import io
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.features.editor.test_drafts import draft_of, inspect, publish, save
from tests.support import MATE_STEP, Group, attempt, own_lesson, post_form, rows
from tutor.services.editor import uploads
from tutor.services.learn import lookup
from tutor.storage import tables


def versions(teacher, lesson):
    return re.findall(r'name="version" value="(\w+)"', teacher.get(f"/teach/lessons/{lesson}/share").text)


def test_restoring_keeps_the_draft_and_no_get_changes_it(teacher, client, wait):
    lesson = own_lesson(teacher)
    url = f"/teach/lessons/{lesson}"
    save(teacher, lesson, 1, MATE_STEP | {"text": "لم يُنشر"})
    assert "لم يُنشر" not in teacher.get(f"/lessons/{lesson}.v1.draft/mate").text
    teacher.get(f"{url}?restore=1&lang=fr")
    assert draft_of(teacher, lesson)["steps"][0]["text"] == "لم يُنشر"
    wait(minutes=1)
    for _ in range(2):
        post_form(teacher, f"{url}/restore", version="v1")
    assert (draft_of(teacher, lesson)["steps"][0]["text"], versions(teacher, lesson)) == ("مات", ["d2", "v1"])
    assert "لم يُنشر" in teacher.get(f"/lessons/{lesson}.d2.draft/mate").text
    assert client.get(f"/lessons/{lesson}.d2.draft/mate").status_code == 404
    assert save(teacher, lesson, 2, MATE_STEP | {"text": "من لسان آخر"}).status_code == 409
    post_form(teacher, f"{url}/restore", version="d2")
    assert (draft_of(teacher, lesson)["steps"][0]["text"], versions(teacher, lesson)) == (
        "لم يُنشر",
        ["d2", "v1"],
    )
    assert {
        post_form(teacher, f"{url}/restore", version=odd).status_code for odd in ("v9", "v" + "9" * 30, "")
    } == {404}


def test_an_answer_is_judged_by_the_revision_that_was_open(teacher, client, site):
    lesson = own_lesson(teacher)
    seen = re.search(r'"revision":"(\w+)"', client.get(f"/lessons/{lesson}/mate").text)[1]
    save(teacher, lesson, 1, MATE_STEP | {"fen": "6k1/5ppp/8/8/8/8/8/R5K1 w"})
    publish(teacher, lesson, 2)
    assert attempt(client, "mate", "e1e8", lesson=lesson, revision=seen)["outcome"] == "solved"
    assert attempt(client, "mate", "e1e8", lesson=lesson, revision="gone")["outcome"] == "illegal"
    assert [(row.revision, row.is_mistake) for row in rows(site, tables.attempts)] == [
        (seen, False),
        ("gone", False),
    ]


def test_a_class_that_opens_a_new_lesson_together_builds_it_once(teacher, app, monkeypatch):
    lesson, built, build = own_lesson(teacher), [], lookup.as_lesson

    def slowly(*arguments):
        built.append(arguments[0])
        for _ in range(30):
            made = build(*arguments)
        return made

    monkeypatch.setattr(lookup, "as_lesson", slowly)
    with ThreadPoolExecutor(8) as pupils:
        statuses = set(
            pupils.map(lambda _: app.test_client().get(f"/lessons/{lesson}/mate").status_code, range(8))
        )
    assert (statuses, built) == ({200}, [lesson])


def test_the_answer_key_is_for_teachers_parents_and_lone_learners(teacher, client):
    lesson, pupil = own_lesson(teacher), Group(teacher, "سلمى").sign_in(0)
    key = f"/worksheets/{lesson}/key"

    def statuses():
        return [each.get(key).status_code for each in (teacher, client, pupil)]

    assert [key in each.get(f"/worksheets/{lesson}").text for each in (teacher, client, pupil)] == [
        True,
        False,
        False,
    ]
    assert (statuses(), pupil.get("/worksheets/rook/key").status_code) == ([200, 200, 403], 403)
    post_form(teacher, f"/teach/lessons/{lesson}/key", closed="yes")
    assert statuses() == [200, 403, 403]


def test_long_work_says_how_far_it_is_and_is_asked_for_again(teacher, monkeypatch, dialect):
    # A finished check is kept by the process, so each run of this test has a step of its own.
    step = {"kind": "play", "goal": "mate", "within": 3, "fen": "7k/8/8/6K1/8/8/R7/1R6 w", "text": dialect}
    with monkeypatch.context() as hurry:
        hurry.setattr("tutor.engine.pool.AUTHORS_SECONDS", -1)
        assert "has reached move 1" in inspect(teacher, **step)["message"]
        page = teacher.get("/worksheets/rook/key")
        assert (page.status_code, page.headers["Refresh"]) == (503, "2")
    assert inspect(teacher, **step)["problems"] == []


@pytest.fixture
def parts_read(monkeypatch):
    read, read_part = [], uploads.read_part
    monkeypatch.setattr(uploads, "_PARTS_AT_A_TIME", 2)
    monkeypatch.setattr(
        uploads, "read_part", lambda *arguments: read.append(arguments[1]) or read_part(*arguments)
    )
    return read


def test_a_long_import_is_read_once_and_only_while_its_page_asks(teacher, site, parts_read):
    url = post_form(teacher, "/teach/import", text="1. e4 e5 *\n" * 4 + "1. e5 *").location
    assert ('id="progress"' in teacher.get(url).text, parts_read) == (True, [1, 2])
    assert post_form(teacher, url, confirmed="").location == url
    assert [teacher.post(f"{url}/progress", json={}).json["done"] for _ in range(3)] == [4, 5, 5]
    assert "can&#39;t be played" in teacher.get(f"{url}?lang=en").text
    post_form(teacher, f"{url}?lang=fr", **{"kind-1": "explain", "kind-2": "line"})
    assert re.search('"kind-2">.*?value="line" selected', teacher.get(url).text, re.DOTALL)
    lesson = post_form(teacher, url, confirmed="", **{"kind-2": "line"}).location.rpartition("/")[2]
    assert [step["kind"] for step in draft_of(teacher, lesson)["steps"]] == [
        "explain",
        "line",
        "explain",
        "explain",
    ]
    assert (parts_read, post_form(teacher, url, confirmed="").status_code) == ([1, 2, 3, 4, 5, 2], 404)
    assert (len(rows(site, tables.own_lessons)), rows(site, tables.upload_parts)) == (1, [])


def test_an_import_can_be_read_again_in_another_encoding(teacher):
    file = io.BytesIO("{Hélène joue le roi} 1. e4 *".encode("cp850")), "a.pgn"
    url = post_form(teacher, "/teach/import", file=file, encoding="cp1252").location
    again = post_form(teacher, url, again="", encoding="cp850").location
    lesson = post_form(teacher, again, confirmed="").location.rpartition("/")[2]
    assert draft_of(teacher, lesson)["steps"][0]["text"] == "Hélène joue le roi"


def test_abandoned_imports_are_erased(teacher, site, wait):
    for _ in range(7):
        post_form(teacher, "/teach/import", text="1. e4 *")
        wait(seconds=1)
    assert len(rows(site, tables.uploads)) == 5
    wait(days=2)
    post_form(teacher, "/teach/import", text="1. e4 *")
    assert len(rows(site, tables.uploads)) == 1
