"""Games, through the routes that the page uses."""

import io
from concurrent.futures import ThreadPoolExecutor

import chess.pgn
import pytest

from tests.support import another_tab, rows
from tutor.storage.tables import attempts, games


class Seat:
    def __init__(self, client, **options):
        self.client, self.version = client, 0
        self.url = client.post("/play", json=options).json["url"]

    def act(self, **fields):
        reply = self.client.post(self.url, json={"version": self.version, "lang": "en", **fields}).json
        self.version = reply.get("version", self.version)
        return reply

    def play(self, moves):
        return [self.act(move=move) for move in moves.split()][-1]

    def record(self):
        return chess.pgn.read_game(io.StringIO(self.client.get(f"{self.url}/pgn").text))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_computer_replies_and_take_back_undoes_both_moves(client, level):
    seat = Seat(client, level=level)
    assert len(seat.play("e4")["moves"]) == 2
    assert seat.act(action="take-back")["moves"] == []


def test_the_computer_opens_as_white_and_that_move_stays(client):
    reply = Seat(client, side="black").act(action="take-back")
    assert (len(reply["moves"]), reply["side"], reply["can_take_back"]) == (1, "b", False)


def test_an_illegal_try_is_explained_and_stored_under_its_rule(client, site):
    reply = Seat(client).play("O-O")
    assert (reply["outcome"], reply["rule"], reply["lesson"]["id"]) == (
        "illegal",
        "castle-blocked",
        "castling-clear-way",
    )
    assert [(row.source, row.rule) for row in rows(site, attempts)] == [("game", "castle-blocked")]
    assert client.get("/api/v1/progress").json == {"solved": []}


@pytest.mark.parametrize(
    ("options", "moves", "action", "score", "words"),
    [
        ({}, "f3 e5 g4 Qh4", None, "0-1", "Checkmate! The king is attacked by the queen on h4"),
        ({"fen": "7k/8/8/6Q1/8/8/8/K7 w"}, "Qg6", None, "1/2-1/2", "Stalemate"),
        ({"fen": "7k/8/8/8/8/8/1q6/K7 w"}, "Kxb2", None, "1/2-1/2", "can never give checkmate"),
        ({}, "Nf3 Nf6 Ng1 Ng8 " * 4, None, "1/2-1/2", "five times"),
        ({}, "Nf3 Nf6 Ng1 Ng8 " * 2, "claim", "1/2-1/2", "three times"),
        ({"fen": "7k/8/8/8/8/8/8/KR6 w - - 99 80"}, "b1b2", "claim", "1/2-1/2", "50 moves"),
        ({"fen": "7k/8/8/8/8/8/8/KR6 w - - 149 80"}, "b1b2", None, "1/2-1/2", "75 moves"),
        ({}, "e4", "claim", None, "no draw to claim"),
        ({}, "e4", "resign", "1-0", "Black has resigned"),
        ({"fen": "7k/8/8/8/8/8/8/KR6 b"}, "Kg8", "resign", "1/2-1/2", "could never give checkmate"),
        ({"fen": "7k/8/8/8/8/8/n7/KR6 b"}, "Kg8", "resign", "0-1", "White has resigned"),
        ({}, "e4", "agree", None, "only after each player"),
        ({}, "e4 e5", "agree", "1/2-1/2", "agreed"),
        ({"fen": "8/4k3/8/p2p2p1/P2P4/6P1/4K3/8 w"}, "g4", None, "1/2-1/2", "pawns are locked"),
        ({"game": "pawn-war"}, "a4 b5 axb5 h6 b6 h5 bxa7 h4 a8=Q", None, "1-0", "last rank"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_every_ending_is_explained(client, options, moves, action, score, words):
    seat = Seat(client, level=0, **options)
    reply = seat.play(moves)
    reply = seat.act(action=action) if action else reply
    assert reply["score"] == score
    assert words in reply["message"]
    record = seat.record()
    assert (record.errors, record.headers["Result"]) == ([], score or "*")
    assert record.end().board().board_fen() == reply["board"]["placement"]


def test_a_draw_reached_on_ones_own_move_can_be_claimed_after_the_computers_reply(client):
    seat = Seat(client, level=3, fen="7k/p7/8/8/8/8/8/K7 w - - 99 80")
    seat.play("Kb1")
    reply = seat.act(action="claim")
    assert (reply["score"], len(reply["moves"])) == ("1/2-1/2", 1)


def test_a_finished_game_takes_no_move_until_the_end_is_taken_back(client):
    seat = Seat(client, level=0)
    seat.act(action="resign")
    assert seat.play("e4")["moves"] == []
    seat.act(action="take-back")
    assert len(seat.play("e4")["moves"]) == 1


def test_racing_retries_play_once_and_a_stale_tab_catches_up(client, site):
    seat = Seat(client, level=2)

    def send(key):
        tab = another_tab(client)
        return tab.post(seat.url, json={"version": 0, "move": "e4", "key": key, "lang": "en"}).json

    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(send, "kkkk"))
    assert replies == [replies[0]] * 4
    assert "another window" in send("other")["message"]
    assert len(rows(site, games)[0].moves.split()) == 2


def test_play_resumes_an_unfinished_game_for_its_owner_alone(client):
    seat = Seat(client)
    assert client.get("/play").location == seat.url
    assert client.get("/play?game=pawn-war").status_code == 200
    other = client.application.test_client()
    tries = other.get(seat.url), other.get(f"{seat.url}/pgn"), other.post(seat.url, json={"version": 0})
    assert [response.status_code for response in tries] == [404, 404, 404]
    seat.act(action="resign")
    assert client.get("/play").status_code == 200


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"fen": ""}, "bad-fen"),
        ({"fen": "8/8/8/8/8/8/8/R7"}, "bad-game"),
        ({"fen": "7k/8/6Q1/8/8/8/8/K7 b"}, "bad-game"),
        ({"game": "draughts"}, "bad-request"),
        ({"level": 9}, "bad-request"),
    ],
)
def test_a_game_that_can_not_start(client, options, error):
    response = client.post("/play", json=options)
    assert (response.status_code, response.json["error"]) == (400, error)


def test_every_unfinished_game_can_be_reached_after_another_has_ended(client, wait):
    games_begun = []
    for _ in range(3):
        games_begun.append(Seat(client, level=0))
        wait(minutes=1)
    first, second, ended = games_begun
    ended.act(action="resign")
    lobby = client.get("/play?game=chess").text
    assert (client.get("/play").location, first.url in lobby, ended.url in lobby) == (second.url, True, False)


def test_a_repeated_start_makes_one_game(client, site):
    client.get("/")
    urls = [client.post("/play", json={"level": 1, "side": "black", "key": key}).json["url"] for key in "aab"]
    assert (urls[0] == urls[1] != urls[2], len(rows(site, games))) == (True, 2)
