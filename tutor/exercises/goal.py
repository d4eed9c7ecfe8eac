"""`goal`: the learner reaches a goal within a few moves, against every defence."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated, Literal

import chess
from pydantic import Field

from tutor.caching import cached_property, shared_cache
from tutor.engine.goals import DEEP_GOALS, ESCAPE_GOALS, GOALS, Goal
from tutor.engine.material import winning_capture_of
from tutor.engine.pool import offload
from tutor.engine.prover import DEEPEST_PROOF, Prover
from tutor.engine.stockfish import Stockfish
from tutor.exercises.answer_key import Accepted, BareMoves, NumberedLine, arrows_of
from tutor.exercises.audits import wins_something
from tutor.exercises.judgement import Answer, Judgement, Outcome, wrong
from tutor.exercises.move_step import ErrandStep
from tutor.exercises.refutations import after_right_move, game_ended, why_goal_missed
from tutor.exercises.step import Fault
from tutor.rules.fields import SquareName
from tutor.rules.notation import san
from tutor.rules.position import Position
from tutor.rules.status import status_of
from tutor.rules.verdict import Verdict
from tutor.text.reasons import Reason
from tutor.text.validation import Keyword, Plain, one_of

_MOST_ARROWS = 8


class GoalStep(ErrandStep):
    goal: Annotated[str, Keyword, one_of("goal", GOALS)]
    within: Annotated[int, Field(ge=1, le=DEEPEST_PROOF), Plain] = 1
    to: Annotated[Literal["queen", "rook", "bishop", "knight"], Keyword] | None = None
    square: SquareName | None = None

    @cached_property
    def aim(self) -> Goal:
        promote_to = chess.PIECE_NAMES.index(self.to) if self.to else None
        return Goal(self.goal, promote_to, chess.parse_square(self.square) if self.square else None)

    def _judge_move(self, verdict: Verdict, earlier: int, answer: Answer) -> Judgement:
        if self.aim.is_reached_by(verdict.position.board, verdict.move):
            return after_right_move(verdict, self.aim)
        left = self.within - earlier - 1
        if not left:
            return why_goal_missed(verdict, self.aim)
        wins, defence = _answer_to(self.aim, verdict.position.fen, verdict.move, left)
        if defence is None:
            return game_ended(verdict.after) or why_goal_missed(verdict, self.aim)
        if wins:
            position = verdict.after.play(defence) if defence else verdict.after.with_turn(self.position.turn)
            moves_left = Reason("continue.goal", count=left)
            return Judgement(Outcome.CONTINUE, [moves_left], position=position, reply=defence or None)
        if ended := game_ended(verdict.after):
            return ended
        if not defence:
            return wrong(Reason("wrong.too-slow"))
        piece, target = (
            verdict.after.placed(defence.from_square).anywhere,
            chess.square_name(defence.to_square),
        )
        return replace(wrong(Reason("wrong.defence", piece=piece, target=target)), refutation=[defence])

    def _best_move(self, position: Position, earlier: int) -> chess.Move | None:
        return _quickest_win(self.aim, position.fen, self.within - earlier)

    def _accepted_moves(self) -> Accepted:
        firsts = [self.position.play(move) for move in self._winning_moves(self.within)]
        sayings = [Reason("accepts.moves", count=len(firsts), moves=BareMoves(firsts, ", "))]
        if self.within > 1:
            sayings.append(Reason("accepts.line", moves=NumberedLine(self._solution_line())))
        return Accepted(sayings, arrows_of(firsts[:_MOST_ARROWS]))

    def _winning_moves(self, within: int) -> list[chess.Move]:
        return list(Prover(self.aim).winning_moves(self.position.board.copy(), within))

    def pgn_tags(self) -> dict[str, str]:
        return {} if self.impossible else {"Termination": f"{self.goal} in {self.within}"}

    def _audit(self, stockfish: Stockfish) -> Iterator[Fault]:
        if self.goal not in ("fork", "pin", "skewer"):
            return
        for move in self._winning_moves(1):
            if not wins_something(self.position.board.copy(), move, stockfish):
                yield ("goal",), Reason("wins-nothing", move=san(self.position, move), goal=self.goal)

    def _why_unreachable(self) -> Fault:
        if self.goal in ("escape-check", *ESCAPE_GOALS) and not self.position.board.is_check():
            return ("goal",), Reason("not-in-check")
        return ("goal",), Reason("unreachable", goal=self.goal, count=self.within)

    def _own_faults(self) -> Iterator[Fault]:
        board, square = self.position.board, self.aim.square
        if self.within > 1 and self.goal not in DEEP_GOALS:
            yield ("within",), Reason("only-with", key="within", goals=", ".join(DEEP_GOALS))
        if self.to and self.goal != "promote":
            yield ("to",), Reason("only-with", key="to", goals="promote")
        if self.goal != "protect":
            if square is not None:
                yield ("square",), Reason("only-with", key="square", goals="protect")
        elif square is None:
            yield (), Reason("missing-key", key="square")
        elif board.color_at(square) != board.turn:
            yield ("square",), Reason("no-own-piece-there", square=self.square)
        elif winning_capture_of(board, square) is None:
            yield ("square",), Reason("already-met")
        if self.goal in ("check", "mate") and board.was_into_check():
            yield ("goal",), Reason("already-met")
        if status_of(self.position).ends_game and not self.impossible:
            yield ("fen",), Reason("game-is-over", status=self.position)


# A class tries the same few moves again and again, so the proofs are kept.
@shared_cache(maxsize=20_000)
def _answer_to(goal: Goal, fen: str, move: chess.Move, left: int) -> tuple[bool, chess.Move | None]:
    """Whether the move still forces the goal, and the best defence to it."""
    return offload(Prover(goal).weigh, chess.Board(fen), move, left)


@shared_cache(maxsize=5_000)
def _quickest_win(goal: Goal, fen: str, within: int) -> chess.Move | None:
    return offload(Prover(goal).quickest_win, chess.Board(fen), within)
