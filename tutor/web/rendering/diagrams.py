"""Still pictures of the board, which need no script and print as they are."""

import math
from dataclasses import dataclass, field, replace

import chess

from tutor.exercises.judgement import Outcome
from tutor.exercises.step import Step
from tutor.glossary.diagram import Diagram
from tutor.rules.position import Position
from tutor.rules.typed import judge_typed
from tutor.services.classes.mistakes import Try
from tutor.wording.speaker import Speaker


@dataclass
class Picture:
    position: Position
    label: str = ""
    arrows: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    dots: list[str] = field(default_factory=list)
    # Moves that are wrong or illegal. They are drawn in red.
    wrong: list[str] = field(default_factory=list)
    stars: list[str] = field(default_factory=list)
    bottom_color: chess.Color = chess.WHITE

    def classes(self, square: chess.Square) -> str:
        board, name, move = self.position.board, chess.square_name(square), self.position.last_move
        states = {
            "dark": bool(chess.BB_SQUARES[square] & chess.BB_DARK_SQUARES),
            "last": move is not None and square in (move.from_square, move.to_square),
            "check": square == board.king(board.turn) and board.is_check(),
            "mark": name in self.marks,
            "star": name in self.stars,
            "dot": name in self.dots,
        }
        return " ".join(state for state, holds in states.items() if holds)


def picture_of(step: Step) -> Picture:
    drawn = step.diagram
    return Picture(
        step.position,
        arrows=list(drawn.arrows),
        marks=list(drawn.marks),
        stars=list(drawn.stars),
        bottom_color=step.bottom_color,
    )


def picture_of_tries(tries: list[Try], step: Step | None) -> Picture | None:
    """They all start from one position."""
    if not tries or tries[0].position is None:
        return None
    if step and step.answered_with != "moves":
        return picture_of(step)
    arrows = [each.arrow for each in tries if each.arrow]
    shown = picture_of(step) if step else Picture(tries[0].position, bottom_color=tries[0].position.turn)
    if tries[0].outcome in (Outcome.SOLVED, Outcome.CONTINUE):
        return replace(shown, position=tries[0].position, arrows=arrows)
    return replace(shown, position=tries[0].position, arrows=[], wrong=arrows)


def pictures_of(diagram: Diagram, speaker: Speaker) -> list[Picture]:
    """None of a diagram that the engine disproves: `tutor check` says why."""
    if diagram.disproof():
        return []
    first, *later = diagram.positions
    pictures = [Picture(first, arrows=diagram.arrows, marks=diagram.marks, dots=diagram.targets)]
    pictures += [
        Picture(position, speaker.numbered_move(position), [str(position.last_move)[:4]])
        for position in later
    ]
    if diagram.tried:
        pictures[-1].wrong = [judge_typed(diagram.positions[-1], diagram.tried, "en").move.uci()[:4]]
    return pictures


def arrow_shape(arrow: str) -> dict[str, str]:
    """The attributes of an SVG path on an 8 by 8 canvas, with White below."""
    (x0, y0), (x1, y1) = (
        (chess.square_file(square) + 0.5, 7.5 - chess.square_rank(square))
        for square in map(chess.parse_square, (arrow[:2], arrow[2:]))
    )
    tip = math.hypot(x1 - x0, y1 - y0) - 0.08
    neck = tip - 0.36
    return {
        "d": f"M.3-.08H{neck:.2f}V-.24L{tip:.2f} 0L{neck:.2f} .24V.08H.3Z",
        "transform": f"translate({x0} {y0}) rotate({math.degrees(math.atan2(y1 - y0, x1 - x0)):.1f})",
    }
