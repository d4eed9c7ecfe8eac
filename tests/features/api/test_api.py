import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import START, TWO_BISHOPS

JUDGE = "/api/v1/judge"
ATTEMPTS = "/api/v1/lessons/every-kind/steps/two-stars/attempts"


def test_an_illegal_move(client):
    assert client.post(JUDGE, json={"fen": TWO_BISHOPS, "move": "O-O", "lang": "en", "other": 1}).json == {
        "legal": False,
        "rule": "castle-through-check",
        "by": ["d3"],
        "notes": [],
        "message": "Castling is not allowed now: the king would cross f1, "
        "which is attacked by the bishop on d3.",
        "article": "3.8.2.2",
    }


def test_a_legal_move_with_why_it_is_not_mate(client):
    reply = client.post(JUDGE, json={"fen": START, "after": "e4 f5", "move": "Dh5", "letters": None}).json
    assert (reply["uci"], reply["san"], reply["status"], reply["claims"]) == ("d1h5", "Qh5+", "check", [])
    assert reply["escapes"] == {"block": ["g7g6"]}


@pytest.mark.parametrize(
    ("url", "body", "status", "error"),
    [
        (JUDGE, {"fen": "8/8", "move": "e4"}, 400, "bad-fen"),
        (JUDGE, {"fen": "4k3/8/8/8/8/8/8/K3R3 w", "move": "e1e8"}, 400, "impossible-position"),
        (JUDGE, {"fen": START}, 400, "bad-request"),
        (JUDGE, {"fen": START, "move": 4}, 400, "bad-request"),
        (JUDGE, {"fen": START, "move": "\ud800"}, 400, "bad-request"),
        (JUDGE, {"fen": START, "move": "e4", "lang": "../de"}, 400, "bad-request"),
        (JUDGE, {"fen": START, "move": "e4", "after": "e5"}, 400, "bad-moves"),
        (JUDGE, {"fen": START, "move": "e4", "after": "g1f3 g8f6 f3g1 f6g8 " * 2500}, 400, "too-many-moves"),
        (JUDGE, b'{"fen": ', 400, "bad-json"),
        (JUDGE, b"\xff\xfe\xfd", 400, "bad-json"),
        (JUDGE, b"[]", 400, "bad-json"),
        (JUDGE, b"[" * 90_000, 400, "bad-json"),
        (JUDGE, b'{"fen": ' + b"9" * 9000 + b"}", 400, "bad-json"),
        (JUDGE, b" " * 10_000_000, 413, "too-large"),
        (ATTEMPTS, {}, 400, "bad-request"),
        (ATTEMPTS, {"answer": "a1a6"}, 400, "bad-request"),
        (ATTEMPTS, {"answer": ["a1a2", "a2a1"] * 5000}, 400, "bad-request"),
        (ATTEMPTS, {"answer": [], "key": "a\0"}, 400, "bad-request"),
        (ATTEMPTS, {"answer": [], "run": "nobody's"}, 404, "unknown-run"),
        ("/api/v1/lessons/none/steps/none/attempts", {"answer": []}, 404, "not-found"),
        ("/api/v1/lessons/every-kind/steps/none/hints", {}, 404, "not-found"),
        ("/api/v1/progress", {}, 405, "wrong-method"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_input_gets_a_clear_error(client, url, body, status, error):
    data = body if isinstance(body, bytes) else json.dumps(body)
    response = client.post(url, data=data, content_type="application/json")
    assert (response.status_code, response.json["error"]) == (status, error)
    assert "%(" not in response.json["message"]


def test_an_error_is_told_in_the_requests_language(client):
    assert "“move” is missing" in client.post(JUDGE, json={"fen": START, "lang": "en"}).json["message"]


def test_only_json_from_this_site_is_taken(client):
    body = {"answer": []}
    assert client.post(ATTEMPTS, data=json.dumps(body), content_type="text/plain").status_code == 415
    for origin, status in (("http://elsewhere.example", 403), ("null", 403), ("http://localhost", 200)):
        assert client.post(ATTEMPTS, json=body, headers={"Origin": origin}).status_code == status


def test_a_site_whose_database_answers_is_healthy(client):
    assert client.get("/healthz").json == {"status": "ok"}


ITEMS = st.sampled_from(["a1a6", "f7f8", "Nd6", "impossible", "legal", "white", "c2", "rook:major-piece", ""])


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), st.sampled_from(["attempts", "hints"]), st.lists(ITEMS | st.text(max_size=5), max_size=3))
def test_no_answer_breaks_any_kind(client, site, data, route, answer):
    step = data.draw(st.sampled_from(list(site.course.lesson("every-kind").steps)))
    response = client.post(f"/api/v1/lessons/every-kind/steps/{step}/{route}", json={"answer": answer})
    assert response.status_code in (200, 400)
    assert response.json["message"]
