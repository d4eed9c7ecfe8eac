"""Whether a composed position could be taken for one from a game."""

import chess

from tutor.engine.material import balance

# In pawns.
_WIDEST_LEAD = 6
# As White has them. A bishop can neither leave its corner nor enter it while both pawns are at home.
_BISHOP_HOMES = {chess.C1: chess.BB_B2 | chess.BB_D2, chess.F1: chess.BB_E2 | chess.BB_G2}
# Castling never leaves a rook in the corner behind its king.
_SHUT_IN = {chess.BB_G1: chess.BB_H1, chess.BB_B1 | chess.BB_C1: chess.BB_A1}
_FIRST_RANKS = chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3


def looks_natural(board: chess.Board) -> bool:
    is_ending = board.occupied.bit_count() <= 10
    return (is_ending or abs(balance(board)) <= _WIDEST_LEAD) and not any(
        _is_odd_for_white(side, is_ending=is_ending) for side in (board, board.mirror())
    )


def _is_odd_for_white(board: chess.Board, *, is_ending: bool) -> bool:
    own = board.occupied_co[chess.WHITE]
    king, pawns = board.kings & own, board.pawns & own
    for home, guards in _BISHOP_HOMES.items():
        square = chess.BB_SQUARES[home]
        shade = chess.BB_DARK_SQUARES if square & chess.BB_DARK_SQUARES else chess.BB_LIGHT_SQUARES
        if pawns & guards == guards and board.bishops & ((own & shade & ~square) | (~own & square)):
            return True
    is_rook_shut_in = any(
        king & squares and board.rooks & own & corner for squares, corner in _SHUT_IN.items()
    )
    is_king_astray = king & ~_FIRST_RANKS and board.queens & ~own and not is_ending
    return bool(is_rook_shut_in or is_king_astray)
