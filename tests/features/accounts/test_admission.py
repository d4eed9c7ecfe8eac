"""How much a learner may store, and which guests make room for others."""

from dataclasses import replace

import pytest

from tests.support import Group, attempt, hint, post_form, rows
from tutor.cli import main
from tutor.storage.tables import attempts, learners
from tutor.web import create_app

MATE = "either-rook-mates"


def test_past_the_hourly_limit_answers_are_judged_and_not_saved(site, wait):
    app = create_app(replace(site, answers_per_hour=3))
    fast, other = app.test_client(), app.test_client()
    replies = [attempt(fast, MATE, "h3") for _ in range(4)]
    assert [reply.get("saved", True) for reply in replies] == [True, True, True, False]
    assert (replies[-1]["outcome"], bool(replies[-1]["notice"])) == ("wrong", True)
    assert hint(fast, MATE)["saved"] is False
    assert fast.post("/play", json={"level": 0}).status_code == 400
    assert "saved" not in attempt(other, MATE, "h3")
    wait(minutes=61)
    assert "saved" not in attempt(fast, MATE, "h3")
    assert len(rows(site, attempts)) == 5


def test_at_the_cap_only_idle_guests_with_no_progress_make_room(site, wait):
    app = create_app(replace(site, max_guests=4))
    solver, player, carrier, idler, first, second = (app.test_client() for _ in range(6))
    attempt(solver, MATE, "Re8")
    game = player.post("/play", json={"level": 0}).json["url"]
    for version, move in enumerate(["e4", "e5"]):
        player.post(game, json={"version": version, "move": move})
    attempt(carrier, MATE, "h3")
    post_form(carrier, "/join/code")
    attempt(idler, MATE, "h3")
    assert attempt(first, MATE, "Re8")["saved"] is False
    wait(days=2)
    assert "saved" not in attempt(first, MATE, "Re8")
    assert attempt(second, MATE, "Re8")["saved"] is False
    assert (solver.get("/api/v1/progress").json["solved"], player.get("/play").location) == (
        [f"every-kind/{MATE}"],
        game,
    )


def test_an_operator_can_erase_the_guests_who_stayed_away(site, app, teacher, wait, monkeypatch, capsys):
    monkeypatch.setenv("TUTOR_DATABASE_URL", site.database.engine.url.render_as_string(False))
    gone, present, pupil = app.test_client(), app.test_client(), Group(teacher, "سلمى").sign_in(0)
    for client in (gone, present, pupil):
        attempt(client, MATE, "Re8")
    wait(days=100)
    attempt(present, MATE, "h3")
    assert main(["guests", "remove", "--idle-days", "90", "--lang", "en"]) == 0
    assert (capsys.readouterr().out, len(rows(site, learners))) == ("Guests erased: 1.\n", 2)
    assert [bool(each.get("/api/v1/progress").json["solved"]) for each in (gone, present, pupil)] == [
        False,
        True,
        True,
    ]
    with pytest.raises(SystemExit):
        main(["guests", "remove", "--idle-days", "0"])
