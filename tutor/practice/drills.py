"""Fresh positions with a move that breaks one rule and no other. The referee confirms each."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import chess

from tutor.practice.naturalness import looks_natural
from tutor.practice.recipes import LOOK_ALIKES, RECIPES, Recipe
from tutor.practice.sketch import DeadEndError, Sketch, until_sound
from tutor.rules.castling import attempted_corner
from tutor.rules.fen import parse_fen
from tutor.rules.position import Position
from tutor.rules.referee import breaches
from tutor.rules.rule import Rule
from tutor.rules.status import status_of

# A move can't break the first of these without the second.
IMPLIED = {
    Rule.PAWN_BACKWARD: Rule.PAWN_SHAPE,
    Rule.KINGS_ADJACENT: Rule.KING_INTO_CHECK,
    Rule.KING_TAKES_PROTECTED: Rule.KING_INTO_CHECK,
    Rule.DOUBLE_CHECK: Rule.CHECK_UNANSWERED,
}
# Elsewhere a check would draw the eye from the rule in question.
_MAY_BE_IN_CHECK = (
    None,
    Rule.CASTLE_IN_CHECK,
    Rule.DOUBLE_CHECK,
    Rule.CHECK_UNANSWERED,
    Rule.KING_TAKES_PROTECTED,
)


@dataclass(frozen=True)
class Drill:
    # With its history.
    position: Position
    move: chess.Move


def drills(rule: Rule | None, seed: str) -> Iterator[Drill]:
    """Without end, and no placement twice. With no rule, the moves look illegal and aren't."""
    dice, seen = random.Random(f"{rule} {seed}"), set()
    while True:
        drill = drill_from(RECIPES[rule] if rule else dice.choice(LOOK_ALIKES), rule, dice)
        if (placement := drill.position.board.board_fen()) not in seen:
            seen.add(placement)
            yield drill


def drill_from(recipe: Recipe, rule: Rule | None, dice: random.Random) -> Drill:
    """The recipe is kept through its failures, or the easy ones would crowd out the hard."""
    return until_sound(lambda: _composed(recipe, rule, dice))


def _composed(recipe: Recipe, rule: Rule | None, dice: random.Random) -> Drill:
    sketch = Sketch(dice)
    move = recipe(sketch)
    start, moves = sketch.start, [*sketch.history, move]
    is_sound = rule is Rule.KING_CAPTURE or (start.is_valid() and sketch.board.is_valid())
    if not is_sound or (sketch.board.is_check() and rule not in _MAY_BE_IN_CHECK):
        raise DeadEndError
    if not looks_natural(sketch.board):
        raise DeadEndError
    if dice.random() < 0.5:
        start, moves = start.mirror(), list(map(_mirrored, moves))
    position = parse_fen(start.fen())
    for earlier in moves[:-1]:
        position = position.play(earlier)
    corner = attempted_corner(position.board, moves[-1])
    broken = [breach.rule for breach in breaches(position, moves[-1], corner)]
    wanted = [each for each in (rule, rule and IMPLIED.get(rule)) if each]
    if broken != wanted or status_of(position).ends_game:
        raise DeadEndError
    return Drill(position, moves[-1])


def _mirrored(move: chess.Move) -> chess.Move:
    return chess.Move(
        chess.square_mirror(move.from_square), chess.square_mirror(move.to_square), move.promotion
    )
