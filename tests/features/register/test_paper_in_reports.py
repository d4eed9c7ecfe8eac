"""A class with no devices gets the same reports."""

import io

import openpyxl
import pytest

from tests.support import MATE_STEP, Group, own_lesson, post_form, solve
from tutor.services.classes.gradebook import Gradebook, lesson_rows, rule_rows
from tutor.services.classes.rule_map import RuleMap
from tutor.services.register.demo import make_up_register
from tutor.wording.speaker import speaker_for

ENGLISH = speaker_for("en")
STEPS = [
    MATE_STEP | {"id": f"step-{place}", "teaches": [topic]}
    for place, topic in enumerate(["pin"] * 4 + ["rook"])
]


@pytest.fixture
def group(teacher):
    return Group(teacher, "a", "b", "c")


def tallies(group):
    return [tuple(row[:4]) for row in list(rule_rows(group.room, ENGLISH))[1:]]


def unfinished(group):
    room = group.room
    book = Gradebook(room)
    return [[room.labels[each] for each in book.unfinished(task)] for task in book.tasks]


def test_wrong_exercises_count_exactly_and_a_bare_score_only_for_the_main_rule(teacher, group):
    group.mark(own_lesson(teacher, *STEPS), "-5", "1", "5")
    assert tallies(group) == [
        ("a", "The rook's move", 1, 1),
        ("a", "Pinned pieces", 0, 4),
        ("b", "Pinned pieces", 3, 4),
        ("c", "The rook's move", 0, 1),
        ("c", "Pinned pieces", 0, 4),
    ]


def test_the_map_advises_from_the_latest_recent_sheet(group):
    group.mark("castling-path", "2", "2", days_ago=7)
    group.mark("castling-path", "9")
    group.mark("rook", "0", "0", "0", days_ago=40)
    advice = RuleMap(group.room).advice()
    assert ("castle-through-check", [int(group.ids[1])]) in [
        (each.topic, each.learner_ids) for each in advice
    ]
    assert {(each.lesson.id, *each.learner_ids) for each in advice} == {("castling-path", int(group.ids[1]))}


def test_three_quarters_on_paper_finish_homework_until_the_mark_is_removed(group):
    group.post("/assignments", lesson="rook")
    pupil = group.sign_in(0)
    assert 'id="homework"' in pupil.get("/").text
    sheet = group.mark("rook", "6", "5")
    assert (unfinished(group), 'id="homework"' in pupil.get("/").text) == ([["b", "c"]], False)
    assert "Finished: 1 of 3 (on paper: 1)" in group.page("/assignments?lang=en")
    group.write(sheet, "", seen=["6"])
    assert (unfinished(group), 'id="homework"' in pupil.get("/").text) == ([["a", "b", "c"]], True)


@pytest.mark.parametrize(
    ("assignment", "subject", "full_marks"),
    [({"lesson": "rook", "afresh": ""}, "rook", "8"), ({"drills": "pin"}, "drills:pin", "6")],
)
def test_work_that_is_set_afresh_needs_a_new_sheet(wait, group, assignment, subject, full_marks):
    group.mark(subject, full_marks)
    wait(seconds=1)
    group.post("/assignments", **assignment)
    group.mark(subject, "", full_marks, days_ago=3)
    group.write(group.mark(subject), "", "", full_marks)
    assert unfinished(group) == [["a", "b"]]


def test_exports_keep_their_columns_and_add_those_of_paper(teacher, group, site):
    group.post("/assignments", lesson="rook")
    solve(group.sign_in(0), site.course.lesson("rook"))
    before = [list(each(group.room, ENGLISH)) for each in (lesson_rows, rule_rows)]
    group.mark("rook", "4", "7", days_ago=1)
    group.mark("rook", "5", "2")
    assert list(lesson_rows(group.room, ENGLISH)) == [
        [*before[0][0], "القلعة (on paper, out of 8)"],
        ["a", 8, 24, 5],
        ["b", "", "", 7],
        ["c", 0, 0, ""],
    ]
    head, first, _ = rule_rows(group.room, ENGLISH)
    assert (head[:4], first) == (before[1][0], ["a", "The rook's move", 3, 16, 3, 8])
    workbook = openpyxl.load_workbook(io.BytesIO(teacher.get(f"{group.url}/report.xlsx?lang=en").data))
    assert workbook.sheetnames == ["By lesson", "By rule", "Register"]


def test_every_report_says_what_was_on_paper(group):
    group.post("/assignments", lesson="rook")
    group.mark("rook", "-1")
    pupil = f"/pupils/{group.ids[0]}"
    for path, words in {
        "": 'aria-label="On paper"',
        "/lessons": 'aria-label="On paper"',
        "/lessons/rook": "Right on paper, where that is known: 0 of 1",
        pupil: "On paper, ",
        "/parents?in=fr&": "Dont 1 sur papier.",
    }.items():
        assert words in group.page(f"{path}{'' if '?' in path else '?'}lang=en")


def test_marks_outlive_their_lesson(teacher, group):
    group.mark(lesson := own_lesson(teacher, *STEPS), "3")
    post_form(teacher, f"/teach/lessons/{lesson}/delete")
    assert tallies(group) == []
    for path in ("/register", f"/pupils/{group.ids[0]}"):
        assert "A lesson that was deleted" in group.page(f"{path}?lang=en")


def test_the_demos_register_has_attendance_and_marks(group):
    make_up_register(group.room, ENGLISH)
    assert {column.is_attendance for column in group.room.register if column.entries} == {True, False}
