"""The answers that an `arbiter` step offers, and which of them are true."""

import random

import chess

from tutor.rules.movement import SHAPE_RULES
from tutor.rules.position import Position
from tutor.rules.referee import breaches
from tutor.rules.rule import RULE_ORDER, Claim, Rule, Status
from tutor.rules.status import claims_of, status_of, statuses_of
from tutor.rules.verdict import Verdict

LEGAL = "legal"
REASONS_OFFERED = 3

# Looser names for the same fault. A learner who gives one of them is not wrong.
_ALSO_TRUE = {
    Rule.CASTLE_KING_MOVED: {Rule.CASTLE_RIGHT_LOST},
    Rule.CASTLE_NO_ROOK: {Rule.CASTLE_ROOK_MOVED, Rule.CASTLE_RIGHT_LOST},
    Rule.CASTLE_ROOK_MOVED: {Rule.CASTLE_RIGHT_LOST},
    Rule.CASTLE_RIGHT_LOST: {Rule.CASTLE_KING_MOVED, Rule.CASTLE_ROOK_MOVED},
    Rule.CASTLE_BLOCKED: {Rule.PATH_BLOCKED},
    Rule.CASTLE_INTO_CHECK: {Rule.KING_INTO_CHECK},
    Rule.PAWN_DOUBLE_STEP: {Rule.PAWN_SHAPE},
    Rule.PAWN_BLOCKED: {Rule.PATH_BLOCKED, Rule.PAWN_SHAPE},
    Rule.PAWN_NO_CAPTURE: {Rule.PAWN_SHAPE, Rule.EN_PASSANT_UNAVAILABLE},
    Rule.EN_PASSANT_UNAVAILABLE: {Rule.PAWN_NO_CAPTURE, Rule.PAWN_SHAPE},
    Rule.DOUBLE_CHECK: {Rule.CHECK_UNANSWERED},
    Rule.EN_PASSANT_EXPOSES_KING: {Rule.PINNED},
}
_CASTLING = [
    Rule.CASTLE_KING_MOVED,
    Rule.CASTLE_ROOK_MOVED,
    Rule.CASTLE_BLOCKED,
    Rule.CASTLE_IN_CHECK,
    Rule.CASTLE_THROUGH_CHECK,
    Rule.CASTLE_INTO_CHECK,
]
_NO_MATE: set[str] = {Status.INSUFFICIENT_MATERIAL, Status.DEAD_POSITION}
_BOARD_STATES = [Status.PLAYING, Status.CHECK, Status.CHECKMATE, Status.STALEMATE]


def true_rulings(verdict: Verdict) -> set[str]:
    if verdict.rule is None:
        return {LEGAL}
    broken = {verdict.rule}
    if not verdict.wanted:
        broken |= {breach.rule for breach in breaches(verdict.position, verdict.move, verdict.corner)}
    if Rule.KING_INTO_CHECK in broken and verdict.position.board.is_check():
        broken.add(Rule.CHECK_UNANSWERED)
    return {*broken, *(loose for rule in broken for loose in _ALSO_TRUE.get(rule, ()))}


def offered_rulings(verdict: Verdict) -> list[str]:
    """`legal` and three reasons, of which at most one is true, in the referee's order."""
    true = true_rulings(verdict)
    reasons = [verdict.rule] if verdict.rule else []
    dice = random.Random(f"{verdict.position.fen} {verdict.move}")
    for pool in _plausible(verdict):
        reasons += [rule for rule in dice.sample(pool, len(pool)) if rule not in true and rule not in reasons]
    return [LEGAL, *sorted(reasons[:REASONS_OFFERED], key=RULE_ORDER.__getitem__)]


def _plausible(verdict: Verdict) -> list[list[Rule]]:
    """Reasons to offer, likeliest first. They stay within what a learner at this step has met."""
    last_resort = [[Rule.NOT_YOUR_TURN], [Rule.NO_PIECE], [Rule.KING_CAPTURE], list(Rule)]
    piece_type = None if verdict.wanted else verdict.position.board.piece_type_at(verdict.origin)
    if verdict.corner is not None:
        return [_CASTLING, *last_resort]
    if piece_type is None:
        return [[Rule.PATH_BLOCKED, Rule.OWN_PIECE], *last_resort]
    basics = [SHAPE_RULES[piece_type], Rule.PATH_BLOCKED, Rule.OWN_PIECE]
    if piece_type == chess.KING:
        danger = [Rule.KINGS_ADJACENT, Rule.KING_TAKES_PROTECTED, Rule.KING_INTO_CHECK]
        return [[Rule.KING_SHAPE, *danger], basics, *last_resort]
    about_the_king = [Rule.CHECK_UNANSWERED, Rule.PINNED]
    board = verdict.position.board
    exposed = board.is_check() or board.is_pinned(board.turn, verdict.origin)
    pools = [about_the_king] if exposed or verdict.rule is Rule.EN_PASSANT_EXPOSES_KING else []
    if piece_type == chess.PAWN:
        pools.append([Rule.PAWN_BACKWARD, Rule.PAWN_DOUBLE_STEP, Rule.PAWN_BLOCKED, Rule.PAWN_NO_CAPTURE])
    return [*pools, basics, *last_resort]


def main_state(position: Position) -> Status | Claim:
    """What an arbiter would say first: how the game ended, or else a claim, or else how it stands."""
    status = status_of(position)
    return status if status.ends_game else next(iter(claims_of(position)), status)


def true_states(position: Position) -> set[str]:
    true: set[str] = {status_of(position), *statuses_of(position), *claims_of(position)}
    # Both say that mate is impossible.
    return true | _NO_MATE if true & _NO_MATE else true


def offered_states(position: Position) -> list[str]:
    main, true = main_state(position), true_states(position)
    if main in _BOARD_STATES:
        return [state for state in _BOARD_STATES if state == main or state not in true]
    others = [Status.PLAYING, Status.STALEMATE, Status.INSUFFICIENT_MATERIAL, *Claim, Status.CHECKMATE]
    offered = [main, *[state for state in others if state not in true][:REASONS_OFFERED]]
    return [state for state in (*Status, *Claim) if state in offered]
