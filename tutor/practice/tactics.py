"""Fresh positions with something to find: a mate, a way out of check, a loose piece, a tactic."""

import random
from collections.abc import Callable, Sequence
from functools import partial

import chess
from chess import BISHOP, BLACK, KING, KNIGHT, PAWN, QUEEN, ROOK, WHITE

from tutor.engine.goals import Goal
from tutor.engine.material import best_captures
from tutor.engine.moves import played
from tutor.engine.tactics import mating_move, punishing_capture
from tutor.practice.naturalness import looks_natural
from tutor.practice.sketch import SLIDERS, DeadEndError, Sketch, until_sound
from tutor.rules.fen import parse_fen
from tutor.rules.position import Position, board_with_turn
from tutor.rules.rule import Status
from tutor.rules.status import status_of

Setting = Callable[[Sketch], None]

_EDGE = chess.BB_RANK_8 | (chess.BB_FILE_A | chess.BB_FILE_H) & (chess.BB_RANK_6 | chess.BB_RANK_7)
_CENTRE = chess.BB_RANK_4 | chess.BB_RANK_5 | chess.BB_RANK_6


def _near(sketch: Sketch, square: chess.Square) -> chess.Square:
    return sketch.pick(chess.scan_forward(chess.BB_KING_ATTACKS[square]))


def _king_hunt(sketch: Sketch) -> None:
    king = sketch.put_king(BLACK)
    for types in ((QUEEN, QUEEN, ROOK), (KNIGHT, BISHOP, ROOK)):
        sketch.attack(_near(sketch, king), WHITE, types)
    sketch.dress()


def _shut_in(sketch: Sketch) -> None:
    king = sketch.put(sketch.pick((chess.G8, chess.G8, chess.H8, chess.B8)), KING, BLACK)
    for square in chess.scan_forward(chess.BB_KING_ATTACKS[king] & chess.BB_RANK_7):
        sketch.put(square, PAWN, BLACK)
    landing = sketch.pick_free(chess.BB_RANK_8 & ~chess.BB_KING_ATTACKS[king])
    sketch.keep_empty(chess.between(king, landing) | chess.BB_SQUARES[landing])
    sketch.attack(landing, WHITE, (ROOK, ROOK, QUEEN))
    sketch.dress()


def _ending(sketch: Sketch) -> None:
    """A cornered king, with pawns that may or may not be stuck."""
    king = sketch.put(sketch.pick_free(_EDGE), KING, BLACK)
    sketch.put(sketch.pick(s for s in chess.SQUARES if 2 <= chess.square_distance(s, king) <= 3), KING, WHITE)
    sketch.attack(_near(sketch, king), WHITE, (QUEEN, QUEEN, ROOK))
    for _ in range(sketch.dice.randint(1, 3)):
        pawn = sketch.put(sketch.pick_free(_CENTRE), PAWN, BLACK)
        sketch.put(pawn - sketch.pick((8, 8, 8, 16)), PAWN, WHITE)


def _checked(sketch: Sketch, *, helper: str = "") -> None:
    king = sketch.put_king(WHITE)
    checker = sketch.attack(king, BLACK)
    if helper == "captures":
        sketch.attack(checker, WHITE)
    elif helper == "blocks":
        sketch.attack(sketch.pick(chess.scan_forward(chess.between(king, checker))), WHITE)
    sketch.dress()


def _loose_piece(sketch: Sketch) -> None:
    """Beside it stands a guarded piece, to tempt."""
    loose = sketch.put(sketch.pick_free(_CENTRE), sketch.pick((KNIGHT, BISHOP, ROOK)), BLACK)
    sketch.attack(loose, WHITE)
    guarded = sketch.put(sketch.pick_free(_CENTRE), sketch.pick((PAWN, KNIGHT, BISHOP)), BLACK)
    sketch.attack(guarded, BLACK, (PAWN,))
    sketch.attack(guarded, WHITE, (ROOK, QUEEN))
    sketch.dress()
    board = sketch.board
    safe = {move.to_square for move in _reaching(board, Goal("safe-capture"))}
    if board.is_attacked_by(BLACK, loose) or safe != {loose}:
        raise DeadEndError


def _forkable(sketch: Sketch) -> None:
    king, piece_type = sketch.put_king(BLACK), sketch.pick((KNIGHT, KNIGHT, KNIGHT, QUEEN, BISHOP))
    landing = sketch.pick_free(sketch.reach(king, piece_type, BLACK))
    sketch.keep_empty(chess.between(king, landing) | chess.BB_SQUARES[landing])
    prey = sketch.pick_free(sketch.reach(landing, piece_type, WHITE))
    sketch.put(prey, sketch.pick((ROOK, QUEEN)) if piece_type == KNIGHT else ROOK, BLACK)
    sketch.keep_empty(chess.between(prey, landing))
    sketch.attack(landing, WHITE, (piece_type,))
    sketch.dress()


