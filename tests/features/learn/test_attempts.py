"""Attempts, hints and stars, through the API that learners use."""

import dataclasses
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from tests.support import Group, another_tab, attempt, cookie, hint, post_form, rows
from tutor import clock
from tutor.storage.tables import attempts, learners, runs
from tutor.storage.times import in_utc
from tutor.web import create_app

MATE = "either-rook-mates"


def test_a_page_sets_the_cookie_and_the_first_attempt_makes_the_guest(client, site):
    cookie = client.get("/").headers["Set-Cookie"]
    assert "HttpOnly" in cookie
    assert "SameSite=Lax" in cookie
    assert rows(site, learners) == []
    attempt(client, MATE, "Rc8")
    assert len(rows(site, learners)) == 1
    assert client.get("/api/v1/progress").json == {"solved": [f"every-kind/{MATE}"]}


def test_an_attempt_is_stored_with_its_history_and_rule(client, site):
    reply = attempt(client, "went-and-came-back", "0-0", lesson="player")
    [row] = rows(site, attempts)
    assert (row.fen, row.history) == ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "h1g1 a8b8 g1h1 b8a8")
    assert (row.answer, row.move, row.outcome, row.rule) == (["0-0"], "e1g1", "illegal", "castle-rook-moved")
    assert (row.run_id, row.source, row.revision) == (
        reply["run"],
        "lesson",
        site.course.lesson("player").revision,
    )


def test_a_verdict_links_to_the_lesson_that_teaches_its_rule(client):
    assert attempt(client, "may-white-castle", "legal")["lesson"]["id"] == "castling-path"


def test_a_repeated_key_counts_once_even_when_the_retries_race(client, site):
    client.get("/")

    def send(_):
        tab = another_tab(client)
        return attempt(tab, MATE, "e1f2", key="once")

    with ThreadPoolExecutor(8) as pool:
        replies = list(pool.map(send, range(8)))
    assert replies == [replies[0]] * 8
    assert (len(rows(site, attempts)), rows(site, runs)[0].mistakes) == (1, 1)


@pytest.mark.parametrize(
    ("mistakes", "hints", "stars"), [(0, 0, 3), (1, 0, 2), (0, 1, 2), (2, 1, 2), (3, 0, 1), (0, 2, 1)]
)
def test_stars(client, mistakes, hints, stars):
    for _ in range(mistakes):
        attempt(client, MATE, "h3")
    for _ in range(hints):
        hint(client, MATE)
    assert attempt(client, MATE, "Re8")["stars"] == stars


def test_typing_slips_and_a_missing_promotion_piece_cost_nothing(client):
    assert attempt(client, "not-a-queen", "hello")["error"] == "unreadable-move"
    assert attempt(client, "not-a-queen", "f7f8")["rule"] == "promotion-missing"
    assert attempt(client, "not-a-queen", "f8=T", "Th8", letters="fr")["stars"] == 3


def test_a_solved_step_starts_a_new_run_and_the_best_stars_stay(client):
    first = attempt(client, MATE, "Re8")
    attempt(client, MATE, "h3", run=first["run"])
    second = attempt(client, MATE, "Re8")
    assert (second["run"] != first["run"], second["stars"]) == (True, 2)
    assert 'aria-label="3 نجوم"' in client.get("/lessons/every-kind").text


def test_a_shorter_answer_takes_moves_back(client):
    attempt(client, "two-stars", "Ra2", "Ra3")
    assert attempt(client, "two-stars")["fen"].startswith("8/8/8/8/8/8/8/R7")
    assert attempt(client, "two-stars", "Ra6", "Rf6")["stars"] == 3


def test_hints_come_in_stages_and_a_retry_does_not_skip_one(client):
    def ask(key):
        return hint(client, "knight-out", lesson="player", key=key)

    words, again, piece, solution, more = map(ask, "aabcd")
    assert words == again
    assert (words["message"], piece["marks"], solution["arrows"]) == ("أخرِج حصانًا.", ["b1"], ["b1c3"])
    assert (piece["targets"]["b1"], more["stage"]) == (["a3", "c3"], "solution")


def test_every_kind_gives_every_hint(client, site):
    for step in site.course.lesson("every-kind").steps.values():
        given = [hint(client, step.id) for _ in range(len(step.hints) + 2)]
        assert [each["stage"] for each in given[-2:]] == ["piece", "solution"]
        assert all(each["message"] and "%(" not in each["message"] for each in given)


def test_one_guest_can_not_use_anothers_run_or_key(client):
    mine = attempt(client, MATE, "h3", key="k")
    other = client.application.test_client()
    assert attempt(other, MATE, "Re8", run=mine["run"])["error"] == "unknown-run"
    assert attempt(other, MATE, "Re8", key="k")["stars"] == 3


def test_a_forged_cookie_is_a_new_guest(client):
    attempt(client, MATE, "Re8")
    guest = cookie(client, "guest")
    client.set_cookie(guest.key, guest.value.partition(".")[0] + ".forged")
    assert client.get("/api/v1/progress").json == {"solved": []}


def test_past_the_cap_attempts_are_judged_but_not_saved(site):
    app = create_app(dataclasses.replace(site, max_guests=1))
    first, late = app.test_client(), app.test_client()
    attempt(first, MATE, "Re8")
    reply = attempt(late, MATE, "Re8")
    assert (reply["outcome"], reply["saved"], bool(reply["notice"])) == ("solved", False, True)
    assert hint(late, MATE, hints_seen=1)["stage"] == "solution"
    assert "notice" not in attempt(first, MATE, "Re8")
    assert (len(rows(site, learners)), len(rows(site, attempts))) == (1, 2)


def test_a_key_holds_for_one_step_and_outlasts_a_claim(client, site, teacher):
    attempt(client, MATE, "Re8", key="k")
    assert attempt(client, "two-stars", "Rb2", key="k")["outcome"] == "illegal"
    post_form(Group(teacher, "سلمى").sign_in(0, client), "/join/claim")
    assert attempt(client, MATE, "Re8", key="k")["stars"] == 3
    assert len(rows(site, attempts)) == 2


def test_hints_that_overlap_each_count(client, site):
    client.get("/")
    with ThreadPoolExecutor(2) as tabs:
        given = tabs.map(lambda key: hint(another_tab(client), MATE, key=key)["stage"], "ab")
        assert (sorted(given), rows(site, runs)[0].hints) == (["piece", "solution"], 2)


def test_a_late_answer_keeps_its_time_and_its_pupil_and_counts_once(client, site, teacher, wait):
    group = Group(teacher, "سلمى", "عمر")
    author = re.search(r'data-author="(\w+)"', group.sign_in(0, client).get("/").text)[1]
    late = {"id": "a" * 32, "age": 3 * 24 * 3600, "pupil": int(group.ids[0])}
    post_form(client, "/join/out")
    group.sign_in(1, client)
    assert attempt(client, MATE, "Re8", **late, author="a guess")["error"] == "signed-out"
    assert [attempt(client, MATE, "Re8", **late, author=author)["stars"] for _ in range(2)] == [3, 3]
    assert attempt(client, MATE, "Rc8", pupil=0)["outcome"] == "solved"
    pupils, guests = rows(site, attempts)
    assert (pupils.learner_id, clock.now() - in_utc(pupils.created_at)) == (late["pupil"], timedelta(days=3))
    assert str(guests.learner_id) not in group.ids
    assert client.get("/api/v1/progress").json["solved"] == []
