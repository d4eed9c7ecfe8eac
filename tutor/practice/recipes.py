"""For each rule, how to sketch a tempting move that breaks it; and moves that only look as if they did."""

from collections.abc import Callable, Sequence
from functools import partial

import chess
from chess import BLACK, KING, KNIGHT, PAWN, ROOK, WHITE, Move

from tutor.practice.sketch import OFFICERS, SLIDERS, DeadEndError, Sketch
from tutor.rules.castling import king_path
from tutor.rules.rule import Rule

Recipe = Callable[[Sketch], Move]
# Files to either side, and ranks ahead.
Offsets = Sequence[tuple[int, int]]

_MIDDLE = chess.BB_RANK_2 | chess.BB_RANK_3 | chess.BB_RANK_4 | chess.BB_RANK_5
_OWN_HALF = chess.BB_RANK_1 | chess.BB_RANK_2 | chess.BB_RANK_3 | chess.BB_RANK_4
_STRAIGHT = [(0, 1), (0, 2), (0, 3), (1, 0), (2, 0)]
_DIAGONAL = [(1, 1), (2, 2), (3, 3), (1, -1)]
_JUMPS = [(1, 2), (2, 1)]


def _shifted(sketch: Sketch, origin: chess.Square, offsets: Offsets) -> chess.Square:
    files, ranks = sketch.pick(offsets)
    file, rank = chess.square_file(origin) + files * sketch.pick((1, -1)), chess.square_rank(origin) + ranks
    if not (0 <= file < 8 and 0 <= rank < 8):
        raise DeadEndError
    return chess.square(file, rank)


def _move(
    piece_type: chess.PieceType,
    offsets: Offsets,
    sketch: Sketch,
    *,
    squares: chess.Bitboard = _OWN_HALF,
    prey: float = 0.4,
) -> Move:
    """Such a piece moves by one of these offsets, perhaps to take something."""
    origin = sketch.put(sketch.pick_free(squares), piece_type, WHITE)
    target = _shifted(sketch, origin, offsets)
    if sketch.dice.random() < prey:
        sketch.put(target, sketch.pick((PAWN, *OFFICERS)), BLACK)
    sketch.keep_empty(chess.between(origin, target) | chess.BB_SQUARES[target])
    sketch.dress()
    return Move(origin, target)


def _any_move(sketch: Sketch, color: chess.Color = WHITE) -> Move:
    board = sketch.board.copy(stack=False)
    board.turn = color
    return sketch.pick(move for move in board.generate_pseudo_legal_moves(~board.kings) if not move.promotion)


def _no_piece(sketch: Sketch) -> Move:
    """A piece is named by the square that it has just left."""
    sketch.dress()
    left = sketch.play_quietly(WHITE, ~sketch.board.pawns & ~sketch.board.kings)
    sketch.play_quietly(BLACK)
    return Move(
        left.from_square,
        sketch.pick_free(
            sketch.reach(left.from_square, sketch.board.piece_type_at(left.to_square) or KING, WHITE)
        ),
    )


def _twice_in_a_row(sketch: Sketch) -> Move:
    sketch.dress()
    sketch.play_quietly(BLACK)
    return _any_move(sketch, BLACK)


def _past_a_piece(sketch: Sketch, piece_types: Sequence[chess.PieceType] = SLIDERS) -> Move:
    origin = sketch.put(sketch.pick_free(_OWN_HALF), piece_type := sketch.pick(piece_types), WHITE)
    target = sketch.pick_free(sketch.reach(origin, piece_type, WHITE))
    in_the_way = (
        chess.BB_KING_ATTACKS[origin] & chess.BB_KING_ATTACKS[target]
        if piece_type == KNIGHT
        else chess.between(origin, target)
    )
    sketch.put(sketch.pick_free(in_the_way), sketch.pick((PAWN, PAWN, KNIGHT)), sketch.pick(chess.COLORS))
    sketch.keep_empty(chess.BB_SQUARES[target])
    sketch.dress()
    return Move(origin, target)


def _onto_own_piece(sketch: Sketch) -> Move:
    sketch.dress()
    board = sketch.board
    origin = sketch.pick(
        chess.scan_forward(board.occupied_co[WHITE] & (board.rooks | board.bishops | board.queens))
    )
    return Move(
        origin,
        sketch.pick(chess.scan_forward(board.attacks_mask(origin) & board.occupied_co[WHITE] & ~board.kings)),
    )


def _onto_the_king(sketch: Sketch) -> Move:
    king = sketch.put_king(BLACK)
    origin = sketch.attack(king, WHITE)
    sketch.dress(with_own_king=False)
    return Move(origin, king)


