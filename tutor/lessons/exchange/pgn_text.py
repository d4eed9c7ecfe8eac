"""Splitting PGN into games, and telling which piece letters it uses.

Editors add and drop blank lines, so a game ends only at its result, or where tags or move 1 begin again.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.rules.move_tokens import RESULT
from tutor.rules.typed import Letters
from tutor.text.folding import plain

_PART = re.compile(
    r"""(?P<tag>\[[^\S\n]*(?P<name>[A-Za-z]\w*)[^\S\n]*["“”«„](?P<value>[^\n]*?)["“”»][^\S\n]*\])
    |(?<![^\n])[^\S\n]*\[(?P<damaged>[A-Za-z]{2,})[ \t=:"']+(?P<remains>[^\n\]]*)\]?
    # A comment that is never closed stops at the next game's tags, and spoils only its own game.
    |(?P<comment>\{(?:[^{}\n]+|\n(?!\s*\[Event\s)|\{)*+\}?|;[^\n]*)
    |(?P<escape>(?<![^\n])%[^\n]*)
    |(?P<word>[()]|[^\s(){};\[]+|\S)""",
    re.VERBOSE,
)
_FIRST_MOVE = re.compile(r"1\.(?!\s*[.…])")
_HAS_A_SQUARE = re.compile("[a-h][1-8]|[O0]-[O0]")
_UNSEEN = re.compile("[\u061c\u200b-\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_COMMENT = re.compile(r"\{[^}]*\}|;[^\n]*")
_SQUARE = r"\s?[a-h\d]?[x×:]?[a-h]\d"
_LETTERS: dict[Letters, re.Pattern[str]] = {
    # An N or a D that stands apart may be a sign, unless it follows a move's number.
    "en": re.compile(rf"(?:\b[KQB]|\bN(?!\s)|\.\s?N){_SQUARE}|[18]=?[QBN]\b"),
    "fr": re.compile(rf"(?:\b[TFC]|\bD(?!\s)|\.\s?D){_SQUARE}|[18]=?[DTFC]\b"),
    "ar": re.compile("[موقرفح]"),
}


@dataclass
class PgnGame:
    line: int
    # By their names in lower case.
    tags: dict[str, str] = field(default_factory=dict)
    movetext: str = ""
    # The names of the tags whose quotes or brackets were wrong.
    damaged_tags: list[str] = field(default_factory=list)
    # It has no tags of its own, and only its move numbers part it from the game before.
    is_restart: bool = False

    def tag(self, name: str) -> str:
        """Empty where PGN says that it doesn't know."""
        value = self.tags.get(name.lower(), "")
        return value if value.strip("?.-* ") else ""

    @property
    def comments(self) -> list[str]:
        return _COMMENT.findall(self.movetext)

    @property
    def letters(self) -> set[Letters]:
        """The languages whose own piece letters it uses. `R` alone tells nothing."""
        moves = _COMMENT.sub(" ", self.movetext)
        return {letters for letters, pattern in _LETTERS.items() if pattern.search(moves)}


def split_games(text: str) -> Iterator[PgnGame]:
    splitter = _Splitter(text)
    for part in _PART.finditer(text):
        if part["name"] or part["damaged"]:
            yield from splitter.take_tag(part)
        elif part["comment"]:
            splitter.comments.append(part)
        elif word := plain(part["word"] or ""):
            yield from splitter.take_word(part, word)
    yield from splitter.finish(len(splitter.comments))


class _Splitter:
    def __init__(self, text: str) -> None:
        self._text, self._line, self._counted = text, 1, 0
        # Those since the last word. Whose they are shows only at the next word or tag.
        self.comments: list[re.Match[str]] = []
        self._game: PgnGame | None = None
        self._parts: list[str] = []
        self._depth = self._moves = self._last_end = 0
        self._has_ended = False

    def take_tag(self, part: re.Match[str]) -> Iterator[PgnGame]:
        name, tags = (part["name"] or part["damaged"]).lower(), self._game.tags if self._game else {}
        if self._parts or name in tags or (name == "event" and tags and self.comments):
            yield from self.finish(self._own_comments(part))
        game = self._game or self._begin(part)
        value = part["value"] if part["name"] else part["remains"].strip("\"'“”«» \t")
        game.tags[name] = " ".join(re.sub(r'\\([\\"])', r"\1", _UNSEEN.sub("", value)).split())
        self._last_end = part.end()
        if part["damaged"]:
            game.damaged_tags.append(part["damaged"])

    def take_word(self, part: re.Match[str], word: str) -> Iterator[PgnGame]:
        is_first_move = word[0] == "1" and _FIRST_MOVE.match(word + self._text[part.end() : part.end() + 4])
        if self._has_ended:
            yield from self.finish(self._own_comments(part))
        elif self._game and is_first_move and self._moves > 1 and not self._depth:
            set_up = {name: value for name, value in self._game.tags.items() if name in ("fen", "variant")}
            yield from self.finish(self._own_comments(part))
            restart = self._begin(part)
            restart.tags, restart.is_restart = set_up, True
        if not self._game:
            self._begin(part)
        self._parts += [*(comment[0] for comment in self.comments), part[0]]
        self.comments, self._last_end = [], part.end()
        self._depth += (word == "(") - (word == ")")
        if not self._depth:
            self._moves += bool(_HAS_A_SQUARE.search(word))
            self._has_ended = bool(RESULT.fullmatch(word))

    def finish(self, own_comments: int) -> Iterator[PgnGame]:
        if self._game:
            self._game.movetext = "\n".join(
                [*self._parts, *(each[0] for each in self.comments[:own_comments])]
            )
            yield self._game
        self._game, self._parts, self.comments = None, [], self.comments[own_comments:]
        self._depth, self._moves, self._has_ended = 0, 0, False

    def _begin(self, part: re.Match[str]) -> PgnGame:
        self._line += self._text.count("\n", self._counted, part.start())
        self._game, self._counted = PgnGame(self._line), part.start()
        return self._game

    def _own_comments(self, following: re.Match[str]) -> int:
        """How many of the comments between two games are the first's: those before the widest gap."""
        ends = [self._last_end, *(comment.end() for comment in self.comments)]
        starts = [*(comment.start() for comment in self.comments), following.start()]
        gaps = [self._text.count("\n", end, start) for end, start in zip(ends, starts, strict=True)]
        if self._has_ended:
            return next((place for place, lines in enumerate(gaps) if lines), len(self.comments))
        return max(range(len(gaps)), key=lambda place: (gaps[place], place))
