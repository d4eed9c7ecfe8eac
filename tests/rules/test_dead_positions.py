import random

import chess
import pytest

from tests.support import START
from tutor.rules.articles import article_of
from tutor.rules.dead_positions import is_walled_up
from tutor.rules.fen import parse_fen
from tutor.rules.position import board_key
from tutor.rules.status import status_of
from tutor.rules.typed import judge_typed


@pytest.mark.parametrize(
    ("fen", "status"),
    [
        ("8/4k3/8/p2p2p1/P2P2P1/8/4K3/8 w", "dead-position"),
        ("8/4k3/8/p2p3p/P2P3P/8/4K3/8 w", "playing"),
        ("8/4k3/8/p2p2p1/P2P2P1/8/P3K3/8 w", "playing"),
        ("8/4K3/8/p2p2p1/P2P2P1/8/4k3/8 w", "playing"),
        ("2b5/4k3/8/p1p1p1p1/P1P1P1P1/8/4K3/8 w", "playing"),
        ("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 w", "dead-position"),
        ("4k3/8/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/2B1K3 b - b3", "playing"),
        ("8/4k3/8/p2p2p1/P2P2P1/8/4K3/7N w", "playing"),
    ],
)
def test_a_wall_is_dead_only_if_nothing_gets_past_it(fen, status):
    assert status_of(parse_fen(fen)) == status


def random_wall(dice):
    board, rank = chess.Board(None), dice.randint(2, 4)
    for file in range(8):
        rank = min(max(rank + dice.choice((-1, 0, 0, 1)), 1), 5)
        if dice.random() < 0.7:
            board.set_piece_at(chess.square(file, rank), chess.Piece.from_symbol("P"))
            board.set_piece_at(chess.square(file, rank + 1), chess.Piece.from_symbol("p"))
    for symbol in "Kk" + dice.choice(["", "", "B", "b"]):
        board.set_piece_at(
            dice.choice(list(chess.SquareSet(~board.occupied))), chess.Piece.from_symbol(symbol)
        )
    return board


def test_from_a_wall_that_is_called_dead_python_chess_finds_no_check_and_no_pawn_move():
    dice = random.Random(0)
    walls = [board for _ in range(10_000) if is_walled_up(board := random_wall(dice)) and board.is_valid()]
    assert (len(walls) > 10, any(board.bishops for board in walls)) == (True, True)
    for start in [*walls[:5], next(board for board in walls if board.bishops)]:
        seen, pending = set(), [start]
        while pending:
            board = pending.pop()
            for move in board.legal_moves:
                after = board.copy(stack=False)
                after.push(move)
                if (key := board_key(after)) not in seen:
                    assert (after.pawns, after.is_check()) == (start.pawns, False), start.fen()
                    seen.add(key)
                    pending.append(after)


@pytest.mark.parametrize(
    ("blocker", "move", "article"),
    [
        ("4n3/8", "e2e4", "3.7.2"),
        ("8/4n3", "e2e4", "3.7.2"),
        ("8/4N3", "e2e4", "3.7.2"),
        ("8/4n3", "e2e3", "3.7.1"),
    ],
)
def test_a_blocked_double_step_cites_its_own_article(blocker, move, article):
    verdict = judge_typed(parse_fen(START.replace("8/8/PPPP", f"{blocker}/PPPP")), move)
    assert (verdict.legal, article_of(verdict)) == (False, article)