def _ready_to_castle(
    sketch: Sketch, *, long: bool | None = None, rook: bool = True
) -> tuple[chess.Square, Move]:
    corner = sketch.pick((chess.A1, chess.H1)) if long is None else chess.A1 if long else chess.H1
    sketch.put(chess.E1, KING, WHITE)
    for square in (chess.A1, chess.H1):
        if square != corner or rook:
            sketch.board.castling_rights |= chess.BB_SQUARES[sketch.put(square, ROOK, WHITE)]
    return corner, Move(chess.E1, king_path(WHITE, corner)[1])


def _castle(sketch: Sketch, *, attacked: str = "", rook: bool = True, has_right: bool = True) -> Move:
    corner, move = _ready_to_castle(sketch, long=True if attacked == "b1" else None, rook=rook)
    sketch.keep_empty(chess.between(chess.E1, corner) | chess.BB_SQUARES[corner])
    crossed, landing = king_path(WHITE, corner)
    squares = {"king": chess.E1, "crossed": crossed, "landing": landing, "rook": corner, "b1": chess.B1}
    if attacked:
        attacker = sketch.attack(
            squares[attacked], BLACK, (KNIGHT, chess.BISHOP, chess.BISHOP, ROOK, chess.QUEEN)
        )
        if chess.square_rank(attacker) == 0:
            raise DeadEndError
    if not has_right:
        sketch.board.castling_rights = chess.BB_EMPTY
    sketch.dress()
    return move


def _castle_past_a_piece(sketch: Sketch) -> Move:
    corner, move = _ready_to_castle(sketch)
    between = chess.between(chess.E1, corner)
    home = sketch.pick_free(between)
    sketch.put(home, chess.BaseBoard().piece_type_at(home) or KNIGHT, WHITE)
    sketch.keep_empty(between)
    sketch.dress()
    return move


def _castle_after_a_trip(sketch: Sketch, *, traveller: str) -> Move:
    move = _castle(sketch)
    near, far = (chess.BB_H1, chess.BB_A1) if move.to_square == chess.G1 else (chess.BB_A1, chess.BB_H1)
    away = sketch.play_quietly(WHITE, {"king": chess.BB_E1, "rook": near, "other rook": far}[traveller])
    sketch.play_quietly(BLACK)
    sketch.play(away.to_square, away.from_square)
    sketch.play_quietly(BLACK)
    return move


def _pawn_beside(sketch: Sketch, start_rank: int) -> tuple[chess.Square, Move]:
    """A black pawn that is about to come beside a white one, and the capture in passing."""
    origin = sketch.put(sketch.pick_free(chess.BB_RANK_5), PAWN, WHITE)
    passed = _shifted(sketch, origin, [(1, 1)])
    runner = sketch.put(chess.square(chess.square_file(passed), start_rank), PAWN, BLACK)
    sketch.keep_empty(chess.BB_SQUARES[passed] | chess.BB_SQUARES[passed - 8])
    return runner, Move(origin, passed)


def _in_passing(sketch: Sketch, *, faults: Sequence[str] = ("",)) -> Move:
    fault = sketch.pick(faults)
    runner, move = _pawn_beside(sketch, 5 if fault == "one step" else 6)
    if fault == "exposes":
        pawns = chess.BB_SQUARES[move.from_square] | chess.BB_SQUARES[move.to_square - 8]
        king = sketch.put(sketch.pick_free(chess.BB_RANK_5), KING, WHITE)
        beyond = (
            square
            for square in chess.scan_forward(chess.BB_RANK_5)
            if chess.between(king, square) & pawns == pawns
        )
        sketch.keep_empty(
            chess.between(
                king, sketch.put(sketch.pick(beyond), sketch.pick((ROOK, ROOK, chess.QUEEN)), BLACK)
            )
        )
    sketch.dress()
    sketch.play(runner, move.to_square - 8)
    if fault == "too late":
        sketch.play_quietly(WHITE, ~sketch.board.pawns)
        sketch.play_quietly(BLACK, ~sketch.board.pawns)
    return move


def _king_step(sketch: Sketch, *, prey: bool = False, guards: Sequence[chess.PieceType] = ()) -> Move:
    king = (
        sketch.put(sketch.pick_free(_MIDDLE), KING, WHITE)
        if KING in guards or sketch.pick((0, 1))
        else sketch.put_king(WHITE)
    )
    target = sketch.pick_free(chess.BB_KING_ATTACKS[king])
    if prey:
        sketch.put(target, sketch.pick((PAWN, *OFFICERS)), BLACK)
    sketch.keep_empty(chess.BB_SQUARES[target])
    if guards:
        sketch.attack(target, BLACK, guards)
    sketch.dress()
    return Move(king, target)


