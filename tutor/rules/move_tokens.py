"""Movetext as its parts: brackets, comments, annotations, and moves that are not yet read."""

import re
from functools import lru_cache
from typing import NamedTuple

from tutor.text.folding import plain

# PGN numbers its annotations. The first six are the signs that judge a move.
SIGNS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
_ANNOTATIONS = {sign: number for number, sign in SIGNS.items()} | {
    "□": 7, "=": 10, "∞": 13, "⩲": 14, "+=": 14, "+/=": 14, "⩱": 15, "=+": 15, "=/+": 15, "±": 16, "+/-": 16,
    "∓": 17, "-/+": 17, "+-": 18, "-+": 19, "⨀": 22, "⊙": 22, "○": 26, "⟳": 32, "↑": 36, "→": 40, "=/∞": 44,
    "=∞": 44, "⇆": 132, "⇄": 132, "⨁": 138, "⊕": 138, "Δ": 140, "∆": 140, "∇": 141, "⌓": 142, "≥": 142,
    "≤": 143, "N": 146, "TN": 146,
}  # fmt: skip
_DRAW = r"(?:1[/⁄]2|0[.,]5)"
RESULT = re.compile(rf"1[-:]0|0[-:]1|{_DRAW}(?:[-:]{_DRAW})?|\*")
_PART = re.compile(r"\{[^}]*\}|;[^\n]*|\$\d+|(?:[^\s(){};$]|(?<=[18])\(\w\))+|\S")
_NUMBER = re.compile(r"(?P<number>[0-9]{1,5})?(?P<dots>\.+)|(?P<bare>(?!00)[0-9]{1,5})$")
# Words and marks that clubs write beside a move.
_ASIDE = re.compile(r"e\.?p\.?|[!?+#,،-]+(?<!--)|RR|(?i:mat|mate|échec|echec|diagramm?e?)|")
_SIGN = "|".join(
    re.escape(sign) for sign in sorted(_ANNOTATIONS, key=len, reverse=True) if not sign.isalpha()
)
# On the last rank, an N after the square is a promotion.
_SIGNED = re.compile(rf"(?P<lead>[Δ∆∇⌓≥≤]?)(?P<move>.*?[+#]??)(?P<signs>(?:{_SIGN}|(?<=[2-7!?])T?N)*)[+#]?")
_EACH_SIGN = re.compile(rf"{_SIGN}|T?N")
_AFTER_A_LETTER = re.compile("[a-h1-8]?[x×:]?[a-h][1-8]")


class Comment(NamedTuple):
    text: str


class Annotation(NamedTuple):
    number: int


class WrittenMove(NamedTuple):
    text: str
    annotations: tuple[int, ...] = ()
    number: int | None = None
    is_blacks: bool = False
    # An N or a D that stands before it: a piece's letter, or the sign of a novelty or a diagram.
    loose_letter: str = ""


# A bracket is itself.
Token = Comment | Annotation | WrittenMove | str


def tokens_of(movetext: str) -> list[Token]:
    tokens: list[Token] = []
    # What was said of the move to come: its number, and a letter that stands apart.
    number, is_blacks, letter = None, False, ""
    is_after_move = spaces_letters = False
    for part in _PART.findall(movetext):
        word = _word(part) if part[0] not in "{};()" else None
        if letter and not (word and word.number is None and _AFTER_A_LETTER.match(word.text)):
            tokens += _alone(letter)
            letter = ""
        if word is None:
            is_comment = part[0] == ";" or len(part) > 1
            tokens.append(Comment(part[1:].removesuffix("}")) if is_comment else part)
            is_after_move &= part != "("
            continue
        if word.number is not None or word.is_blacks:
            number, is_blacks = number if word.number is None else word.number, word.is_blacks
            is_after_move = False
        if len(word.text) == 1 and (word.text.isalpha() or "♔" <= word.text <= "♟"):
            letter = word.text
        elif word.text:
            is_loose = letter in ("N", "D") and is_after_move and not spaces_letters
            spaces_letters |= bool(letter) and not is_loose
            text, loose = (word.text, letter) if is_loose else (letter + word.text, "")
            tokens.append(WrittenMove(text, word.annotations, number, is_blacks, loose))
            number, is_blacks, letter, is_after_move = None, False, "", True
        else:
            tokens += map(Annotation, word.annotations)
    return tokens + _alone(letter)


def _alone(letter: str) -> list[Token]:
    """A letter that belongs to no move. Any but the two signs is left for the reader to refuse."""
    if letter == "N":
        return [Annotation(_ANNOTATIONS["N"])]
    return [] if letter in ("", "D") else [WrittenMove(letter)]


@lru_cache(maxsize=8192)
def _word(part: str) -> WrittenMove:
    """Its number, its move and its signs, any of which may be missing."""
    word = plain(part[:200]).replace("؟", "?")
    if RESULT.fullmatch(word):
        return WrittenMove("")
    if word.startswith("$") and word[1:].isdecimal():
        return WrittenMove("", (int(word[1:]),) if len(word) <= len("$255") else ())
    number, is_blacks = None, False
    if found := _NUMBER.match(word):
        digits = found["number"] or found["bare"]
        number, is_blacks = int(digits) if digits else None, len(found["dots"] or "") > 1
        word = word[found.end() :]
    if word != "N" and word in _ANNOTATIONS:
        return WrittenMove("", (_ANNOTATIONS[word],), number, is_blacks)
    signed = _SIGNED.fullmatch(word)
    assert signed
    signs = [signed["lead"], *_EACH_SIGN.findall(signed["signs"])]
    move = "" if _ASIDE.fullmatch(signed["move"]) else signed["move"]
    return WrittenMove(move, tuple(_ANNOTATIONS[sign] for sign in signs if sign), number, is_blacks)
