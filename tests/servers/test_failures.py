"""What was answered is never lost, and the site comes back by itself."""

import resource
import socket
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from http.client import HTTPException
from itertools import count
from types import SimpleNamespace

from tests.servers.visitor import MATE, Visitor
from tests.support import rows
from tutor.storage import tables
from tutor.storage.database import Database


def stored_keys(location):
    with closing(Database(location)) as database:
        return {row.key for row in rows(SimpleNamespace(database=database), tables.attempts)}


def test_forty_write_at_once_and_a_kill_loses_nothing_that_was_answered(start, new_location):
    server, answered, enough = start(), {}, threading.Event()
    assert server.address

    def keep_answering(pupil):
        visitor = Visitor()
        with suppress(OSError, HTTPException):
            for key in (f"{pupil}-{number}" for number in count()):
                answered[key] = visitor.slip(server, key).status
                if len(answered) >= 400:
                    enough.set()

    with ThreadPoolExecutor(40) as pupils:
        working = pupils.map(keep_answering, range(40))
        enough.wait(60)
        server.process.kill()
        list(working)
    assert (len(answered) >= 400, set(answered.values())) == (True, {200})
    assert answered.keys() <= stored_keys(new_location)


def test_an_outage_gives_a_clear_503_and_ends_by_itself(start, new_location, dialect, request):
    """SQLite's disk fills up, and PostgreSQL is stopped."""
    server, learner = start(stderr=subprocess.PIPE), Visitor()
    assert learner.slip(server, "before").status == 200
    with ExitStack() as outage:
        if dialect == "sqlite":
            limit = server.process.pid, resource.RLIMIT_FSIZE
            outage.callback(resource.prlimit, *limit, resource.prlimit(*limit, (1, resource.RLIM_INFINITY)))
        else:
            postgres = request.getfixturevalue("postgres")
            postgres.stop()
            outage.callback(postgres.start)
            page = learner.send(server, "/")
            assert (page.status, "قاعدة البيانات لا تستجيب" in page.text) == (503, True)
        assert learner.send(server, "/healthz").status == 503
        refused = learner.slip(server, "during")
        assert (refused.status, refused.json["error"]) == (503, "database-unavailable")
        assert learner.send(server, "/api/v1/judge", {"fen": "8/8/8/8/8/8/8/R7", "move": "a1a2"}).json[
            "legal"
        ]
    assert learner.slip(server, "during").status == 200
    assert stored_keys(new_location) == {"before", "during"}
    assert "The database is unavailable" in server.process.stderr.readline()


def test_idle_and_stalled_connections_block_no_learner(start):
    server = start()
    port = int(server.address.rpartition(":")[2])
    stalls = (
        b"",
        b"GET / HTTP/1.1\r\nHost: x\r\n",
        f'POST {MATE} HTTP/1.1\r\nHost: x\r\nContent-Length: 500\r\n\r\n{{"answer"'.encode(),
        b"GET /static/any/site.css HTTP/1.1\r\nHost: x\r\n\r\n",
    )
    with ExitStack() as connections:
        for stall in stalls * 100:
            connections.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(stall)
        assert Visitor().send(server, MATE, {"answer": ["e1e8"]}).json["outcome"] == "solved"
