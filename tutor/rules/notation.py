"""Writing moves down."""

from collections.abc import Iterator, Sequence

import chess

from tutor.rules.move_tokens import SIGNS
from tutor.rules.movetext import Node
from tutor.rules.position import Position

FIGURINES = "♔♕♖♗♘"


def san(position: Position, move: chess.Move) -> str:
    """Standard algebraic notation, in English letters."""
    # python-chess pushes and pops to find the check sign, so it gets a board of its own.
    return position.board.copy(stack=False).san(move)


def written(position: Position, move: chess.Move, signs: Sequence[str] = FIGURINES) -> str:
    """Algebraic notation with these signs for the king, queen, rook, bishop and knight."""
    return san(position, move).translate(dict(zip(map(ord, "KQRBN"), signs, strict=True)))


def move_number(before: Position) -> str:
    return f"{before.board.fullmove_number}{'.' if before.turn else '...'}"


def write_movetext(root: Node) -> str:
    """The tree as PGN movetext, which `parse_movetext` reads back."""
    return " ".join([*_comment(root), *_continuation(root)])


def _continuation(node: Node) -> Iterator[str]:
    is_interrupted = True
    while node.children:
        main, *others = node.children
        yield from _move(main, numbered=is_interrupted)
        for other in others:
            yield f"({' '.join([*_move(other, numbered=True), *_continuation(other)])})"
        is_interrupted, node = bool(others or _comment(main)), main


def _move(node: Node, *, numbered: bool) -> Iterator[str]:
    before, move = node.position.previous, node.position.last_move
    assert before
    assert move
    if numbered or before.turn == chess.WHITE:
        yield move_number(before)
    yield (node.san or san(before, move)) + node.sign
    yield from (f"${number}" for number in node.annotations if SIGNS.get(number) != node.sign)
    yield from _comment(node)


def _comment(node: Node) -> list[str]:
    if not (node.comment or node.marks or node.arrows):
        return []
    drawings = {"csl": node.marks, "cal": node.arrows}
    commands = [
        f"[%{name} {','.join(f'G{each}' for each in found)}]" for name, found in drawings.items() if found
    ]
    # A comment can't hold the brace that ends it.
    words = " ".join(filter(None, [node.comment.replace("{", "(").replace("}", ")"), *commands]))
    return [f"{{ {words} }}"] if words else []
