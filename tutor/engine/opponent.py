"""The computer opponent. An exercise always gets the same reply, so no state has to be kept for it."""

import random
import time
from collections.abc import Hashable
from dataclasses import dataclass, replace
from itertools import islice

import chess

from tutor.caching import shared_cache
from tutor.engine import endings
from tutor.engine.evaluation import evaluate
from tutor.engine.moves import played
from tutor.engine.pool import games_waiting, offload_defence, offload_game
from tutor.engine.search import Search
from tutor.rules.games import CHESS, Variant
from tutor.rules.position import Position, board_key


@dataclass(frozen=True)
class Strength:
    depth: int
    nodes: int
    # The most that chance adds to a move's score, in hundredths of a pawn.
    whim: int = 0
    # The share of its moves that it picks blindly.
    blind: float = 0
    sees_replies: bool = True
    knows_endings: bool = False


LEVELS = {
    1: Strength(depth=1, nodes=1000, whim=60, blind=0.6, sees_replies=False),
    2: Strength(depth=2, nodes=4000, whim=70, blind=0.08),
    3: Strength(depth=12, nodes=12_000, whim=10, knows_endings=True),
}
STUBBORN = Strength(depth=12, nodes=7000, knows_endings=True)
_QUEUE_AT_EASE, _FEWEST_NODES = 2, 1200
_LATE_SECONDS, _GLANCE_NODES = 3, 400
_DRAWN = 1000
_WITH_A_PAWN = 100


def choose_move(
    position: Position, strength: Strength, variant: Variant = CHESS, seed: str = ""
) -> chess.Move:
    """A move for the side to move, which must have one. `seed` varies the play from game to game."""
    recent = islice(position.lineage(), position.board.halfmove_clock + 1)
    seen = frozenset(board_key(earlier.board) for earlier in recent)
    return _remembered(position.fen, seen, strength, variant, seed)


@shared_cache(maxsize=20_000)
def _remembered(
    fen: str, seen: frozenset[Hashable], strength: Strength, variant: Variant, seed: str
) -> chess.Move:
    if strength == STUBBORN:
        return offload_defence(_think, fen, seen, strength, variant, seed)
    return offload_game(
        _think_unless_late, time.time(), fen, seen, hurried(strength, games_waiting()), variant, seed
    )


def hurried(strength: Strength, waiting: float) -> Strength:
    """While many games wait, it thinks less, so that none waits long."""
    nodes = int(strength.nodes * (_QUEUE_AT_EASE / max(waiting, _QUEUE_AT_EASE)) ** 2)
    return replace(strength, nodes=max(nodes, min(strength.nodes, _FEWEST_NODES)))


def _think_unless_late(
    asked_at: float, fen: str, seen: frozenset[Hashable], strength: Strength, variant: Variant, seed: str
) -> chess.Move:
    """On a slow machine even hurried moves add up, so one that has waited long gets only a glance."""
    is_late = time.time() - asked_at > _LATE_SECONDS
    return _think(fen, seen, replace(strength, nodes=_GLANCE_NODES) if is_late else strength, variant, seed)


def _think(
    fen: str, seen: frozenset[Hashable], strength: Strength, variant: Variant, seed: str
) -> chess.Move:
    board, dice = chess.Board(fen), random.Random(seed + fen)
    moves = list(board.legal_moves)
    if strength.knows_endings and endings.is_known(board):
        return _perfect_move(board, moves, seen)
    if dice.random() < strength.blind:
        return dice.choice([move for move in moves if move.promotion in (None, chess.QUEEN)])
    whims = {move: dice.randint(0, strength.whim) for move in moves}
    search = Search(board, variant, seen, strength.nodes)
    return search.best_move(strength.depth, whims, sees_replies=strength.sees_replies)


def _perfect_move(board: chess.Board, moves: list[chess.Move], seen: frozenset[Hashable]) -> chess.Move:
    if endings.stronger_side(board) != board.turn:
        return max(moves, key=lambda move: (_distance(after := played(board, move)), -evaluate(after)))

    def promise(move: chess.Move) -> tuple[int, ...]:
        after = played(board, move)
        if (distance := _distance(after)) < _DRAWN:
            return -distance, -evaluate(after)
        # With no win to force, it plays on: it keeps its pawn, and leaves the defender few safe moves.
        replies = [played(after, reply) for reply in after.legal_moves]
        gives_up = not replies or any(reply.is_insufficient_material() for reply in replies)
        safe_replies = sum(_distance(reply) == _DRAWN for reply in replies)
        return -_DRAWN, not gives_up, board_key(after) not in seen, -evaluate(after) - 30 * safe_replies

    return max(moves, key=promise)


def _distance(board: chess.Board) -> int:
    moves = endings.moves_to_win(board)
    return _DRAWN if moves is None else moves + _WITH_A_PAWN * bool(board.pawns)
