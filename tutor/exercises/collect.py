"""`collect`: the learner moves again and again, to land on stars or take every enemy piece."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Annotated, Literal

import chess
from pydantic import Field

from tutor.caching import cached_property
from tutor.engine.material import captures_of
from tutor.engine.pool import offload
from tutor.engine.routes import Errand, shortest_route
from tutor.exercises.answer_key import Accepted, BareMoves, StepDiagram, arrows_of
from tutor.exercises.judgement import MAX_STARS, Answer, Judgement, Outcome, Saying, arrows_to, wrong
from tutor.exercises.move_step import ErrandStep
from tutor.exercises.portable import Portable
from tutor.exercises.step import Fault
from tutor.rules.fields import SquareNames, mask_of
from tutor.rules.position import Position, square_names
from tutor.rules.verdict import Verdict
from tutor.text.reasons import Authored, InputError, Reason
from tutor.text.validation import Flag, Keyword

# A route this many moves longer than the shortest still earns two stars.
NEARLY_SHORTEST = 2


class CollectStep(ErrandStep):
    stars: SquareNames = Field(default_factory=list)
    capture: Annotated[Literal["all"], Keyword] | None = None
    safe: Flag = False

    @cached_property
    def _route(self) -> list[chess.Move] | None:
        return self._route_from(self.position)

    def _route_from(self, position: Position) -> list[chess.Move] | None:
        return offload(partial(shortest_route, safe=self.safe), position.board, self._errand(position))

    def _errand(self, position: Position) -> Errand:
        board = position.board
        visited = chess.SquareSet(move.to_square for move in self.moves_since_start(position))
        prey = board.occupied_co[not self.position.turn] & ~board.kings if self.capture else chess.BB_EMPTY
        return Errand(mask_of(self.stars) & ~int(visited), prey)

    def _judge(self, answer: Answer) -> Judgement:
        judgement = super()._judge(answer)
        if judgement.outcome is Outcome.CONTINUE and self._is_dead_end(judgement):
            assert judgement.landed
            before, accepted = judgement.landed.previous, judgement.accepted[:-1]
            dead_end = wrong(
                Reason("wrong.dead-end"), marks=square_names(self._errand(judgement.landed).squares)
            )
            judgement = replace(dead_end, landed=judgement.landed, position=before, accepted=accepted)
        return replace(
            judgement, stars_left=square_names(self._errand(judgement.position or self.position).stars)
        )

    def _is_dead_end(self, judgement: Judgement) -> bool:
        """Only a pawn can't go back, so only a pawn's move is worth a search."""
        landed, position = judgement.landed, judgement.position
        if self.impossible or not (position and landed and landed.previous and landed.last_move):
            return False
        if landed.previous.board.piece_type_at(landed.last_move.from_square) != chess.PAWN:
            return False
        try:
            return self._route_from(position) is None
        except InputError:
            # Too many ways on to search them all, so the learner may try them.
            return False

    def _judge_move(self, verdict: Verdict, earlier: int, answer: Answer) -> Judgement:
        after, color = verdict.after, self.position.turn
        if self.safe and (attackers := after.board.attackers_mask(not color, verdict.target)):
            square = chess.square_name(verdict.target)
            return wrong(
                Reason("wrong.attacked-square", square=square, by=after.all_placed(attackers)),
                refutation=captures_of(after.board, verdict.target)[:1],
                arrows=arrows_to(verdict.target, attackers),
            )
        position = after.with_turn(color)
        errand = self._errand(position)
        if errand.squares:
            code = "continue.pieces" if errand.prey else "continue.stars"
            left = Reason(code, count=(errand.prey or errand.stars).bit_count())
            return Judgement(Outcome.CONTINUE, [left], position=position)
        shortest = len(self._route or ())
        extra = earlier + 1 - shortest
        if extra <= 0:
            return Judgement(Outcome.SOLVED, [Reason("solved.shortest")], position=position)
        stars = MAX_STARS - 1 if extra <= NEARLY_SHORTEST else 1
        return Judgement(
            Outcome.SOLVED, [Reason("solved.longer", count=shortest)], position=position, max_stars=stars
        )

    def _closing(self, judgement: Judgement, success: Authored) -> list[Saying]:
        # The author's words describe the shortest route, and would puzzle a learner who took another.
        return (
            list(judgement.sayings)
            if judgement.max_stars < MAX_STARS
            else super()._closing(judgement, success)
        )

    def _best_move(self, position: Position, earlier: int) -> chess.Move | None:
        route = self._route_from(position) if earlier else self._route
        return route[0] if route else None

    def _solve_by_moves(self) -> list[str] | None:
        return [move.uci() for move in self._route] if self._route else None

    @property
    def diagram(self) -> StepDiagram:
        return StepDiagram(self.arrows, self.marks, self.stars)

    def portable(self) -> Portable:
        """A table of routes would run to megabytes, so its script follows the moves itself."""
        errand = self._errand(self.position)
        facts = {
            "stars": square_names(errand.stars),
            "takes_all": bool(self.capture),
            "safe": self.safe,
            "route": [move.uci() for move in self._route or ()],
            "nearly_shortest": NEARLY_SHORTEST,
            "success": self._success_words,
        }
        return Portable("collect", self._portable_start() | facts)

    def _accepted_moves(self) -> Accepted:
        route = self._solution_line()
        return Accepted([Reason("accepts.route", count=len(route), moves=BareMoves(route))], arrows_of(route))

    def _why_unreachable(self) -> Fault:
        errand = self._errand(self.position)
        for square in chess.scan_forward(errand.squares):
            alone = Errand(errand.stars & chess.BB_SQUARES[square], errand.prey & chess.BB_SQUARES[square])
            if shortest_route(self.position.board, alone, safe=self.safe) is None:
                return ("stars" if alone.stars else "capture",), Reason(
                    "out-of-reach", square=square_names(alone.squares)[0]
                )
        return ("stars" if self.stars else "capture",), Reason("no-route")

    def _own_faults(self) -> Iterator[Fault]:
        own = self.position.board.occupied_co[self.position.turn]
        if not self.stars and not self.capture:
            yield (), Reason("needs-one-of", first="stars", second="capture")
        elif not self._errand(self.position).squares & ~own:
            yield ("stars" if self.stars else "capture",), Reason("already-met")
