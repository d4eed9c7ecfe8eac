"""Positions as the browser draws them. It holds no rule of chess, so the server works all of it out."""

from typing import NotRequired

import chess
from typing_extensions import TypedDict

from tutor.rules.position import Position
from tutor.rules.referee import judge, legal_moves
from tutor.rules.verdict import Verdict
from tutor.wording.speaker import Speaker
from tutor.wording.verdicts import move_sentence


class Frame(TypedDict):
    # The first field of a FEN.
    placement: str
    # The move that led here, in UCI, and in words for a screen reader.
    move: NotRequired[str]
    spoken: NotRequired[str]
    # The square of a king in check.
    check: NotRequired[str]
    # The legal targets from each square, where dots are shown.
    targets: NotRequired[dict[str, list[str]]]


def frame(position: Position, speaker: Speaker | None = None, *, dots: bool = False) -> Frame:
    """With a speaker, its last move is also put into words."""
    board, shown = position.board, Frame(placement=position.placement)
    if position.last_move:
        shown["move"] = position.last_move.uci()
    for king in chess.scan_forward(board.kings):
        if board.is_attacked_by(not board.color_at(king), king):
            shown.setdefault("check", chess.square_name(king))
    if speaker and (verdict := last_verdict(position)):
        shown["spoken"] = speaker.with_squares.translate(*move_sentence(verdict))
    if dots and (targets := legal_targets(position)):
        shown["targets"] = targets
    return shown


def last_verdict(position: Position) -> Verdict | None:
    """The referee's account of the move that led here."""
    before, move = position.previous, position.last_move
    return judge(before, move) if before and move else None


def legal_targets(position: Position) -> dict[str, list[str]]:
    targets: dict[str, set[str]] = {}
    for move in legal_moves(position):
        targets.setdefault(chess.square_name(move.from_square), set()).add(chess.square_name(move.to_square))
    return {origin: sorted(squares) for origin, squares in targets.items()}
