"""What pupils really played: a class's commonest wrong moves, and one pupil's attempts."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import chess

from tutor.exercises.choice import ChoiceStep
from tutor.exercises.collect import CollectStep
from tutor.exercises.judgement import Outcome, Saying
from tutor.exercises.move_step import MoveStep, is_impossible
from tutor.exercises.sort import SortStep
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.rules.castling import corner_of
from tutor.rules.fen import parse_fen
from tutor.rules.position import Position
from tutor.rules.referee import judge, judge_castling
from tutor.rules.verdict import Verdict
from tutor.services.classroom import Classroom
from tutor.services.homework import visible_lessons
from tutor.services.placement import SKIPPED
from tutor.storage.classes import Pupil
from tutor.text.reasons import Authored, InputError, Reason, excerpt
from tutor.wording.rulings import RULING_LABELS
from tutor.wording.speaker import Speaker

RUNS_PER_PAGE = 50
_COMMONEST = 3
_MOST_ATTEMPTS = 100


@dataclass(frozen=True)
class Try:
    """An answer, with the position in which it was given."""

    position: Position | None
    # Empty for an answer that is no move.
    arrow: str
    saying: Saying
    outcome: str = Outcome.WRONG


def common_mistakes(room: Classroom, lesson: Lesson, speaker: Speaker) -> dict[str, list[tuple[Try, int]]]:
    """For each step, the commonest wrong answers and how many pupils gave each, all from one position."""
    with room.site.database.reading() as records:
        rows = records.reports.mistakes_in(room.group.id, lesson.id)
    alike: dict[str, dict[tuple[Any, ...], list[Any]]] = defaultdict(lambda: defaultdict(list))
    for row in (row for row in rows if row.step_id in lesson.steps):
        is_move = isinstance(lesson.steps[row.step_id], MoveStep) and row.move
        alike[row.step_id][row.fen, row.history, row.move if is_move else tuple(sorted(row.answer))].append(
            row
        )
    found = {}
    for step_id, answers in alike.items():
        counts = {key: len({row.learner_id for row in same}) for key, same in answers.items()}
        ranked = sorted(counts, key=lambda key: -counts[key])
        ranked = [key for key in ranked if key[:2] == ranked[0][:2]][:_COMMONEST]
        found[step_id] = [
            (_try(answers[key][0], lesson.steps[step_id], speaker), counts[key]) for key in ranked
        ]
    return found


def runs_of(room: Classroom, pupil: Pupil, page: int) -> list[tuple[Any, Lesson | None, Step | None]]:
    """The latest first, with one more than a page where there are more. A game has no lesson."""
    with room.site.database.reading() as records:
        runs = records.reports.runs_of(pupil.learner_id, page * RUNS_PER_PAGE, RUNS_PER_PAGE + 1)
    lessons = visible_lessons(room, [run.lesson_id for run in runs])
    return [
        (run, lesson := lessons.get(run.lesson_id), lesson.steps.get(run.step_id) if lesson else None)
        for run in runs
    ]


def replay(room: Classroom, pupil: Pupil, run_id: str, speaker: Speaker) -> tuple[Step | None, list[Try]]:
    with room.site.database.reading() as records:
        rows = (
            records.reports.attempts_of(pupil.learner_id, run_id, _MOST_ATTEMPTS) if run_id.isalnum() else []
        )
    if not rows:
        raise InputError("not-found.attempts")
    lesson = visible_lessons(room, [rows[0].lesson_id]).get(rows[0].lesson_id)
    step = lesson.steps.get(rows[0].step_id) if lesson else None
    return step, [_try(row, step, speaker, row.outcome) for row in rows]


def _try(row: Any, step: Step | None, speaker: Speaker, outcome: str = Outcome.WRONG) -> Try:
    position = _position(row.fen, row.history) if row.fen else None
    arrow = row.move[:4] if row.move and row.move[:2] != row.move[2:4] else ""
    if position and row.move and (step is None or isinstance(step, MoveStep)):
        if isinstance(step, CollectStep):
            position = position.with_turn(step.position.turn)
        return Try(position, arrow, _verdict(position, row.move, row.rule), outcome)
    words = [speaker.gettext("I don't know")] if outcome == SKIPPED else _in_words(row.answer, step, speaker)
    return Try(position, arrow, Reason("their-answer", answer=words), outcome)


def _verdict(position: Position, move: str, rule: str | None) -> Verdict:
    """A typed castling is stored as the king's move from wherever it stood, even to the same square."""
    if rule and rule.startswith("castle-"):
        return judge_castling(position, corner_of(position.turn, short=move[2] == "g"))
    return judge(position, chess.Move.from_uci(move))


def _position(fen: str, history: str) -> Position:
    """In a `collect` step one side moves again and again, so each move says whose turn it was."""
    position = parse_fen(fen)
    moves = list(map(chess.Move.from_uci, history.split()))
    for move in moves:
        position = position.with_turn(bool(position.board.color_at(move.from_square))).play(move)
    return position


def _in_words(answer: list[str], step: Step | None, speaker: Speaker) -> list[Saying | str]:
    if isinstance(step, MoveStep) and answer and is_impossible(answer[-1]):
        return [speaker.gettext("Impossible")]
    options = {option.id: option.text for option in step.options} if isinstance(step, ChoiceStep) else {}
    words: list[Saying | str] = []
    for item in answer[:16]:
        card, _, group = item.partition(":")
        if item in options:
            words.append(Authored(options[item]))
        elif step and step.kind == "arbiter" and item in RULING_LABELS:
            words.append(speaker.gettext(RULING_LABELS[item]))
        elif isinstance(step, SortStep) and card in step.cards and group in step.group_ids:
            words.append(Authored(f"{step.card_label(card)} ({step.group_label(group)})"))
        else:
            words.append(excerpt(item, 72))
    return words or ["—"]
