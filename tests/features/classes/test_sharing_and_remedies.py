"""What a class's pages say stays true through wrong answers, shared tablets, stale tabs and second clicks."""

import csv
import io
import re
from datetime import date

import pytest

from tests.features.classes.test_classes import homework, tallies
from tests.support import Group, attempt, hint, own_lesson, post_form, rows, solve, step_at, teacher_client
from tutor.services.classes.assignments import assign
from tutor.storage import tables


@pytest.fixture
def group(teacher):
    return Group(teacher, "سلمى", "عمر", "عمر")


def marks(group):
    text = group.teacher.get(f"{group.url}/lessons.csv?lang=en").data.decode("utf-8-sig")
    return [row[1:] for row in csv.reader(io.StringIO(text))][1:]


def test_a_stale_form_touches_nobody_who_came_later(group, site):
    erased = group.ids[-1]
    group.post(f"/pupils/{erased}/erase")
    group.post("/pupils", names="جديد", confirmed="")
    assert (group.post(f"/pupils/{erased}/erase").status_code, len(group.ids)) == (404, 3)
    group.post("/assignments", lesson="rook")
    withdraw = f"/assignments/{rows(site, tables.assignments)[0].id}/withdraw"
    group.post(withdraw)
    group.post("/assignments", lesson="bishop")
    group.post(withdraw)
    assert [row.lesson_id for row in rows(site, tables.assignments)] == ["bishop"]


def test_a_wrong_answer_that_breaks_no_rule_is_charged_to_the_steps_topic(group, site):
    pupil, course = group.sign_in(0), site.course
    flower = course.lesson("knight-move").step("whole-flower")
    attempt(pupil, flower.id, *flower.solve()[:3], lesson="knight-move")
    attempt(pupil, flower.id, *flower.solve(), lesson="knight-move")
    attempt(pupil, "bouncing-ball", "impossible", lesson="bishop")
    allowed = [
        (lesson, step)
        for lesson in course.path
        for step in lesson.exercises
        if step.kind == "arbiter" and step.solve() == ["legal"] and step.teaches[0].startswith("castle-")
    ]
    for lesson, step in allowed:
        attempt(pupil, step.id, step.options[-1], lesson=lesson.id)
    found = tallies(group)
    assert [(mistakes, chances) for *_, mistakes, chances in found if mistakes != chances] == []
    assert sum(mistakes for *_, mistakes, _ in found) == 2 + len(allowed) > 4
    assert "knight" in {row.topic for row in rows(site, tables.reviews)}
    assert "Impossible" in group.page("/lessons/bishop?lang=en")


def test_a_hint_alone_is_no_chance_and_a_shown_solution_is_a_mistake(group, site):
    pupil, lesson = group.sign_in(0), site.course.lesson("knight-move")
    hint(pupil, "whole-flower", lesson=lesson.id)
    assert tallies(group) == []
    for _ in range(5):
        hint(pupil, "whole-flower", lesson=lesson.id)
    solve(pupil, lesson, lesson.step("whole-flower"))
    assert tallies(group) == [("سلمى", "The knight's move", 1, 1)]


def test_pupils_who_share_a_tablet_finish_together_everywhere(group, site):
    lesson, tablet = site.course.lesson("rook"), group.sign_in(1, group.sign_in(0), sharing="")
    group.post("/assignments", lesson="rook", pupil=group.ids[:2])
    for turn, step in enumerate(lesson.exercises):
        attempt(tablet, step.id, *step.solve(), lesson="rook", pupil=int(group.ids[turn % 2]))
    total = len(lesson.exercises)
    first, second, absent = marks(group)
    assert (first[0], second[0], int(first[1]) + int(second[1])) == (str(total), str(total), 3 * total)
    assert absent == ["", ""]
    for pupil in map(group.sign_in, (0, 1)):
        assert (homework(pupil), "Well done" in pupil.get("/lessons/rook?lang=en").text) == ([], True)
        assert 'href="/lessons/rook">' in pupil.get("/").text


def test_the_days_practice_is_not_passed_to_a_partner(group, site):
    tablet = group.sign_in(1, group.sign_in(0), sharing="")
    solve(tablet, site.course.lesson("rook"))
    url = re.search(r'href="(/lessons/@day[^"]+)"', tablet.get("/practice").text)[1]
    assert (
        'form="pass"' in tablet.get("/lessons/rook/first-star").text,
        'form="pass"' in tablet.get(url).text,
    ) == (True, False)
    day, step = step_at(site, url)
    solve(tablet, day, step)
    assert len([row for row in rows(site, tables.runs) if row.lesson_id == day.id]) == 1


def test_a_friends_card_joins_whoever_is_signed_in(group):
    assert re.findall(r'name="sharing"( checked)?', group.sign_in(0).get("/join").text) == [" checked"] * 2


def test_a_guests_work_is_offered_to_the_next_pupil_alone(group, client):
    attempt(client, "either-rook-mates", "Re8")
    offered = []
    for index in (0, 1, 0):
        group.sign_in(index, client)
        offered.append(client.get("/join/claim").status_code == 200)
        if not offered[-1]:
            post_form(client, "/join/claim")
        assert client.get("/api/v1/progress").json["solved"] == []
        post_form(client, "/join/out")
    attempt(client, "either-rook-mates", "Re8")
    assert (offered, group.sign_in(2, client).get("/join/claim").status_code) == ([True, False, False], 200)


