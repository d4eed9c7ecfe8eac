"""How a game stands, and why a check is or isn't mate."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from itertools import islice

import chess

from tutor.rules.dead_positions import is_walled_up
from tutor.rules.king_safety import attackers_after_step
from tutor.rules.movement import captured_square
from tutor.rules.position import Position, board_key
from tutor.rules.referee import legal_moves
from tutor.rules.rule import Claim, Status


class Escape(StrEnum):
    FLEE = "flee"
    CAPTURE = "capture"
    BLOCK = "block"


# A verdict's sentence, article and reply each ask about the same position.
@lru_cache(maxsize=64)
def status_of(position: Position) -> Status:
    return next(statuses_of(position), Status.PLAYING)


def statuses_of(position: Position) -> Iterator[Status]:
    """All that is true of the position: mate first, then the draws, then check. A drill never draws."""
    board = position.board
    in_check = board.is_check()
    likeliest = board.kings if in_check else board.knights | board.pawns
    stuck = not (any(legal_moves(position, likeliest)) or any(legal_moves(position, ~likeliest)))
    if in_check and stuck:
        yield Status.CHECKMATE
        return
    if not position.is_drill:
        if stuck:
            yield Status.STALEMATE
        if board.is_insufficient_material():
            yield Status.INSUFFICIENT_MATERIAL
        if is_walled_up(board):
            yield Status.DEAD_POSITION
        if repetitions(position) >= 5:
            yield Status.FIVEFOLD_REPETITION
        if board.halfmove_clock >= 150:
            yield Status.SEVENTY_FIVE_MOVES
    if in_check:
        yield Status.CHECK


def claims_of(position: Position) -> list[Claim]:
    """The draws that may be claimed here. Mate and stalemate leave nothing to claim."""
    if position.is_drill:
        return []
    claims = []
    if repetitions(position) >= 3:
        claims.append(Claim.THREEFOLD_REPETITION)
    if position.board.halfmove_clock >= 100 and any(legal_moves(position)):
        claims.append(Claim.FIFTY_MOVES)
    return claims


def repetitions(position: Position) -> int:
    """How often this position has stood on the board, this time included."""
    key = board_key(position.board)
    since_capture_or_pawn_move = islice(position.lineage(), position.board.halfmove_clock + 1)
    return sum(board_key(earlier.board) == key for earlier in since_capture_or_pawn_move)


def escape_kind(board: chess.Board, move: chess.Move) -> Escape:
    """How a legal move answers the check on this board."""
    captured = captured_square(board, move)
    if captured is not None and board.checkers_mask() & chess.BB_SQUARES[captured]:
        return Escape.CAPTURE
    return Escape.FLEE if move.from_square == board.king(board.turn) else Escape.BLOCK


def escapes(position: Position) -> dict[Escape, list[chess.Move]]:
    """Why is this not mate? The legal answers to the check, by kind."""
    found: dict[Escape, list[chess.Move]] = {}
    for move in legal_moves(position):
        found.setdefault(escape_kind(position.board, move), []).append(move)
    return found


def covered_squares(position: Position) -> dict[chess.Square, chess.Bitboard]:
    """Why is this mate? Who covers the king's square, and each one beside it that its army leaves free."""
    board = position.board
    king = board.king(board.turn)
    if king is None:
        return {}
    around = chess.BB_KING_ATTACKS[king] & ~board.occupied_co[board.turn]
    cover = {sq: attackers_after_step(board, king, sq) for sq in (king, *chess.scan_forward(around))}
    return {square: attackers for square, attackers in cover.items() if attackers}