def _screen(
    sketch: Sketch, piece_type: chess.PieceType, color: chess.Color
) -> tuple[chess.Square, chess.Square, chess.Square]:
    """The white king, a piece in front of it, and a black piece that aims through that one."""
    king, slider = sketch.put_king(WHITE), sketch.pick(SLIDERS)
    far = sketch.put(sketch.pick_free(sketch.reach(king, slider, WHITE) & ~chess.BB_RANK_1), slider, BLACK)
    screen = sketch.put(sketch.pick_free(chess.between(king, far)), piece_type, color)
    sketch.keep_empty(chess.between(king, far))
    return king, screen, far


def _pinned(sketch: Sketch, *, stays_on_line: bool = False) -> Move:
    king, pinned, far = _screen(sketch, piece_type := sketch.pick((PAWN, *OFFICERS)), WHITE)
    line = chess.ray(king, far)
    if not stays_on_line and sketch.pick((0, 1)):
        sketch.put(
            sketch.pick_free(sketch.reach(pinned, piece_type, WHITE) & ~line),
            sketch.pick((PAWN, *OFFICERS)),
            BLACK,
        )
    sketch.dress()
    moves = list(
        sketch.board.generate_pseudo_legal_moves(chess.BB_SQUARES[pinned], line if stays_on_line else ~line)
    )
    return sketch.pick([move for move in moves if sketch.board.is_capture(move)] or moves)


def _in_double_check(sketch: Sketch) -> Move:
    """One of the two checking pieces is taken."""
    king, knight, far = _screen(sketch, KNIGHT, BLACK)
    landing = sketch.pick_free(chess.BB_KNIGHT_ATTACKS[knight] & chess.BB_KNIGHT_ATTACKS[king])
    sketch.keep_empty(chess.BB_SQUARES[landing])
    origin = sketch.attack(target := sketch.pick((landing, far)), WHITE, (PAWN, *OFFICERS))
    sketch.dress()
    sketch.play(knight, landing)
    return Move(origin, target)


def _in_check(sketch: Sketch, *, blocks: bool = False) -> Move:
    king = sketch.put_king(WHITE)
    checker = sketch.attack(king, BLACK)
    if blocks:
        target = sketch.pick(chess.scan_forward(chess.between(king, checker)))
        move = Move(sketch.attack(target, WHITE), target)
    sketch.dress()
    return move if blocks else _any_move(sketch)


def _promotion(sketch: Sketch, *, choices: Sequence[tuple[chess.Bitboard, chess.PieceType | None]]) -> Move:
    rank, piece_type = sketch.pick(choices)
    takes = sketch.pick((0, 1))
    move = _move(PAWN, [(takes, 1)], sketch, squares=rank, prey=takes)
    return Move(move.from_square, move.to_square, piece_type)


