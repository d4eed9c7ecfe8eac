"""Proving that a goal can be forced within a few moves, against every defence."""

from collections.abc import Hashable, Iterator

import chess

from tutor.engine.budget import Budget
from tutor.engine.goals import Goal
from tutor.engine.material import net_gain
from tutor.engine.moves import generate, played, possible_checks
from tutor.rules.position import board_key, is_drill

DEEPEST_PROOF = 3
MAX_PROOF_NODES = 300_000


class Prover:
    """`within` counts the learner's moves. A defender on a drill board who can't move passes: a null move."""

    def __init__(self, goal: Goal) -> None:
        self._goal = goal
        self._budget = Budget(MAX_PROOF_NODES)
        self._known: dict[tuple[Hashable, int], bool] = {}
        # A move that worked in one line usually works in the next.
        self._last_defence: dict[int, chess.Move] = {}

    def winning_moves(self, board: chess.Board, within: int) -> Iterator[chess.Move]:
        ends_in_check = within == 1 and self._goal.name in ("mate", "check")
        moves = possible_checks(board) if ends_in_check else generate(board)
        return (move for move in moves if self.wins_with(board, move, within))

    def quickest_win(self, board: chess.Board, within: int) -> chess.Move | None:
        wins = (move for depth in range(1, within + 1) for move in self.winning_moves(board, depth))
        return next(wins, None)

    def wins_with(self, board: chess.Board, move: chess.Move, within: int) -> bool:
        self._budget.spend()
        if self._goal.is_reached_by(board, move):
            return True
        if within == 1:
            return False
        after = played(board, move)
        has_defence = False
        for defence in self._likeliest_first(after, within):
            if not self._can_force(played(after, defence), within - 1):
                self._last_defence[within] = defence
                return False
            has_defence = True
        return has_defence

    def weigh(self, board: chess.Board, move: chess.Move, left: int) -> tuple[bool, chess.Move | None]:
        """Whether the move forces the goal with `left` more, and the best defence to it."""
        return self.wins_with(board, move, left + 1), self._best_defence(played(board, move), left)

    def _likeliest_first(self, board: chess.Board, within: int) -> Iterator[chess.Move]:
        """The defences, some of them twice. Most often the first holds, and no other is generated."""
        if within > 2:
            # A check leaves the attacker few moves to be refuted.
            yield from (move for move in possible_checks(board) if played(board, move).is_check())
        last = self._last_defence.get(within)
        if last and not board.kings & chess.BB_SQUARES[last.to_square] and board.is_legal(last):
            yield last
        yield from possible_checks(board)
        yield from _defences(board)

    def _best_defence(self, board: chess.Board, within: int) -> chess.Move | None:
        """One that holds, or else the one that holds out longest. None if the game is over."""

        def merit(defence: chess.Move) -> tuple[int, int]:
            after = played(board, defence)
            lost_in = next((n for n in range(1, within + 1) if self._can_force(after, n)), within + 1)
            return lost_in, net_gain(board, defence) if defence else 0

        return max(_defences(board), key=merit, default=None)

    def _can_force(self, board: chess.Board, within: int) -> bool:
        self._budget.spend()
        key = board_key(board), within
        if key not in self._known:
            self._known[key] = any(self.winning_moves(board, within))
        return self._known[key]


def _defences(board: chess.Board) -> list[chess.Move]:
    moves = list(generate(board))
    return [chess.Move.null()] if not moves and is_drill(board) and not board.is_check() else moves
