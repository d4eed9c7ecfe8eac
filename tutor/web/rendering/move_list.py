"""The moves that a learner can step through: a step's history, then the moves that it explains."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

import chess

from tutor.exercises.step import Step
from tutor.rules.movetext import Node
from tutor.rules.position import Position
from tutor.services.replies import frame
from tutor.wording.speaker import Speaker


class Label(NamedTuple):
    text: str
    # The index of its frame. A bracket has none.
    node: int | None = None
    piece: chess.Piece | None = None


@dataclass
class Stepper:
    speaker: Speaker
    # For a learner who can't read notation yet, a move is the piece's picture and where it lands.
    in_pictures: bool
    # Frames, each with the index of its `parent` and of its `next` move.
    nodes: list[dict[str, Any]] = field(default_factory=list)
    # In PGN's order.
    labels: list[Label] = field(default_factory=list)
    # The index of the position where the step begins.
    start: int = 0

    def add(self, position: Position, parent: int | None, node: Node | None = None) -> int:
        index = len(self.nodes)
        self.nodes.append(frame(position, self.speaker) | {"parent": parent})
        if node:
            comment = str(self.speaker.authored(node.comment, inline=True))
            self.nodes[index] |= {"html": comment, "arrows": node.arrows, "marks": node.marks}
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


def stepper_for(step: Step, speaker: Speaker, *, reads_notation: bool = True) -> Stepper | None:
    stepper, tree = Stepper(speaker, not reads_notation and speaker.notation == "figurines"), step.shown_moves
    for index, position in enumerate(reversed(list(step.position.lineage()))):
        node = tree if position is step.position else None
        stepper.start = stepper.add(position, index - 1 if index else None, node)
    if step.is_exercise:
        # The sign of check or mate would answer "how does the game stand?".
        stepper.labels = [label._replace(text=label.text.rstrip("+#")) for label in stepper.labels]
    if tree:
        stepper.add_tree(tree, stepper.start)
    return stepper if stepper.labels else None
