"""Perfect play for king and queen, rook or pawn against a lone king, worked out backward on first use.

A set of positions is one large integer, with bit `4096 * king + 64 * piece + lone king` for each, and
White as the stronger side. Moving one man in every position at once is then a mask and a shift.
"""

import re
from collections.abc import Callable, Iterable
from functools import cache, reduce
from operator import or_

import chess

_KING, _PIECE, _LONE = 4096, 64, 1
_BYTES = 64**3 // 8
_STRAIGHT = ((1, 0), (-1, 0), (0, 1), (0, -1))
_ALL_WAYS = (*_STRAIGHT, (1, 1), (1, -1), (-1, 1), (-1, -1))


def is_known(board: chess.Board) -> bool:
    return board.occupied.bit_count() == 3 and board.kings.bit_count() == 2 and not board.castling_rights


def stronger_side(board: chess.Board) -> chess.Color:
    return bool(board.occupied_co[chess.WHITE] & ~board.kings)


def moves_to_win(board: chess.Board) -> int | None:
    """The stronger side's moves to mate, or with a pawn to a winning promotion. None if it is a draw."""
    if not board.queens | board.rooks | board.pawns:
        return None
    color = stronger_side(board)
    square = chess.lsb(board.occupied & ~board.kings)
    men = (board.king(color), square, board.king(not color))
    flip = 0 if color == chess.WHITE else 56
    index = sum(weight * ((man or 0) ^ flip) for weight, man in zip((_KING, _PIECE, _LONE), men, strict=True))
    layers = _solved(board.piece_type_at(square))[board.turn == color]
    return next((moves for moves, layer in enumerate(layers) if layer[index >> 3] >> (index & 7) & 1), None)


def written_out(piece_type: chess.PieceType) -> str:
    """`moves_to_win` with the lone king to move, as a character each: "0" and up, or a space for none.

    The order is that of the bits. Mirrored, a pawn stands on files a to d, and with another piece the
    king stands in a1-d1-d4; the other positions are left out.
    """
    layers = [int.from_bytes(layer, "little") for layer in _solved(piece_type)[0]]
    found = [" "] * 64**3
    for moves, (layer, before) in enumerate(zip(layers, [0, *layers], strict=False)):
        for bit in re.finditer("1", f"{layer & ~before:b}"[::-1]):
            found[bit.start()] = chr(ord("0") + moves)
    if piece_type == chess.PAWN:
        kings, pieces = list(chess.SQUARES), [square for square in chess.SQUARES if square % 8 < 4]
    else:
        kings, pieces = (
            [square for square in chess.SQUARES if square // 8 <= square % 8 < 4],
            list(chess.SQUARES),
        )
    starts = (_KING * king + _PIECE * piece for king in kings for piece in pieces)
    return "".join("".join(found[start : start + 64]) for start in starts)


@cache
def _solved(piece_type: chess.PieceType) -> tuple[list[bytes], list[bytes]]:
    """For n = 0, 1, …: the positions lost within n with the lone king to move, and those won within n."""
    apart = _where(lambda king, piece: 0 if king == piece else ~_near(king) & ~chess.BB_SQUARES[piece])
    checks = _where(lambda king, piece: _attacks(piece_type, piece, king))
    hanging = _where(lambda king, piece: 0 if _near(king) & chess.BB_SQUARES[piece] else _near(piece))
    valid, promoted = apart, 0
    if piece_type == chess.PAWN:
        valid &= ~_on(_PIECE, chess.BB_BACKRANKS)
        for choice in (chess.QUEEN, chess.ROOK):
            promoted |= int.from_bytes(_solved(choice)[0][-1], "little") & _on(_PIECE, chess.BB_RANK_8)
    calm = valid & ~checks
    not_stalemate = checks | _steps(calm, _LONE, _ALL_WAYS)
    lost: list[int] = []
    won = [0]
    while len(won) < 2 or won[-1] != won[-2]:
        can_escape = _steps(calm & ~won[-1], _LONE, _ALL_WAYS)
        lost.append(promoted | valid & not_stalemate & ~hanging & ~can_escape)
        before = _steps(lost[-1], _KING, _ALL_WAYS) | _piece_came_from(piece_type, lost[-1], apart)
        won.append(calm & before)
    lost_bytes, won_bytes = ([layer.to_bytes(_BYTES, "little") for layer in side] for side in (lost, won))
    return lost_bytes, won_bytes


def _piece_came_from(piece_type: chess.PieceType, positions: int, apart: int) -> int:
    if piece_type == chess.PAWN:
        single = _steps(positions, _PIECE, [(0, -1)]) & apart
        return single | _steps(single & _on(_PIECE, chess.BB_RANK_3), _PIECE, [(0, -1)])
    found = 0
    for way in _ALL_WAYS if piece_type == chess.QUEEN else _STRAIGHT:
        ray = positions
        while ray := _steps(ray, _PIECE, [way]) & apart:
            found |= ray
    return found


def _steps(positions: int, man: int, ways: Iterable[tuple[int, int]]) -> int:
    """The positions in which this man has taken one step, in any of these ways."""

    def step(files: int, ranks: int) -> int:
        movable, shift = positions & _room(man, files, ranks), man * (files + 8 * ranks)
        return movable << shift if shift > 0 else movable >> -shift

    return reduce(or_, (step(*way) for way in ways))


@cache
def _room(man: int, files: int, ranks: int) -> int:
    inside = (sq for sq in chess.SQUARES if 0 <= sq % 8 + files < 8 and 0 <= sq // 8 + ranks < 8)
    return _on(man, int(chess.SquareSet(inside)))


@cache
def _on(man: int, squares: chess.Bitboard) -> int:
    if man == _LONE:
        return _where(lambda king, piece: squares)
    return _where(lambda king, piece: -(squares >> (king if man == _KING else piece) & 1))


def _where(lone_squares: Callable[[chess.Square, chess.Square], int]) -> int:
    rows = (lone_squares(king, piece) & chess.BB_ALL for king in chess.SQUARES for piece in chess.SQUARES)
    return int.from_bytes(b"".join(row.to_bytes(8, "little") for row in rows), "little")


def _near(square: chess.Square) -> chess.Bitboard:
    return chess.BB_KING_ATTACKS[square] | chess.BB_SQUARES[square]


def _attacks(piece_type: chess.PieceType, piece: chess.Square, king: chess.Square) -> chess.Bitboard:
    """Only its own king blocks the piece: the lone king can't hide behind itself."""
    if piece_type == chess.PAWN:
        return chess.BB_PAWN_ATTACKS[chess.WHITE][piece]
    blocker = chess.BB_SQUARES[king]
    lines = [(chess.BB_RANK_ATTACKS, chess.BB_RANK_MASKS), (chess.BB_FILE_ATTACKS, chess.BB_FILE_MASKS)]
    if piece_type == chess.QUEEN:
        lines.append((chess.BB_DIAG_ATTACKS, chess.BB_DIAG_MASKS))
    return reduce(or_, (attacks[piece][masks[piece] & blocker] for attacks, masks in lines))
