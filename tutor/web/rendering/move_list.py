"""The moves that a learner can step through: a step's history, then the moves that it explains."""

from dataclasses import dataclass, field
from typing import NamedTuple, NotRequired

import chess

from tutor.exercises.step import Step
from tutor.rules.movetext import Node
from tutor.rules.position import Position
from tutor.services.api.frames import Frame, frame
from tutor.services.api.replies import Drawing
from tutor.wording.speaker import Speaker


class MoveNode(Drawing):
    """A position in the list. `parent` and `next` are indexes."""

    frame: Frame
    parent: int | None
    next: NotRequired[int]
    # The author's comment.
    html: NotRequired[str]
    aloud: NotRequired[str]


class Label(NamedTuple):
    text: str
    # The index of its frame. A bracket has none.
    node: int | None = None
    piece: chess.Piece | None = None


@dataclass
class MoveList:
    speaker: Speaker
    # For a learner who can't read notation yet, a move is the piece's picture and where it lands.
    in_pictures: bool
    nodes: list[MoveNode] = field(default_factory=list)
    # In PGN's order.
    labels: list[Label] = field(default_factory=list)
    # The index of the position where the step begins.
    start: int = 0

    def add(self, position: Position, parent: int | None, node: Node | None = None) -> int:
        index = len(self.nodes)
        self.nodes.append({"frame": frame(position, self.speaker), "parent": parent})
        if node:
            comment = str(self.speaker.authored(node.comment, inline=True))
            self.nodes[index].update({"html": comment, "arrows": node.arrows, "marks": node.marks})
            if comment:
                self.nodes[index]["aloud"] = self.speaker.aloud.unmarked(node.comment)
        if parent is not None:
            self.nodes[parent].setdefault("next", index)
            label = self._label(position, index)
            self.labels.append(
                label._replace(text=label.text + node.sign) if node and not self.in_pictures else label
            )
        return index

    def add_tree(self, node: Node, index: int) -> None:
        while node.children:
            main, *others = node.children
            main_index = self.add(main.position, index, main)
            for other in others:
                self.labels.append(Label("("))
                self.add_tree(other, self.add(other.position, index, other))
                self.labels.append(Label(")"))
            node, index = main, main_index

    def _label(self, position: Position, index: int) -> Label:
        if self.in_pictures and (before := position.previous) and (move := position.last_move):
            return Label(chess.square_name(move.to_square), index, before.board.piece_at(move.from_square))
        follows_a_move = bool(self.labels) and self.labels[-1].node is not None
        return Label(self.speaker.numbered_move(position, follows_white=follows_a_move), index)


def move_list_of(step: Step, speaker: Speaker, *, reads_notation: bool = True) -> MoveList | None:
    moves, tree = MoveList(speaker, not reads_notation and speaker.notation == "figurines"), step.shown_moves
    for index, position in enumerate(reversed(list(step.position.lineage()))):
        node = tree if position is step.position else None
        moves.start = moves.add(position, index - 1 if index else None, node)
    if step.is_exercise:
        # The sign of check or mate would answer "how does the game stand?".
        moves.labels = [label._replace(text=label.text.rstrip("+#")) for label in moves.labels]
    if tree:
        moves.add_tree(tree, moves.start)
    if not step.shows_check:
        for shown in moves.nodes:
            shown["frame"].pop("check", None)
    return moves if moves.labels else None
