"""Lists and trees of moves, read by the referee.

python-chess's PGN reader skips what it doesn't know, so that `2. Cf3` becomes `2. f3`. This one stops.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tutor.rules.move_tokens import SIGNS, Annotation, Comment, Token, WrittenMove, tokens_of
from tutor.rules.position import Position
from tutor.rules.spelling import Vocabulary
from tutor.rules.typed import Letters, judge_typed
from tutor.text.reasons import InputError, Reason, excerpt

MAX_MOVES = 1000
MAX_NESTING = 20

GOOD, MISTAKE, BRILLIANT, BLUNDER = 1, 2, 3, 4
_DRAWING = re.compile(r"\[%(\w+)\s([^\[\]]*)\]")


@dataclass(eq=False)
class Node:
    """A position in an author's tree. The first child is the main line."""

    position: Position
    parent: Node | None = None
    children: list[Node] = field(default_factory=list)
    comment: str = ""
    annotations: list[int] = field(default_factory=list)
    arrows: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    # The move in English notation, where that is at hand already.
    san: str = ""

    @property
    def is_mistake(self) -> bool:
        return MISTAKE in self.annotations or BLUNDER in self.annotations

    @property
    def sign(self) -> str:
        return next((SIGNS[number] for number in self.annotations if number in SIGNS), "")

    def walk(self) -> Iterator[Node]:
        """This node and all below it, each main line before its variations."""
        pending = [self]
        while pending:
            node = pending.pop()
            yield node
            pending += reversed(node.children)

    def main_line(self) -> Iterator[Node]:
        node = self
        while node.children:
            node = node.children[0]
            yield node

    def add_comment(self, text: str) -> None:
        for command, value in _DRAWING.findall(text):
            if command == "cal":
                self.arrows += re.findall("[a-h][1-8][a-h][1-8]", value)
            elif command == "csl":
                self.marks += re.findall("[a-h][1-8]", value)
        self.comment = " ".join(f"{self.comment} {_DRAWING.sub('', text).replace('[#]', '')}".split())

    def annotate(self, numbers: Iterable[int]) -> None:
        self.annotations += [number for number in dict.fromkeys(numbers) if number not in self.annotations]

    def join_repeats(self) -> int:
        """Makes one of the variations that begin with the same move, so that each move has one meaning.

        One that goes on where the first has ended would lengthen it, so it is dropped. Gives how many were.
        """
        dropped = 0
        for node in self.walk():
            firsts: dict[object, Node] = {}
            for child in node.children:
                first = firsts.setdefault(child.position.last_move, child)
                if first is child:
                    continue
                if child.children and not first.children:
                    dropped += 1
                    continue
                first.add_comment(child.comment)
                for later in child.children:
                    later.parent = first
                first.children += child.children
            node.children = list(firsts.values())
        return dropped


def play_moves(
    position: Position, text: str, letters: Letters | None = "en", vocabulary: Vocabulary | None = None
) -> Position:
    """The position after moves separated by spaces, with or without move numbers."""
    root = parse_movetext(position, text, letters, vocabulary)
    return [root, *root.main_line()][-1].position


def parse_movetext(
    position: Position, text: str, letters: Letters | None = "en", vocabulary: Vocabulary | None = None
) -> Node:
    """PGN movetext as a tree. Raises `bad-moves`, naming the move and the referee's reason."""
    return TreeReader(letters, vocabulary).read(position, tokens_of(text))


def playable_part(position: Position, text: str, vocabulary: Vocabulary) -> Node:
    """The tree without each move that can't be played, and without what follows it in its line."""
    return _ForgivingReader("en", vocabulary).read(position, tokens_of(text)[: 10 * MAX_MOVES])


class TreeReader:
    """Stops at the first fault. A subclass may ask more of a move, or go on without it."""

    def __init__(self, letters: Letters | None, vocabulary: Vocabulary | None = None) -> None:
        self._letters, self._vocabulary = letters, vocabulary or Vocabulary()

    def read(self, position: Position, tokens: list[Token]) -> Node:
        if sum(isinstance(token, WrittenMove) for token in tokens) > MAX_MOVES:
            self.on_malformed(InputError("too-many-moves", limit=MAX_MOVES))
        root = node = Node(position)
        # For each variation that is open: where its parent goes on, and whether that one was cut short.
        interrupted: list[tuple[Node, bool]] = []
        is_cut = False
        # A comment that opens a variation is about the move that follows it.
        opening: list[str] | None = None
        for token in tokens:
            if token == "(" and (node.parent or is_cut) and len(interrupted) < MAX_NESTING:
                interrupted.append((node, is_cut))
                node, opening = node.parent or node, []
            elif token == ")" and interrupted:
                (node, is_cut), opening = interrupted.pop(), None
            elif isinstance(token, str):
                self.on_malformed(InputError("bad-moves.bracket", bracket=token))
            elif is_cut:
                continue
            elif isinstance(token, Annotation):
                node.annotate(token if opening is None else ())
            elif isinstance(token, Comment):
                (node.add_comment if opening is None else opening.append)(token.text)
            elif child := self.add(node, token, is_main=not interrupted):
                if opening:
                    child.add_comment(" ".join(opening))
                node, opening = child, None
            else:
                is_cut = True
        if interrupted:
            self.on_malformed(InputError("bad-moves.bracket", bracket="("))
        return root

    def play(self, position: Position, move: WrittenMove, *, is_main: bool) -> Position:
        if move.text in ("--", "Z0", "0000"):
            raise bad_move(position, move, Reason("null-move"))
        try:
            verdict = judge_typed(position, move.text, self._letters, self._vocabulary)
        except InputError as error:
            raise bad_move(position, move, error.reason) from None
        if not verdict.legal:
            raise bad_move(position, move, verdict)
        return verdict.after

    def on_bad_move(self, error: InputError, *, is_main: bool) -> None:
        """If this returns, the rest of the move's line is left out."""
        raise error

    def on_malformed(self, error: InputError) -> None:
        raise error

    def add(self, node: Node, move: WrittenMove, *, is_main: bool) -> Node | None:
        try:
            child = Node(self.play(node.position, move, is_main=is_main), node)
        except InputError as error:
            self.on_bad_move(error, is_main=is_main)
            return None
        child.annotate(move.annotations)
        node.children.append(child)
        return child


class _ForgivingReader(TreeReader):
    def on_bad_move(self, error: InputError, *, is_main: bool) -> None:
        pass

    def on_malformed(self, error: InputError) -> None:
        pass


def bad_move(position: Position, move: WrittenMove, cause: object) -> InputError:
    return InputError(
        "bad-moves", cause=cause, move=excerpt(move.text), number=position.board.fullmove_number
    )
