"""What release 9dabc6c stored, made by running it: its databases, its backups, and what its users hold."""

import json
import shutil
from contextlib import closing
from datetime import datetime

import psycopg
import pytest

from tests.support import FIXTURES, PASSWORD, TEACHER, attempt, post_form, stored
from tutor import clock
from tutor.cli import main
from tutor.services.site import Site
from tutor.storage.connecting import engine_for
from tutor.web import create_app

RELEASED = FIXTURES / "released" / "9dabc6c"
FACTS = json.loads((RELEASED / "facts.json").read_text("utf-8"))


@pytest.fixture(params=["database", "backup-of-sqlite", "backup-of-postgresql"])
def site(request, dialect, new_location, tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_DATABASE_URL", new_location)
    monkeypatch.setattr(clock, "now", lambda: datetime.fromisoformat(FACTS["made_at"]))
    if request.param != "database":
        assert main(["restore", str(RELEASED / f"{request.param}.sqlite3"), "--data", str(tmp_path)]) == 0
    elif dialect == "sqlite":
        shutil.copy(RELEASED / "tutor.sqlite3", new_location.removeprefix("sqlite:///"))
    else:
        with psycopg.connect(new_location) as connection:
            connection.execute((RELEASED / "postgresql.sql").read_text("utf-8"))
    with closing(Site.open(tmp_path)) as site:
        yield site


def holder_of(app, who):
    client = app.test_client()
    client.set_cookie("teacher" if who == "teacher" else "guest", FACTS["cookies"][who])
    return client


def test_it_opens_whole_and_what_its_users_hold_still_works(site, tmp_path):
    engine = engine_for(shutil.copy(RELEASED / "tutor.sqlite3", tmp_path / "as-released"))
    released = stored(engine)
    engine.dispose()
    assert stored(site.database.engine, like=released) == released

    app = create_app(site)
    guest, pupil, teacher = (holder_of(app, who) for who in ("guest", "pupil", "teacher"))
    for who, client in (("guest", guest), ("pupil", pupil)):
        client.get("/")
        assert client.get("/api/v1/progress").json["solved"] == FACTS["solved"][who]
    assert "Zoé" in holder_of(app, "tablet").get("/").text
    assert guest.get("/play").location == FACTS["unfinished_game"]
    assert guest.post(FACTS["unfinished_game"], json={"version": 2, "move": "Nf3"}).json["version"] == 3
    assert "Qh4#" in pupil.get(FACTS["finished_game"] + "/pgn").text

    # An answer that was on its way during the upgrade counts once.
    assert attempt(pupil, "mate", "Re8", lesson=FACTS["lesson"], key="b")["stars"] == 2
    assert len(stored(site.database.engine)["attempts"]) == len(released["attempts"])

    for card in FACTS["cards"]:
        for fields in (card.keys() - {"token"}, ["token"]):
            device = app.test_client()
            assert post_form(device, "/join", **{name: card[name] for name in fields}).status_code == 302
            assert card["name"] in device.get("/").text
    other_phone = app.test_client()
    post_form(other_phone, "/join/code", code=FACTS["carry_code"])
    assert other_phone.get("/api/v1/progress").json["solved"] == FACTS["solved"]["guest"]

    for page in ("", "/lessons", "/assignments", "/live", "/cards", "/settings", "/report.xlsx"):
        assert teacher.get(FACTS["class_url"] + page).status_code == 200
    assert "مسوّدة لم تُنشر" in teacher.get("/teach").text
    assert post_form(app.test_client(), "/teach/sign-in", name=TEACHER, password=PASSWORD).status_code == 302

    post_form(teacher, FACTS["class_url"] + "/pupils", names="جديد", confirmed="")
    assert stored(site.database.engine)["pupils"][-1]["learner_id"] > FACTS["erased_pupil"]
    (group,) = stored(site.database.engine)["classes"]
    assert [row["name"] for row in released["teachers"] if row["id"] == group["creator_id"]] == [TEACHER]