def test_a_remedy_shows_that_it_was_used_and_a_second_click_undoes_nothing(group, site, wait):
    pupil, lesson = group.sign_in(0), site.course.lesson_teaching("knight")
    for _ in range(12):
        attempt(pupil, "whole-flower", "a1", lesson="knight-move")
        attempt(
            pupil,
            "whole-flower",
            *site.course.lesson("knight-move").step("whole-flower").solve(),
            lesson="knight-move",
        )
    remedy = {"lesson": lesson.id, "afresh": "", "pupil": group.ids[0]}
    wait(minutes=1)
    group.post("/assignments", **remedy)
    assert ("Assign them" in (page := group.page("?lang=en")), "is assigned" in page) == (False, True)
    wait(minutes=5)
    solve(pupil, lesson)
    wait(minutes=5)
    group.post("/assignments", **remedy)
    assert homework(pupil) == []
    for _ in range(2):
        group.post("/assignments", drills="knight", pupil=group.ids[0])
    (drills,) = homework(pupil)
    solve(pupil, step_at(site, f"{drills}/1")[0])
    group.post("/assignments", drills="knight", pupil=group.ids[0])
    assert len(homework(pupil)) == 1


def test_everyone_is_sent_there_once_however_late_they_come(group, wait):
    def pulse(pupil, **place):
        return pupil.post("/join/pulse", json=place).json["url"]

    early, there = group.sign_in(0), "/lessons/fork/king-and-rook"
    group.post("/live", lesson="fork", step=2)
    assert [pulse(early, lesson="rook", step="first-star") for _ in range(2)] == [there] * 2
    assert [pulse(early, lesson="fork", step="king-and-rook"), pulse(early)] == [None] * 2
    wait(minutes=20)
    assert pulse(group.sign_in(1)) == there
    wait(days=1)
    assert pulse(group.sign_in(2)) is None
    assert re.search('data-lesson="fork".*name="step" value="2"', group.page("/live"), re.DOTALL)


def test_the_live_view_names_practice(group, site):
    pupil = group.sign_in(0)
    drills, step = step_at(site, pupil.get("/practice/drills/rook").location)
    pupil.post("/join/pulse", json={"lesson": drills.id, "step": step.id})
    assert "Drills: The rook" in group.page("/live?lang=en")


def test_a_co_teacher_cannot_remove_the_teacher_who_started_the_class(group, app, site):
    colleague = teacher_client(app, "Karim")
    group.post("/settings", colleague="Karim")
    creator, other = (row.id for row in rows(site, tables.teachers))
    assert post_form(colleague, f"{group.url}/settings", leaver=creator).status_code == 400
    group.post("/settings", leaver=other)
    assert [each.get(group.url).status_code for each in (group.teacher, colleague)] == [200, 404]


def test_an_archived_class_says_so_and_takes_nothing_new(group, client, teacher):
    card, lesson = group.cards[0], own_lesson(teacher)
    group.post("/settings", archived="yes")
    for fields in ({"token": card["token"]}, {key: card[key] for key in ("code", "name", "pin")}):
        assert "Your class is closed" in post_form(client, "/join?lang=en", **fields).text
    tries = {
        "/assignments": {"lesson": lesson},
        "/live": {"lesson": "rook", "step": 1},
        "/pupils": {"names": "x", "confirmed": ""},
    }
    assert {
        "is archived" in group.post(f"{path}?lang=en", **fields).text for path, fields in tries.items()
    } == {True}


def test_a_bad_rename_stays_on_the_pupils_page(group):
    page = group.post(f"/pupils/{group.ids[0]}", name="?!")
    assert (page.status_code, 'value="?!"' in page.text, 'role="alert">' in page.text) == (400, True, True)


def test_namesakes_cards_are_numbered_and_the_number_may_be_typed(group, client):
    card = group.cards[2]
    assert card["name"] == "عمر (2)"
    assert (
        post_form(client, "/join", **{key: card[key] for key in ("code", "name", "pin")}).status_code == 302
    )


def test_a_carry_code_is_easy_to_find_and_outlasts_a_reload(client):
    def code(page):
        return re.search(r'id="code"[^>]*>([\d ]+)', page.text)[1]

    attempt(client, "either-rook-mates", "Re8")
    assert 'href="/join/code"' in client.get("/").text
    first = code(post_form(client, "/join/code", first=1))
    assert code(post_form(client, "/join/code", first=1)) == code(client.get("/join/code")) == first
    assert code(client.get(post_form(client, "/join/code", replace=1).location)) != first


def test_a_pupils_home_page_follows_each_change_to_the_homework(teacher, site):
    group = Group(teacher, "ليلى")
    pupil = group.sign_in(0)

    def homework():
        return pupil.get("/?lang=en").text.partition('id="homework"')[2].partition("</section>")[0]

    assert homework() == ""
    group.post("/assignments", lesson="rook")
    assert "/lessons/rook/" in homework()
    assign(group.room, ["rook"], date(2099, 3, 14))
    assert "14 March" in homework()
    group.post(f"/assignments/{rows(site, tables.assignments)[0].id}/withdraw")
    assert homework() == ""
