"""Where "continue" leads, what is extra, and a unit's badge."""

import re

import pytest

from tests.support import attempt

pytestmark = pytest.mark.parametrize("dialect", ["sqlite"])


def finish(client, site, *lessons):
    for lesson in lessons:
        for step in site.course.lesson(lesson).steps.values():
            if not step.extra:
                attempt(client, step.id, *step.solve(), lesson=lesson)


def onward(client, url="/"):
    return re.search(r'class="button primary continue" href="/lessons/([\w-]+)/', client.get(url).text)[1]


def test_a_learner_in_mid_course_is_not_sent_back_to_the_tour(client, site):
    assert onward(client) == "first-rook"
    finish(client, site, "board")
    assert onward(client) == "coordinates"
    attempt(client, "your-first-game", lesson="whole-game-test")
    finish(client, site, "whole-game-test")
    assert onward(client) not in site.course.tour


def test_one_who_took_castling_in_the_old_order_goes_on_to_the_unit_that_moved(client, site):
    finish(client, site, "king-check-mate-test", "castling-why-and-how")
    assert onward(client) == "castling-short-and-long"
    finish(client, site, "castling-test")
    assert onward(client) == onward(client, "/lessons/castling-test") == "four-groups"


def test_what_is_extra_is_passed_over(client, site):
    finish(client, site, "turns-and-aim")
    assert onward(client) == onward(client, "/lessons/turns-and-aim") == "game-and-board-test"
    assert (
        'id="pass-over" href="/lessons/turns-and-aim"'
        in client.get("/lessons/turns-and-aim/crooked-rook").text
    )
    attempt(client, "born-in-india", lesson="history")
    assert onward(client) == "history"


def test_a_badge_asks_for_the_units_test_or_else_all_its_lessons(client, site):
    def badges():
        return client.get("/").text.count("unit land card earned")

    *others, last = (lesson.id for lesson in site.course.units[0].lessons)
    finish(client, site, last)
    assert (badges(), 'id="badge"' in client.get(f"/lessons/{last}").text) == (0, False)
    finish(client, site, *others, "knight-test")
    page = client.get("/lessons/knight-test").text
    assert (badges(), "badges/knight.svg" in page, "/play?game=chess" in page) == (2, True, True)


def test_every_unit_has_a_picture_of_its_own(client):
    pictures = set(re.findall(r'src="([^"]*badges/[^"]*)"', client.get("/").text))
    assert [client.get(url).mimetype for url in pictures] == ["image/svg+xml"] * 12