RECIPES: dict[Rule, Recipe] = {
    Rule.NO_PIECE: _no_piece,
    Rule.NOT_YOUR_TURN: _twice_in_a_row,
    Rule.CASTLE_KING_MOVED: partial(_castle_after_a_trip, traveller="king"),
    Rule.CASTLE_NO_ROOK: partial(_castle, rook=False),
    Rule.CASTLE_ROOK_MOVED: partial(_castle_after_a_trip, traveller="rook"),
    Rule.CASTLE_RIGHT_LOST: partial(_castle, has_right=False),
    Rule.CASTLE_BLOCKED: _castle_past_a_piece,
    Rule.CASTLE_IN_CHECK: partial(_castle, attacked="king"),
    Rule.CASTLE_THROUGH_CHECK: partial(_castle, attacked="crossed"),
    Rule.CASTLE_INTO_CHECK: partial(_castle, attacked="landing"),
    Rule.PAWN_BACKWARD: partial(_move, PAWN, [(0, -1), (1, -1)], squares=_MIDDLE & ~chess.BB_RANK_2),
    Rule.PAWN_SHAPE: partial(_move, PAWN, [(1, 0), (0, 3), (1, 2), (2, 2)]),
    Rule.PAWN_DOUBLE_STEP: partial(_move, PAWN, [(0, 2)], squares=_MIDDLE & ~chess.BB_RANK_2, prey=0),
    Rule.ROOK_SHAPE: partial(_move, ROOK, [*_DIAGONAL, *_JUMPS, (1, 4)]),
    Rule.BISHOP_SHAPE: partial(_move, chess.BISHOP, [*_STRAIGHT, (2, 3), (3, 2), (3, 4)]),
    Rule.QUEEN_SHAPE: partial(_move, chess.QUEEN, [*_JUMPS, (2, 3), (3, 2), (1, 3), (3, 4)]),
    Rule.KNIGHT_SHAPE: partial(_move, KNIGHT, [(2, 2), (0, 2), (1, 3), (3, 1), (1, 1), (2, 0)]),
    Rule.KING_SHAPE: partial(
        _move, KING, [(0, 2), (2, 0), (2, 2), *_JUMPS], squares=chess.BB_RANK_1 | chess.BB_RANK_2
    ),
    Rule.PATH_BLOCKED: _past_a_piece,
    Rule.OWN_PIECE: _onto_own_piece,
    Rule.PAWN_BLOCKED: partial(_move, PAWN, [(0, 1)], squares=_MIDDLE, prey=1),
    Rule.PAWN_NO_CAPTURE: partial(_move, PAWN, [(1, 1)], squares=_MIDDLE, prey=0),
    Rule.EN_PASSANT_UNAVAILABLE: partial(_in_passing, faults=("one step", "too late")),
    Rule.KING_CAPTURE: _onto_the_king,
    Rule.KINGS_ADJACENT: partial(_king_step, guards=(KING,)),
    Rule.KING_TAKES_PROTECTED: partial(_king_step, prey=True, guards=(PAWN, *OFFICERS)),
    Rule.KING_INTO_CHECK: partial(_king_step, guards=(PAWN, *OFFICERS)),
    Rule.DOUBLE_CHECK: _in_double_check,
    Rule.CHECK_UNANSWERED: _in_check,
    Rule.EN_PASSANT_EXPOSES_KING: partial(_in_passing, faults=("exposes",)),
    Rule.PINNED: _pinned,
    Rule.PROMOTION_MISSING: partial(_promotion, choices=[(chess.BB_RANK_7, None)]),
    Rule.PROMOTION_INVALID: partial(
        _promotion, choices=[(chess.BB_RANK_7, KING), (chess.BB_RANK_6, chess.QUEEN)]
    ),
}

ALLOWED_CASTLINGS: dict[str, Recipe] = {
    "rook": partial(_castle, attacked="rook"),
    "b1": partial(_castle, attacked="b1"),
    "other rook": partial(_castle_after_a_trip, traveller="other rook"),
}
LOOK_ALIKES: list[Recipe] = [
    *ALLOWED_CASTLINGS.values(),
    partial(_pinned, stays_on_line=True),
    _in_passing,
    partial(_past_a_piece, piece_types=(KNIGHT,)),
    partial(_king_step, prey=True),
    partial(_in_check, blocks=True),
    partial(_promotion, choices=[(chess.BB_RANK_7, piece_type) for piece_type in OFFICERS]),
]


def look_alikes_of(rule: Rule) -> list[Recipe]:
    """Legal moves in the same kind of position, so that the position alone gives nothing away."""
    if rule in (Rule.CASTLE_KING_MOVED, Rule.CASTLE_ROOK_MOVED, Rule.CASTLE_RIGHT_LOST):
        return [ALLOWED_CASTLINGS["other rook"]]
    if rule in (Rule.CASTLE_IN_CHECK, Rule.CASTLE_THROUGH_CHECK, Rule.CASTLE_INTO_CHECK):
        return [ALLOWED_CASTLINGS["rook"], ALLOWED_CASTLINGS["b1"]]
    special: dict[Rule, Recipe] = {
        Rule.EN_PASSANT_UNAVAILABLE: _in_passing,
        Rule.EN_PASSANT_EXPOSES_KING: _in_passing,
        Rule.PAWN_DOUBLE_STEP: partial(_move, PAWN, [(0, 2)], squares=chess.BB_RANK_2, prey=0),
        Rule.PAWN_BLOCKED: partial(_move, PAWN, [(0, 1)], squares=_MIDDLE, prey=0),
        Rule.PAWN_NO_CAPTURE: partial(_move, PAWN, [(1, 1)], squares=_MIDDLE, prey=1),
        Rule.KING_TAKES_PROTECTED: partial(_king_step, prey=True),
        Rule.KING_CAPTURE: partial(_move, ROOK, _STRAIGHT, prey=1),
    }
    return [_castle if rule.startswith("castle-") else special.get(rule, partial(_legal_instead, rule))]


def _legal_instead(rule: Rule, sketch: Sketch) -> Move:
    """By the same piece, where the rule lets that piece move at all."""
    origin = chess.BB_SQUARES[RECIPES[rule](sketch).from_square]
    board = sketch.board
    movers = chess.BB_ALL if rule in (Rule.NO_PIECE, Rule.NOT_YOUR_TURN, Rule.DOUBLE_CHECK) else origin
    return sketch.pick(move for move in board.generate_legal_moves(movers) if not board.is_castling(move))