def _in_line(sketch: Sketch, *, king_in_front: bool) -> None:
    piece_type = sketch.pick(SLIDERS[:2])
    king = (
        sketch.put(sketch.pick_free(chess.BB_RANK_6 | chess.BB_RANK_7), KING, BLACK)
        if king_in_front
        else sketch.put_king(BLACK)
    )
    landing = sketch.pick_free(sketch.reach(king, piece_type, BLACK))
    behind = (s for s in chess.SQUARES if chess.between(landing, s) & chess.BB_SQUARES[king])
    prey = sketch.pick(behind if king_in_front else chess.scan_forward(chess.between(landing, king)))
    sketch.put(prey, ROOK if piece_type == BISHOP else sketch.pick((KNIGHT, BISHOP)), BLACK)
    sketch.keep_empty(chess.between(landing, prey) | chess.between(landing, king) | chess.BB_SQUARES[landing])
    sketch.attack(landing, WHITE, (piece_type,))
    sketch.dress()


# By the name of the task: its goal, and how its positions are set.
TASKS: dict[str, tuple[str, Sequence[Setting]]] = {
    "mate": ("mate", (_king_hunt, _king_hunt, _king_hunt, _ending)),
    "back-rank": ("mate", (_shut_in,)),
    "escape": ("escape-check", (_checked,)),
    "flee": ("flee", (_checked,)),
    "capture-checker": ("capture-checker", (partial(_checked, helper="captures"),)),
    "block": ("block", (partial(_checked, helper="blocks"),)),
    "loose-piece": ("safe-capture", (_loose_piece,)),
    "fork": ("fork", (_forkable,)),
    "pin": ("pin", (partial(_in_line, king_in_front=False),)),
    "skewer": ("skewer", (partial(_in_line, king_in_front=True),)),
}
_ESCAPES = ("escape-check", "flee", "capture-checker", "block")


def position_for(task: str, dice: random.Random) -> Position:
    """The side to move can reach the task's goal at once."""
    goal, settings = TASKS[task]
    setting = dice.choice(settings)

    def compose() -> Position:
        board = _set(setting, dice)
        right = _reaching(board, Goal(goal))
        if not right or board.is_check() != (goal in _ESCAPES):
            raise DeadEndError
        if goal not in ("mate", *_ESCAPES) and not _is_best(board, right):
            raise DeadEndError
        return _with_either_colour(board, dice)

    return until_sound(compose)


def position_that_is(status: Status, dice: random.Random, *, ending: bool) -> Position:
    """The king has no square to go to, or one at most, so that the states look alike."""

    def compose() -> Position:
        board = _set(_ending if ending else _king_hunt, dice)
        if board.is_check():
            raise DeadEndError
        for move in dice.sample(moves := list(board.legal_moves), len(moves)):
            after = played(board, move)
            if after.is_check() == (status in (Status.CHECK, Status.CHECKMATE)):
                position = Position(after)
                if after.legal_moves.count() <= 2 and status_of(position) is status:
                    return _with_either_colour(after, dice)
        raise DeadEndError

    return until_sound(compose)


def _set(setting: Setting, dice: random.Random) -> chess.Board:
    sketch = Sketch(dice)
    setting(sketch)
    if not (sketch.board.is_valid() and looks_natural(sketch.board)):
        raise DeadEndError
    return sketch.board


def _reaching(board: chess.Board, goal: Goal) -> list[chess.Move]:
    if not board.is_valid():
        raise DeadEndError
    if goal.name == "mate":
        return list(filter(None, [mating_move(board)]))
    return [move for move in board.legal_moves if goal.is_reached_by(board, move)]


def _is_best(board: chess.Board, right: list[chess.Move]) -> bool:
    """No mate or other capture is better, and no right answer is punished."""
    if mating_move(board) or not set(best_captures(board)[1]) <= set(right):
        return False
    if not board.is_capture(right[0]) and best_captures(board_with_turn(board, BLACK))[0]:
        return False
    return not any(punishing_capture(board, move) or mating_move(played(board, move)) for move in right)


def _with_either_colour(board: chess.Board, dice: random.Random) -> Position:
    return parse_fen((board.mirror() if dice.random() < 0.5 else board).fen())
