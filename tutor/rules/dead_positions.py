"""Pawn walls behind which no check can ever be given (article 5.2.2).

It finds a position only if every pawn is blocked by a pawn, and there is nothing else but kings and bishops.
It never calls a live position dead.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_

import chess

_DIAGONAL_STEPS = [chess.BB_PAWN_ATTACKS[True][at] | chess.BB_PAWN_ATTACKS[False][at] for at in chess.SQUARES]


def is_walled_up(board: chess.Board) -> bool:
    if board.knights | board.rooks | board.queens or not board.pawns or board.kings.bit_count() < 2:
        return False
    white, black = (board.pawns & board.occupied_co[color] for color in (chess.WHITE, chess.BLACK))
    if (
        chess.shift_up(white) | chess.shift_down(black)
    ) & ~board.pawns or board.has_pseudo_legal_en_passant():
        return False
    guarded = {
        color: _one_step(board.pieces_mask(chess.PAWN, color), chess.BB_PAWN_ATTACKS[color])
        for color in chess.COLORS
    }
    if guarded[chess.WHITE] & black:
        return False
    kings = {
        color: _region(
            board.pieces_mask(chess.KING, color),
            chess.BB_KING_ATTACKS,
            board.pieces_mask(chess.PAWN, color) | guarded[not color],
        )
        for color in chess.COLORS
    }
    for color in chess.COLORS:
        prey = board.pieces_mask(chess.PAWN, not color)
        bishops = _region(
            board.pieces_mask(chess.BISHOP, color), _DIAGONAL_STEPS, board.pieces_mask(chess.PAWN, color)
        )
        # A bishop that a pawn can take would let that pawn move.
        if kings[color] & prey or bishops & (prey | guarded[not color] | kings[not color]):
            return False
    return True


def _one_step(squares: chess.Bitboard, steps: Sequence[chess.Bitboard]) -> chess.Bitboard:
    return reduce(or_, (steps[square] for square in chess.scan_forward(squares)), chess.BB_EMPTY)


def _region(start: chess.Bitboard, steps: Sequence[chess.Bitboard], barred: chess.Bitboard) -> chess.Bitboard:
    """Every square that can be reached by such steps, in any number of them."""
    region = frontier = start
    while frontier:
        frontier = _one_step(frontier, steps) & ~barred & ~region
        region |= frontier
    return region
