"""A term's diagram, and the engine's proof that it shows what it says."""

from collections.abc import Callable
from typing import Annotated

import chess
from pydantic import Field

from tutor.caching import cached_property
from tutor.engine.goals import Goal
from tutor.engine.tactics import uncovered_attacks
from tutor.glossary.wording import Wording
from tutor.rules.fen import parse_fen_strictly
from tutor.rules.fields import Arrows, Moves, SquareName, SquareNames
from tutor.rules.movetext import parse_movetext, play_moves
from tutor.rules.position import Position
from tutor.rules.referee import legal_moves
from tutor.rules.rule import Claim, Rule, Status
from tutor.rules.status import claims_of, statuses_of
from tutor.rules.typed import judge_typed
from tutor.text.reasons import InputError, Reason
from tutor.text.validation import Keyword, Model, one_of

MAX_FRAMES = 8
_MoveTest = Callable[[chess.Board, chess.Move, chess.Board], bool]


def _goal(name: str) -> _MoveTest:
    return lambda before, move, after: Goal(name).is_reached_by(before, move)


def _is_smothered(after: chess.Board) -> bool:
    king = after.king(after.turn)
    return king is not None and not chess.BB_KING_ATTACKS[king] & ~after.occupied_co[after.turn]


def _is_along_back_rank(after: chess.Board) -> bool:
    rank = chess.BB_RANK_1 if after.turn == chess.WHITE else chess.BB_RANK_8
    return bool(after.kings & after.occupied_co[after.turn] & rank and after.checkers_mask() & rank)


_GOALS = ("fork", "pin", "skewer", "castle", "castle-short", "castle-long", "en-passant", "promote", "block")
_MOVE_TESTS: dict[str, _MoveTest] = {name: _goal(name) for name in _GOALS} | {
    "capture": lambda before, move, after: before.is_capture(move),
    "underpromotion": lambda before, move, after: move.promotion not in (None, chess.QUEEN),
    "discovered-attack": lambda before, move, after: bool(uncovered_attacks(before, move)),
    "discovered-check": lambda before, move, after: bool(uncovered_attacks(before, move) & after.kings),
    "double-check": lambda before, move, after: len(after.checkers()) == 2,
    "smothered-mate": lambda before, move, after: after.is_checkmate() and _is_smothered(after),
    "back-rank-mate": lambda before, move, after: after.is_checkmate() and _is_along_back_rank(after),
}
CLAIMS = list(dict.fromkeys([*Status, *Claim, *_MOVE_TESTS, *Rule]))


class Diagram(Model):
    fen: str = chess.STARTING_FEN
    # Moves that lead to the first picture, and moves that each get a picture after it.
    after: Moves = ""
    then: Moves = ""
    # A piece whose legal targets the first picture shows.
    moves_of: SquareName | None = None
    arrows: Arrows = Field(default_factory=list)
    marks: SquareNames = Field(default_factory=list)
    # An illegal move from the last picture. With it, `shows` is the rule that it breaks.
    tried: str = ""
    shows: Annotated[str, Keyword, one_of("shows", CLAIMS)] | None = None
    caption: Wording

    @cached_property
    def positions(self) -> list[Position]:
        start, doubts = parse_fen_strictly(self.fen)
        if doubts:
            raise InputError(doubts[0].code, **doubts[0].details)
        root = parse_movetext(play_moves(start, self.after), self.then)
        return [node.position for node in (root, *root.main_line())]

    @property
    def targets(self) -> list[str]:
        if self.moves_of is None:
            return []
        origin, position = chess.parse_square(self.moves_of), self.positions[0]
        color = position.board.color_at(origin)
        if color is None:
            raise InputError("no-piece-there", square=self.moves_of)
        moves = legal_moves(position.with_turn(color), chess.BB_SQUARES[origin])
        return sorted({chess.square_name(move.to_square) for move in moves})

    def disproof(self) -> Reason | None:
        try:
            if len(self.positions) > MAX_FRAMES:
                return Reason("too-long", key="then", limit=MAX_FRAMES - 1)
            if self.moves_of and not self.targets:
                return Reason("diagram-untrue", claim="moves_of")
            return None if self._is_true() else Reason("diagram-untrue", claim=self.shows or "tried")
        except InputError as error:
            return error.reason

    def _is_true(self) -> bool:
        last = self.positions[-1]
        if self.tried:
            return self.shows is not None and judge_typed(last, self.tried, "en").rule == self.shows
        if self.shows in _MOVE_TESTS:
            before, move = last.previous, last.last_move
            return bool(before and move and _MOVE_TESTS[self.shows](before.board.copy(), move, last.board))
        return self.shows in (None, *statuses_of(last), *claims_of(last))
