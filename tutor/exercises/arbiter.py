"""`arbiter`: the learner rules on a move, or on a position."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, ClassVar

import chess
from pydantic import Field

from tutor.caching import cached_property
from tutor.exercises import rulings
from tutor.exercises.answer_key import Accepted, StepDiagram
from tutor.exercises.judgement import Answer, Hint, Judgement, Outcome, Saying, pointing_at
from tutor.exercises.portable import Portable
from tutor.exercises.refutations import covering_arrows
from tutor.exercises.step import Fault, Input, Step, fault_in
from tutor.glossary.files import course_glossary
from tutor.rules.position import Placed
from tutor.rules.referee import legal_moves
from tutor.rules.rule import Claim, Rule, Status
from tutor.rules.status import status_of
from tutor.rules.typed import judge_typed
from tutor.rules.verdict import Verdict
from tutor.text.folding import plain
from tutor.text.reasons import InputError, Reason, excerpt
from tutor.text.validation import Words, with_suggestion

_WHERE_TO_LOOK: dict[str, str] = {
    Status.INSUFFICIENT_MATERIAL: "hint.material",
    Status.DEAD_POSITION: "hint.material",
    Claim.THREEFOLD_REPETITION: "hint.repetition",
    Status.FIVEFOLD_REPETITION: "hint.repetition",
    Claim.FIFTY_MOVES: "hint.move-count",
    Status.SEVENTY_FIVE_MOVES: "hint.move-count",
}


class ArbiterStep(Step):
    answered_with: ClassVar[Input] = "options"
    shows_check: ClassVar[bool] = False

    move: str | None = None
    # The answers to offer beside `legal`, where the author wants to keep to what has been taught.
    reasons: Annotated[list[str], Words] = Field(default_factory=list, max_length=4)

    @cached_property
    def verdict(self) -> Verdict | None:
        return (
            judge_typed(self.position, self.move, "en", course_glossary().vocabulary) if self.move else None
        )

    @property
    def question(self) -> Reason:
        """The move to rule on, in words that don't give the ruling away."""
        verdict = self.verdict
        assert verdict
        if verdict.corner is not None:
            return Reason(
                "asked.short-castling" if chess.square_file(verdict.corner) else "asked.long-castling"
            )
        squares = {"origin": chess.square_name(verdict.origin), "target": chess.square_name(verdict.target)}
        if not self.position.board.piece_at(verdict.origin):
            return Reason("asked.squares", **squares)
        if verdict.move.promotion:
            return Reason("asked.promotion", choice=Placed(verdict.move.promotion), **squares)
        return Reason("asked.move", piece=verdict.mover.anywhere, **squares)

    @cached_property
    def options(self) -> list[str]:
        if self.reasons:
            return [rulings.LEGAL, *self.reasons] if self.verdict else self.reasons
        return (
            rulings.offered_rulings(self.verdict) if self.verdict else rulings.offered_states(self.position)
        )

    def read_out(self) -> list[Saying]:
        asked = [self.question] if self.verdict and not self.verdict.wanted else []
        return [*super().read_out(), *asked, *(Reason(f"ruling.{option}") for option in self.options)]

    @cached_property
    def _true(self) -> set[str]:
        return rulings.true_rulings(self.verdict) if self.verdict else rulings.true_states(self.position)

    @property
    def _ruling(self) -> str:
        return str(
            (self.verdict.rule or rulings.LEGAL) if self.verdict else rulings.main_state(self.position)
        )

    @property
    def _known(self) -> list[str]:
        return [rulings.LEGAL, *Rule] if self.verdict else [*Status, *Claim]

    def _judge(self, answer: Answer) -> Judgement:
        ruling = plain(answer.items[0]) if len(answer.items) == 1 else ""
        if ruling not in self._known:
            raise InputError("bad-answer.one-of", allowed=", ".join(self.options))
        if ruling not in self._true:
            lead = Reason("wrong.ruling.legal" if self._ruling == rulings.LEGAL else "wrong.ruling")
            return replace(self._explained(Outcome.WRONG, lead), flagged=[ruling])
        solved = self._explained(Outcome.SOLVED, Reason("solved"))
        return replace(solved, landed=self.verdict.after) if self.verdict and self.verdict.legal else solved

    def _explained(self, outcome: Outcome, lead: Reason) -> Judgement:
        if self.verdict:
            return pointing_at(outcome, self.verdict, lead)
        status = status_of(self.position)
        arrows = covering_arrows(self.position) if status in (Status.CHECKMATE, Status.STALEMATE) else []
        if status is Status.CHECK:
            arrows = [covering_arrows(self.position)[0], next(legal_moves(self.position)).uci()[:4]]
        return Judgement(outcome, [lead, self.position], arrows=arrows)

    def solve(self) -> list[str]:
        return [self._ruling]

    def nudge(self, answer: Answer) -> Hint:
        if self.verdict:
            squares = self.verdict.marks or [chess.square_name(self.verdict.target)]
            return Hint(Reason("hint.look-at", squares=squares), marks=squares)
        # Where the game simply goes on, the rule in question is the last of those that are offered.
        asked = self.options[-1] if self._ruling == Status.PLAYING else self._ruling
        if asked in _WHERE_TO_LOOK:
            return Hint(Reason(_WHERE_TO_LOOK[asked]))
        king = self.position.board.king(self.position.turn)
        return Hint(Reason("hint.king"), marks=[] if king is None else [chess.square_name(king)])

    def reveal(self, answer: Answer) -> Hint:
        explained = self._explained(Outcome.SOLVED, Reason("solved"))
        true = [option for option in self.options if option in self._true]
        return Hint(explained.sayings[-1], explained.arrows, explained.marks, items=true)

    @property
    def diagram(self) -> StepDiagram:
        """With an arrow for the move, unless it is written with no square to start from."""
        if self.verdict and not self.verdict.wanted:
            return StepDiagram([*self.arrows, self.verdict.move.uci()[:4]], self.marks)
        return super().diagram

    def accepted(self) -> Accepted:
        shown = self.reveal(Answer())
        return Accepted([shown.saying], shown.arrows, shown.marks)

    def portable(self) -> Portable:
        facts = {
            "decisive": [(option, self.judge(Answer([option]))) for option in self.options],
            "by_count": [],
            "nudge": self.nudge(Answer()),
            "reveal": self.reveal(Answer()),
        }
        return Portable("options", facts)

    def brief_answer(self) -> Sequence[Saying]:
        return [Reason(f"ruling.{self._ruling}")]

    def _describe_item(self, item: str) -> Saying | None:
        return Reason(f"ruling.{item}") if item in self._known else None

    def slips(self) -> Iterator[tuple[str, Rule]]:
        if self.verdict and self.verdict.rule:
            yield rulings.LEGAL, self.verdict.rule

    def _own_faults(self) -> Iterator[Fault]:
        if faults := fault_in("move", lambda: self.verdict):
            yield from faults
            return
        allowed = [known for known in self._known if known != rulings.LEGAL]
        for index, reason in enumerate(self.reasons):
            if reason not in allowed:
                yield (
                    ("reasons",),
                    with_suggestion(Reason("unknown-reason", id=excerpt(reason)), reason, allowed),
                )
            elif reason in self.reasons[:index]:
                yield ("reasons",), Reason("repeated-id", id=reason)
        if self._ruling not in self.options:
            yield ("reasons",), Reason("ruling-not-offered", id=self._ruling)
