"""What a step accepts, in words and on the board: for its author, and for an answer key."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import chess
from markupsafe import Markup

from tutor.engine.opponent import STUBBORN, choose_move
from tutor.engine.prover import Prover
from tutor.exercises.arbiter import ArbiterStep
from tutor.exercises.choice import ChoiceStep
from tutor.exercises.collect import CollectStep
from tutor.exercises.goal import GoalStep
from tutor.exercises.judgement import Answer, Saying
from tutor.exercises.line import LineStep
from tutor.exercises.move_step import ErrandStep, MoveStep
from tutor.exercises.play import PlayStep
from tutor.exercises.sort import SortStep
from tutor.exercises.squares import SquaresStep
from tutor.exercises.step import Step
from tutor.rules.position import Position
from tutor.text.reasons import Authored, InputError, Reason
from tutor.wording.rulings import RULING_LABELS
from tutor.wording.speaker import Speaker

_MOST_ARROWS = 8


@dataclass(frozen=True)
class Accepted:
    sayings: list[Saying] = field(default_factory=list)
    arrows: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Answered:
    """The same in words, so that it can leave the process that worked it out."""

    html: list[str]
    arrows: list[str]
    marks: list[str]


def answer_to(step: Step, speaker: Speaker) -> Answered:
    try:
        accepted = _accepted_by(step, speaker)
    except InputError as error:
        accepted = Accepted([error.reason])
    html = [str(speaker.say_in_html([saying])) for saying in accepted.sayings]
    return Answered(html, accepted.arrows, accepted.marks)


def brief_answer(step: Step, speaker: Speaker) -> Markup:
    """A ruling goes by the words on its button."""
    if isinstance(step, ArbiterStep):
        return speaker.html(speaker.gettext(RULING_LABELS[step.solve()[0]]))
    return speaker.say_in_html(_accepted_by(step, speaker).sayings)


def _accepted_by(step: Step, speaker: Speaker) -> Accepted:
    match step:
        case ErrandStep(impossible=True):
            return Accepted([Reason("accepts.impossible")])
        case GoalStep():
            return _of_goal(step, speaker)
        case LineStep():
            line = _played(step)
            return Accepted(
                [Reason("accepts.line", moves=_written(line, speaker)), *_others(step, speaker)],
                _arrows(line[:1]),
            )
        case CollectStep():
            route = _played(step)
            moves = " ".join(map(speaker.move, route))
            return Accepted(
                [Reason("accepts.route", count=len(route), moves=_as_one_run(moves))], _arrows(route)
            )
        case PlayStep():
            first = [step.position.play(choose_move(step.position, STUBBORN))]
            return Accepted([Reason("accepts.first-move", moves=_written(first, speaker))], _arrows(first))
        case SquaresStep():
            return Accepted([Reason("accepts.squares", squares=step.solve())], marks=step.solve())
        case SortStep():
            return Accepted([_of_group(step, group) for group in step.group_ids if step.cards_of(group)])
        case ArbiterStep() | ChoiceStep():
            shown = step.reveal(Answer([]))
            return Accepted([shown.saying], list(shown.arrows), list(shown.marks))
    return Accepted()


def _of_goal(step: GoalStep, speaker: Speaker) -> Accepted:
    board = step.position.board.copy()
    firsts = [step.position.play(move) for move in Prover(step.aim).winning_moves(board, step.within)]
    moves = _as_one_run(", ".join(map(speaker.move, firsts)))
    sayings: list[Saying] = [Reason("accepts.moves", count=len(firsts), moves=moves)]
    if step.within > 1:
        sayings.append(Reason("accepts.line", moves=_written(_played(step), speaker)))
    return Accepted(sayings, _arrows(firsts[:_MOST_ARROWS]))


def _others(step: LineStep, speaker: Speaker) -> list[Saying]:
    """The recorded moves that are right beside the main ones, so that an unmarked mistake stands out."""
    rights = ([child for child in node.children if not child.is_mistake] for node in step.choices())
    moves = [_written([other.position], speaker) for right in rights for other in right[1:]]
    return [Reason("accepts.also", moves=moves)] if moves else []


def _of_group(step: SortStep, group: str) -> Reason:
    cards = [Authored(step.card_label(card)) for card in step.cards_of(group)]
    return Reason("accepts.group", group=Authored(step.group_label(group)), cards=cards)


def _played(step: MoveStep) -> list[Position]:
    """The positions that the solution passes through, the opponent's replies included."""
    end = step.judge(Answer(step.solve() or [], "en"))
    lineage = list((end.position or end.landed or step.position).lineage())
    return lineage[: len(lineage) - len(step.position.moves()) - 1][::-1]


def _written(line: list[Position], speaker: Speaker) -> str:
    moves = (speaker.numbered_move(position, follows_white=index > 0) for index, position in enumerate(line))
    return _as_one_run(" ".join(move.replace(" ", "\u00a0") for move in moves))


def _as_one_run(moves: str) -> str:
    """Isolated as left-to-right, which Arabic piece letters need."""
    return f"\u2066{moves}\u2069"


def _arrows(positions: Iterable[Position]) -> list[str]:
    return list(dict.fromkeys((each.last_move or chess.Move.null()).uci()[:4] for each in positions))
