"""Reading another person's moves: all that can be kept, with a word on whatever was left out or guessed."""

import re
from contextlib import suppress

import chess

from tutor.lessons.exchange.pgn_comments import literal, with_known_commands
from tutor.rules.move_tokens import Comment, Token, WrittenMove, tokens_of
from tutor.rules.movetext import MAX_MOVES, MISTAKE, Node, TreeReader, bad_move
from tutor.rules.notation import write_movetext
from tutor.rules.position import Position
from tutor.rules.typed import Letters
from tutor.text.reasons import InputError, Reason, excerpt

# PGN's "worst move", which Chess.com writes for a miss.
_MISS = 9
_VARIATIONS_NAMED = 5
# A capital and then a square, as in Ab3: a piece's letter, and never a pawn's file.
_LETTERED = re.compile("[A-OQ-Z][x×:]?[a-h][1-8]")
_QUIET_SAN = re.compile("(?:[KQRBN]x?|[a-h]x)?[a-h][1-8]")


class Reading(TreeReader):
    """One chapter's moves, in one language's letters."""

    def __init__(self, position: Position, movetext: str, letters: Letters) -> None:
        super().__init__(letters)
        self.warnings: list[Reason] = []
        # Why the main line stops short, if it does.
        self.cut: InputError | None = None
        self._bad_variations = 0
        self._number_offset: int | None = None
        self.root = self.read(position, self._tokens(movetext))
        for node in self.root.walk():
            node.comment = node.comment and literal(node.comment)
            if _MISS in node.annotations and not node.is_mistake:
                node.annotations.insert(0, MISTAKE)
        if self._bad_variations > _VARIATIONS_NAMED:
            self.warnings.append(
                Reason("import.more-variations-cut", more=self._bad_variations - _VARIATIONS_NAMED)
            )

    def play(self, position: Position, move: WrittenMove, *, is_main: bool) -> Position:
        if move.is_blacks and position.turn == chess.WHITE:
            raise bad_move(position, move, Reason("numbered-as-blacks"))
        if is_main and move.number is not None:
            self._check_number(position, move, move.number)
        if move.loose_letter and (as_piece := self._legal(position, move.loose_letter + move.text)):
            if not self._legal(position, move.text):
                return as_piece
            self.warnings.append(Reason("import.loose-letter", letter=move.loose_letter, move=move.text))
        after = super().play(position, move, is_main=is_main)
        assert after.last_move
        if re.search("[x×]", move.text) and not position.board.is_capture(after.last_move):
            raise bad_move(position, move, Reason("nothing-to-capture"))
        if position.board.piece_type_at(after.last_move.from_square) == chess.PAWN and (
            # P is a pawn in English, and a knight in Dutch.
            _LETTERED.match(move.text) or (move.text[0] == "P" and self._legal(position, "N" + move.text[1:]))
        ):
            raise bad_move(position, move, Reason("import.unknown-letter", letter=move.text[0]))
        return after

    def add(self, node: Node, move: WrittenMove, *, is_main: bool) -> Node | None:
        """Most files are in standard notation, and writing their moves anew would be a third of the work."""
        child = super().add(node, move, is_main=is_main)
        if child and self._letters == "en" and not move.loose_letter and _QUIET_SAN.fullmatch(move.text):
            board = child.position.board
            has_taken = board.occupied.bit_count() < node.position.board.occupied.bit_count()
            if has_taken == ("x" in move.text) and not board.is_check():
                child.san = move.text
        return child

    def on_bad_move(self, error: InputError, *, is_main: bool) -> None:
        if is_main:
            self.cut = error
            return
        self._bad_variations += 1
        if self._bad_variations <= _VARIATIONS_NAMED:
            self.warnings.append(Reason("import.variation-cut", cause=error.reason))

    def _legal(self, position: Position, text: str) -> Position | None:
        with suppress(InputError):
            return super().play(position, WrittenMove(text), is_main=False)
        return None

    def _check_number(self, position: Position, move: WrittenMove, number: int) -> None:
        """A set-up position's moves may be numbered from anywhere, but must then count on."""
        offset = number - position.board.fullmove_number
        expected, self._number_offset = self._number_offset, offset
        if expected is not None and offset < expected - 1:
            raise bad_move(position, move, Reason("import.number-goes-back", written=number))
        if expected not in (None, offset) and not any(
            each.code == "import.misnumbered" for each in self.warnings
        ):
            self.warnings.append(Reason("import.misnumbered", written=number, move=excerpt(move.text)))

    def _tokens(self, movetext: str) -> list[Token]:
        unknown: set[str] = set()
        tokens = [
            Comment(with_known_commands(token.text, unknown)) if isinstance(token, Comment) else token
            for token in tokens_of(movetext)
        ]
        if "tqu" in unknown:
            self.warnings.append(Reason("import.question"))
        if others := sorted(f"%{excerpt(name)}" for name in unknown - {"tqu"}):
            self.warnings.append(Reason("import.commands-left-out", names=others[:10]))
        if sum(isinstance(token, WrittenMove) for token in tokens) > MAX_MOVES and "(" in tokens:
            self.warnings.append(Reason("import.too-many-variations", limit=MAX_MOVES))
            return _main_line(tokens)
        return tokens


def read_moves(position: Position, movetext: str, letters: Letters | None) -> Reading:
    """With no letters named, only `R` is there to go by: the rook in English, and the king in French."""
    reading = Reading(position, movetext, letters or "en")
    if letters or not re.search("[Rr]", movetext):
        return reading
    french = Reading(position, movetext, "fr")
    if _size(french.root) > _size(reading.root):
        french.warnings.append(Reason("import.r-is-king"))
        return french
    if _size(french.root) == _size(reading.root) and write_movetext(french.root) != write_movetext(
        reading.root
    ):
        reading.warnings.append(Reason("import.r-is-rook"))
    return reading


def _size(root: Node) -> int:
    return sum(1 for _ in root.walk())


def _main_line(tokens: list[Token]) -> list[Token]:
    kept, depth = [], 0
    for token in tokens:
        depth += token == "("
        if not depth:
            kept.append(token)
        depth -= token == ")" and depth > 0
    return [*kept, "("] if depth else kept
