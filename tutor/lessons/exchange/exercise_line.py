"""Making an exercise of a chapter's moves: which side the learner plays, and which moves are mistakes."""

from collections.abc import Iterator

import chess

from tutor.engine.material import material
from tutor.exercises.tree_step import VARIATIONS_TAG
from tutor.lessons.exchange.pgn_text import PgnGame
from tutor.rules.movetext import BRILLIANT, GOOD, MISTAKE, Node
from tutor.text.reasons import Reason

_WINS = {chess.WHITE: "1-0", chess.BLACK: "0-1"}
# In pawns.
_CLEAR_GAIN = 2


def opponent_begins(game: PgnGame, root: Node) -> tuple[bool, Reason | None]:
    """Whether the first move is played for the learner, and what to tell the teacher of that."""
    line, second = list(root.main_line()), not root.position.turn
    orientation, is_gamebook = game.tag("Orientation").lower(), game.tag("ChapterMode").lower() == "gamebook"
    is_second_below = orientation == chess.COLOR_NAMES[second]
    if game.tag(VARIATIONS_TAG):
        return False, None
    if len(line) == 1:
        return False, Reason("import.plays-from-top") if is_second_below else None
    if is_gamebook and orientation in ("white", "black"):
        return is_second_below, Reason("import.opponent-begins") if is_second_below else None
    if line and line[0].is_mistake and not all(child.is_mistake for child in root.children):
        # A move that was played in error, with the right one beside it.
        return False, None
    # An exercise ends with the learner's move, as a rule.
    ends_with_second, end = line[-1].position.turn != second, line[-1].position.board
    gain = _lead(end, second) - _lead(root.position.board, second)
    second_wins = (
        (ends_with_second and end.is_checkmate())
        or game.tag("Result") == _WINS[second]
        or all(child.is_mistake for child in root.children)
    )
    first_holds = end.is_stalemate() or game.tag("Result") not in ("", _WINS[second])
    is_likely = ends_with_second and (
        is_gamebook or is_second_below or (gain >= _CLEAR_GAIN and not first_holds)
    )
    if second_wins or is_likely:
        return True, Reason("import.side-guessed.white" if second else "import.side-guessed.black")
    if is_gamebook or ends_with_second:
        return False, Reason("import.side-guessed.black" if second else "import.side-guessed.white")
    return False, Reason("import.plays-from-top") if is_second_below else None


def mark_mistakes(root: Node) -> int:
    """In a study only the main line is right, where in a lesson file every unmarked move is."""
    nodes = list(_doubtful(root, root.position.turn))
    for node in nodes:
        node.annotations.insert(0, MISTAKE)
    return len(nodes)


def _doubtful(node: Node, learner: chess.Color) -> Iterator[Node]:
    while node.children:
        is_learners_turn = node.position.turn == learner
        if is_learners_turn:
            # Where the move that was played is marked as a mistake, the first other one is the solution.
            node.children.sort(key=lambda child: child.is_mistake)
        main, *others = node.children
        for other in others:
            is_praised = {GOOD, BRILLIANT} & set(other.annotations) or other.position.board.is_checkmate()
            if not is_learners_turn or is_praised:
                yield from _doubtful(other, learner)
            elif not other.is_mistake:
                yield other
        node = main


def _lead(board: chess.Board, color: chess.Color) -> int:
    return material(board, color) - material(board, not color)
