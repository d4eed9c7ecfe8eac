"""Judging a move as a learner types it, without ever playing one that they didn't mean."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

import chess

from tutor.rules.castling import corner_of
from tutor.rules.position import Position
from tutor.rules.referee import judge, judge_castling, missing_piece
from tutor.rules.rule import RULE_ORDER, Rule
from tutor.rules.spelling import Vocabulary, respell
from tutor.rules.verdict import Verdict, Wanted
from tutor.text.reasons import InputError, excerpt

Letters = Literal["en", "fr", "ar"]
MAX_MOVE_LENGTH = 80

_PIECE_SIGNS = {
    sign: piece_type
    for piece_type, signs in {
        chess.KING: "kم♔♚",
        chess.QUEEN: "qdو♕♛",
        chess.ROOK: "tقر♖♜",
        chess.BISHOP: "bfف♗♝",
        chess.KNIGHT: "ncح♘♞",
        chess.PAWN: "p♙♟",
    }.items()
    for sign in signs
}
_SIGN = f"[r{''.join(_PIECE_SIGNS)}]"
_TARGET = f"(?P<takes>x?)(?P<target>[a-h][1-8])(?P<promotion>{_SIGN}?)"
_UCI = re.compile("[a-h][1-8][a-h][1-8][qrbn]?")
_AS_SPELLED = re.compile("[KQRBN]?[a-h]?x?[a-h][1-8]")
_CASTLING = re.compile(f"(?P<side>[o0]{{2,3}}|castle)(?P<promotion>{_SIGN}?)")
_COORDINATES = re.compile(f"(?P<origin>[a-h][1-8]){_TARGET}")
_PAWN_MOVE = re.compile(f"(?P<origin>[a-h]?){_TARGET}")
_PIECE_MOVE = re.compile(f"(?P<piece>{_SIGN})(?P<origin>[a-h]?[1-8]?){_TARGET}")
_ARABIC_FILE = re.compile("[ابجدهوزح][1-8]")
_NO_WORDS = Vocabulary()


def judge_typed(
    position: Position, text: str, letters: Letters | None = None, vocabulary: Vocabulary = _NO_WORDS
) -> Verdict:
    """The verdict on the one legal reading, or else on the reading that comes closest to legal.

    Raises `unreadable-move` if there is no reading, and `ambiguous-move` if two are legal.
    """
    if _UCI.fullmatch(text):
        # The board sends UCI, whose `r` is a rook whatever letters the learner types in.
        spelled, letters = text, "en"
    elif _AS_SPELLED.fullmatch(text):
        spelled = text
    else:
        spelled = respell(text, vocabulary) if len(text) <= MAX_MOVE_LENGTH else ""
    verdicts = _Reader(position, letters).readings(spelled)
    if not verdicts:
        if _ARABIC_FILE.search(spelled):
            raise InputError("unreadable-move.arabic-file")
        if not excerpt(text):
            raise InputError("unreadable-move.empty")
        raise InputError("unreadable-move", text=excerpt(text))
    legal = list({verdict.move: verdict for verdict in verdicts if verdict.legal}.values())
    if len(legal) > 1:
        raise InputError("ambiguous-move", moves=sorted(verdict.move.uci() for verdict in legal))
    return legal[0] if legal else max(verdicts, key=_closeness)


def _closeness(verdict: Verdict) -> tuple[int, int, int]:
    assert verdict.rule
    squares = verdict.origin, verdict.target
    return (
        RULE_ORDER[verdict.rule],
        -chess.square_distance(*squares),
        -chess.square_manhattan_distance(*squares),
    )


def _names_own_piece(verdicts: Iterable[Verdict]) -> bool:
    return any(verdict.rule not in (Rule.NO_PIECE, Rule.NOT_YOUR_TURN) for verdict in verdicts)


class _Reader:
    def __init__(self, position: Position, letters: Letters | None) -> None:
        self._position = position
        self._letters = letters

    def readings(self, spelled: str) -> list[Verdict]:
        text = spelled.lower()
        if match := _CASTLING.fullmatch(text):
            return list(self._castlings(match))
        as_piece = list(self._piece_moves(match)) if (match := _PIECE_MOVE.fullmatch(text)) else []
        if match := _COORDINATES.fullmatch(text):
            # French `C5d7` looks like two squares. It is a knight's move only where two knights need it.
            needs_rank = spelled[0].isupper() and not spelled.isupper() and self._has_twins(text)
            return [*self._moves([chess.parse_square(match["origin"])], match), *(as_piece * needs_rank)]
        if spelled[:1].isupper() and _names_own_piece(as_piece):
            return as_piece
        as_pawn = list(self._pawn_moves(match)) if (match := _PAWN_MOVE.fullmatch(text)) else []
        first, other = (as_piece, as_pawn) if spelled[:1].isupper() else (as_pawn, as_piece)
        return other if not first or (_names_own_piece(other) and not _names_own_piece(first)) else first

    def _has_twins(self, text: str) -> bool:
        match = _PIECE_MOVE.fullmatch(text[0] + text[2:])
        return match is not None and sum(verdict.legal for verdict in self._piece_moves(match)) > 1

    def _castlings(self, match: re.Match[str]) -> Iterator[Verdict]:
        sides = (True, False) if match["side"] == "castle" else (len(match["side"]) == 2,)
        for short in sides:
            for promotion in self._promotions(match):
                yield judge_castling(self._position, corner_of(self._position.turn, short=short), promotion)

    def _pawn_moves(self, match: re.Match[str]) -> Iterator[Verdict]:
        return self._moves_of(Wanted(chess.PAWN, match["origin"] or match["target"][0]), match)

    def _piece_moves(self, match: re.Match[str]) -> Iterator[Verdict]:
        for piece_type in self._piece_types(match["piece"]):
            if piece_type == chess.PAWN and not match["takes"]:
                yield from self._pawn_moves(match)
            else:
                yield from self._moves_of(Wanted(piece_type, match["origin"]), match)

    def _moves_of(self, wanted: Wanted, match: re.Match[str]) -> Iterator[Verdict]:
        pieces = self._position.board.pieces(wanted.piece_type, self._position.turn)
        if origins := [square for square in pieces if wanted.where in chess.square_name(square)]:
            yield from self._moves(origins, match)
        else:
            yield missing_piece(self._position, wanted)

    def _moves(self, origins: list[chess.Square], match: re.Match[str]) -> Iterator[Verdict]:
        target = chess.parse_square(match["target"])
        for origin in origins:
            for promotion in self._promotions(match):
                if origin != target:
                    yield judge(self._position, chess.Move(origin, target, promotion))

    def _promotions(self, match: re.Match[str]) -> Iterable[chess.PieceType | None]:
        return self._piece_types(match["promotion"]) if match["promotion"] else [None]

    def _piece_types(self, sign: str) -> list[chess.PieceType]:
        if sign != "r":
            return [_PIECE_SIGNS[sign]]
        if self._letters is None:
            return [chess.ROOK, chess.KING]
        return [chess.KING if self._letters == "fr" else chess.ROOK]
