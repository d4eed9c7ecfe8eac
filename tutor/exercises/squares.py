"""`squares`: the learner selects squares."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, ClassVar

import chess
from pydantic import Field

from tutor.caching import cached_property
from tutor.exercises.answer_key import Accepted
from tutor.exercises.finds import Find, parse_find
from tutor.exercises.judgement import Answer, Hint, Judgement, Outcome, wrong
from tutor.exercises.portable import Portable
from tutor.exercises.step import Fault, Input, Step, fault_in
from tutor.rules.fields import square_in
from tutor.rules.position import square_names
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.text.validation import Words


class SquaresStep(Step):
    answered_with: ClassVar[Input] = "squares"

    find: Annotated[list[str], Words, Field(min_length=1)]

    @cached_property
    def _find(self) -> Find:
        return parse_find(self.position, self.find)

    def _judge(self, answer: Answer) -> Judgement:
        wanted, chosen = self._find.squares, _chosen(answer)
        if extra := chosen & ~wanted:
            square = chess.lsb(extra)
            return replace(self._find.why_not(square), flagged=[chess.square_name(square)])
        if missed := wanted & ~chosen:
            square = chess.lsb(missed)
            reason = Reason(
                "wrong.missed-squares", count=missed.bit_count(), square=chess.square_name(square)
            )
            return wrong(reason, marks=[chess.square_name(square)], arrows=self._find.arrows_for(square))
        return Judgement(Outcome.SOLVED, [Reason("solved")])

    def solve(self) -> list[str]:
        return square_names(self._find.squares)

    def nudge(self, answer: Answer) -> Hint:
        wanted = self._find.squares
        if wanted.bit_count() == 1:
            square = chess.lsb(wanted)
            file = chess.FILE_NAMES[chess.square_file(square)]
            return Hint(Reason("hint.file", file=file), marks=square_names(chess.BB_FILES[square % 8]))
        name = square_names(wanted & ~_chosen(answer) or wanted)[0]
        return Hint(Reason("hint.one-square", count=wanted.bit_count(), square=name), marks=[name])

    def reveal(self, answer: Answer) -> Hint:
        return Hint(Reason("hint.squares", squares=self.solve()), marks=self.solve())

    def accepted(self) -> Accepted:
        return Accepted([Reason("accepts.squares", squares=self.solve())], marks=self.solve())

    def portable(self) -> Portable:
        wanted = self.solve()
        facts = {
            "wanted": {name: self._find.arrows_for(chess.parse_square(name)) for name in wanted},
            "unwanted": {
                name: self.judge(Answer([name])) for name in chess.SQUARE_NAMES if name not in wanted
            },
            "solved": self.judge(Answer(wanted)),
            "nudges": [(name, self.nudge(Answer(wanted[:place]))) for place, name in enumerate(wanted)],
            "reveal": self.reveal(Answer()),
        }
        return Portable("squares", facts)

    def _own_faults(self) -> Iterator[Fault]:
        if faults := fault_in("find", lambda: self._find):
            yield from faults
        elif not self._find.squares:
            yield ("find",), Reason("nothing-to-select")


def _chosen(answer: Answer) -> chess.Bitboard:
    chosen = chess.BB_EMPTY
    for text in answer.items:
        square = square_in(text)
        if square is None:
            raise InputError("bad-answer.square", value=excerpt(text))
        chosen |= chess.BB_SQUARES[square]
    return chosen
