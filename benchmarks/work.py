"""The requests that the benchmarks send."""

import random
import secrets
from collections.abc import Iterator
from functools import cache
from itertools import cycle
from typing import Any

import chess
import chess.pgn

from tutor import paths
from tutor.lessons.course import Course

Request = tuple[str, dict[str, Any] | None]
_POSITIONS = 20_000


@cache
def course() -> Course:
    return Course([paths.COURSE])


def _any_move(board: chess.Board, dice: random.Random) -> str:
    """A piece of the side to move, to a square near it. Most such moves are illegal."""
    origin = dice.choice(list(chess.scan_forward(board.occupied_co[board.turn])))
    near = [square for square in chess.SQUARES if 0 < chess.square_distance(origin, square) < 3]
    return chess.Move(origin, dice.choice(near)).uci()


@cache
def _moves_to_judge() -> list[dict[str, Any]]:
    """Each position of random games once, with a legal move and any move in turn."""
    dice, board = random.Random(0), chess.Board()
    found: list[dict[str, Any]] = []
    while len(found) < _POSITIONS:
        if board.ply() > 80 or not any(board.legal_moves):
            board.reset()
        move = dice.choice(list(board.legal_moves))
        found.append({"fen": board.fen(), "move": move.uci() if len(found) % 2 else _any_move(board, dice)})
        board.push(move)
    return found


def echoes() -> Iterator[Request]:
    return (("/", body) for body in cycle(_moves_to_judge()))


def verdicts() -> Iterator[Request]:
    return (("/api/v1/judge", body) for body in cycle(_moves_to_judge()))


def pages() -> Iterator[Request]:
    steps = [(lesson.id, step_id) for lesson in course().path for step_id in lesson.steps]
    return ((f"/lessons/{lesson_id}/{step_id}", None) for lesson_id, step_id in cycle(steps))


@cache
def _answers() -> list[tuple[str, list[str]]]:
    """Each exercise of the course but the games: a slip where it takes moves, and then the solution."""
    dice, found = random.Random(0), []
    for lesson in course().path:
        for step in (step for step in lesson.exercises if not step.is_played_out):
            path = f"/api/v1/lessons/{lesson.id}/steps/{step.id}/attempts"
            if step.answered_with == "moves":
                found.append((path, [_any_move(step.position.board, dice)]))
            found.append((path, step.solve() or []))
    return found


def attempts(start: int = 0) -> Iterator[Request]:
    answers = _answers()
    start %= len(answers)
    for path, answer in cycle(answers[start:] + answers[:start]):
        yield path, {"answer": answer, "key": secrets.token_hex(8), "lang": "ar", "vowels": False, "you": "m"}


@cache
def games(count: int) -> str:
    """PGN of random games of 80 half-moves, each with a few comments."""
    dice, written = random.Random(0), []
    for number in range(count):
        game = chess.pgn.Game({"Event": "Benchmark", "White": f"Player {number}", "Black": "Another"})
        node: chess.pgn.GameNode = game
        board = chess.Board()
        while board.ply() < 80 and (moves := list(board.legal_moves)):
            board.push(move := dice.choice(moves))
            node = node.add_variation(
                move, comment="A few words on what this move is for." if dice.random() < 0.1 else ""
            )
        written.append(f"{game}\n\n")
    return "".join(written)
