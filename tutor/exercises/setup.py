"""`setup`: the learner places pieces."""

from collections.abc import Iterator
from typing import ClassVar

import chess

from tutor.caching import cached_property
from tutor.exercises.answer_key import Accepted
from tutor.exercises.judgement import Answer, Hint, Judgement, Outcome, wrong
from tutor.exercises.portable import Portable
from tutor.exercises.step import Fault, Input, Step, fault_in
from tutor.rules.fen import MAX_FEN_LENGTH, parse_fen, parse_placement
from tutor.rules.position import Placed
from tutor.text.folding import plain
from tutor.text.reasons import InputError, Reason


class SetupStep(Step):
    answered_with: ClassVar[Input] = "pieces"
    shows_turn: ClassVar[bool] = False

    target: str

    @cached_property
    def _wanted(self) -> dict[chess.Square, chess.Piece]:
        return parse_fen(self.target).board.piece_map()

    @property
    def bottom_color(self) -> chess.Color:
        return self.orientation != "black"

    @property
    def palette(self) -> list[chess.Piece]:
        """The pieces that are missing from their squares at the start."""
        missing = {piece for sq, piece in self._wanted.items() if self.position.board.piece_at(sq) != piece}
        return sorted(missing, key=lambda piece: (not piece.color, -piece.piece_type))

    def _judge(self, answer: Answer) -> Judgement:
        if len(answer.items) != 1:
            raise InputError("bad-answer.placement")
        placed = self._placed(answer)
        for square, piece in sorted(placed.items()):
            if self._wanted.get(square) != piece:
                name, wanted = chess.square_name(square), self._wanted.get(square)
                same_type = wanted is not None and wanted.piece_type == piece.piece_type
                code = "wrong.other-colour" if same_type else "wrong.misplaced"
                return wrong(Reason(code, piece=Placed(piece.piece_type), square=name), marks=[name])
        if missing := sorted(self._wanted.keys() - placed.keys()):
            name = chess.square_name(missing[0])
            return wrong(Reason("wrong.pieces-missing", count=len(missing), square=name), marks=[name])
        return Judgement(Outcome.SOLVED, [Reason("solved")])

    def _placed(self, answer: Answer) -> dict[chess.Square, chess.Piece]:
        if not answer.items:
            return self.position.board.piece_map()
        return parse_placement(plain(answer.items[0][:MAX_FEN_LENGTH]).partition(" ")[0]).piece_map()

    def solve(self) -> list[str]:
        return [parse_fen(self.target).board.board_fen()]

    def nudge(self, answer: Answer) -> Hint:
        placed = self._placed(answer)
        for square, piece in sorted(self._wanted.items()):
            if placed.get(square) != piece:
                name = chess.square_name(square)
                return Hint(Reason("hint.place", piece=Placed(piece.piece_type), square=name), marks=[name])
        return self.reveal(answer)

    def reveal(self, answer: Answer) -> Hint:
        return Hint(Reason("hint.placement"), placement=self.solve()[0])

    def accepted(self) -> Accepted:
        return Accepted(fen=self.target)

    def portable(self) -> Portable:
        facts = {
            "start": self.position.placement,
            "target": self.solve()[0],
            "solved": self.judge(Answer(self.solve())),
            "reveal": self.reveal(Answer()),
        }
        return Portable("pieces", facts)

    def _own_faults(self) -> Iterator[Fault]:
        if faults := fault_in("target", lambda: self._wanted):
            yield from faults
        elif self._wanted == self.position.board.piece_map():
            yield ("target",), Reason("already-met")
