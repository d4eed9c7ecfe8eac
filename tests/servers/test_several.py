"""No state that matters lives in one process."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle
from types import SimpleNamespace

from tests.servers.visitor import MATE, Visitor
from tests.support import MATE_STEP, PASSWORD, TEACHER, rows
from tutor.services.accounts.teachers import Accounts
from tutor.storage import tables
from tutor.storage.database import Database


def test_servers_that_start_together_serve_one_site(start, new_location):
    servers = [start(), start()]
    next_server = cycle(servers).__next__
    learner = Visitor()
    slipped = learner.slip(next_server(), "a").json
    assert learner.slip(next_server(), "a").json == slipped
    assert learner.send(next_server(), MATE, {"answer": ["e1e8"], "run": slipped["run"]}).json["stars"] == 2
    assert learner.send(next_server(), "/api/v1/progress").json == {
        "solved": ["every-kind/either-rook-mates"]
    }

    game = learner.send(next_server(), "/play", {"level": 0}).json["url"]
    for version, move in enumerate(["f3", "e5", "g4", "Qh4"]):
        state = learner.send(next_server(), game, {"version": version, "move": move}).json
    assert state["score"] == "0-1"

    with closing(Database(new_location)) as database:
        Accounts(database).add_or_reset(TEACHER, PASSWORD)
        teacher = Visitor()
        teacher.send(next_server(), "/teach/sign-in", form={"name": TEACHER, "password": PASSWORD})
        lesson = teacher.send(next_server(), "/teach/lessons", form={}).headers["Location"]
        for version, text in enumerate(["النص الأول", "النص الثاني"]):
            document = {"format": 1, "id": "x", "title": "درس", "steps": [MATE_STEP | {"text": text}]}
            teacher.send(next_server(), f"{lesson}/draft", {"document": document, "version": version})
            teacher.send(next_server(), f"{lesson}/publish", {"version": version + 1})
            page = f"/lessons/{lesson.rpartition('/')[2]}/mate"
            assert all(text in learner.send(server, page).text for server in servers)

        guess = {"name": TEACHER, "password": "a wrong guess"}
        statuses = [learner.send(next_server(), "/teach/sign-in", form=guess).status for _ in range(7)]
        assert statuses == [400] * 5 + [429] * 2

        newcomer = Visitor()
        newcomer.send(servers[0], "/")
        with ThreadPoolExecutor(12) as tabs:
            replies = list(tabs.map(lambda tab: newcomer.slip(servers[tab % 2], str(tab // 4)), range(12)))
        (run,) = {reply.json["run"] for reply in replies}
        stored = rows(SimpleNamespace(database=database), tables.runs)
        assert [row.mistakes for row in stored if row.id == run] == [3]
