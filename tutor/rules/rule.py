"""The rules that a move can break, and the states of a game. Their ids are public."""

from enum import StrEnum


class Rule(StrEnum):
    """In the order in which they are tested."""

    NO_PIECE = "no-piece"
    NOT_YOUR_TURN = "not-your-turn"
    CASTLE_KING_MOVED = "castle-king-moved"
    CASTLE_NO_ROOK = "castle-no-rook"
    CASTLE_ROOK_MOVED = "castle-rook-moved"
    CASTLE_RIGHT_LOST = "castle-right-lost"
    CASTLE_BLOCKED = "castle-blocked"
    CASTLE_IN_CHECK = "castle-in-check"
    CASTLE_THROUGH_CHECK = "castle-through-check"
    CASTLE_INTO_CHECK = "castle-into-check"
    PAWN_BACKWARD = "pawn-backward"
    PAWN_SHAPE = "pawn-shape"
    PAWN_DOUBLE_STEP = "pawn-double-step"
    ROOK_SHAPE = "rook-shape"
    BISHOP_SHAPE = "bishop-shape"
    QUEEN_SHAPE = "queen-shape"
    KNIGHT_SHAPE = "knight-shape"
    KING_SHAPE = "king-shape"
    PATH_BLOCKED = "path-blocked"
    OWN_PIECE = "own-piece"
    PAWN_BLOCKED = "pawn-blocked"
    PAWN_NO_CAPTURE = "pawn-no-capture"
    EN_PASSANT_UNAVAILABLE = "en-passant-unavailable"
    KING_CAPTURE = "king-capture"
    KINGS_ADJACENT = "kings-adjacent"
    KING_TAKES_PROTECTED = "king-takes-protected"
    KING_INTO_CHECK = "king-into-check"
    DOUBLE_CHECK = "double-check"
    CHECK_UNANSWERED = "check-unanswered"
    EN_PASSANT_EXPOSES_KING = "en-passant-exposes-king"
    PINNED = "pinned"
    PROMOTION_MISSING = "promotion-missing"
    PROMOTION_INVALID = "promotion-invalid"


RULE_ORDER = {rule: index for index, rule in enumerate(Rule)}


class Note(StrEnum):
    CAPTURE = "capture"
    EN_PASSANT = "en-passant"
    PROMOTION = "promotion"
    CASTLING = "castling"
    CASTLING_PAST_ATTACK = "castling-past-attack"
    ATTACKER_IS_PINNED = "attacker-is-pinned"
    BEHIND_THE_KING = "behind-the-king"


class Status(StrEnum):
    PLAYING = "playing"
    CHECK = "check"
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    INSUFFICIENT_MATERIAL = "insufficient-material"
    DEAD_POSITION = "dead-position"
    FIVEFOLD_REPETITION = "fivefold-repetition"
    SEVENTY_FIVE_MOVES = "seventy-five-moves"

    @property
    def ends_game(self) -> bool:
        return self not in (Status.PLAYING, Status.CHECK)


class Claim(StrEnum):
    THREEFOLD_REPETITION = "threefold-repetition"
    FIFTY_MOVES = "fifty-moves"
