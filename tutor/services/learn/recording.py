"""Storing an answer that has been judged. It may have been given just now, or days ago."""

import secrets
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import accumulate

from tutor.exercises.judgement import Answer, Judgement, Outcome
from tutor.exercises.step import Step
from tutor.lessons.course import Course
from tutor.rules.position import Position
from tutor.services.practice.reviews import review
from tutor.services.progress.scoring import stars_for
from tutor.storage.answers import Attempt, Run
from tutor.storage.records import Records

UNJUDGED = "unjudged"
_STORED_ANSWER_BYTES = 2000


def new_event_id() -> str:
    return secrets.token_hex(16)


@dataclass(frozen=True)
class AnswerEvent:
    """What a learner answered, when, and to which revision of the lesson."""

    answer: Answer
    at: datetime
    revision: str = ""
    id: str = field(default_factory=new_event_id)
    key: str = ""


def score(run: Run, judgement: Judgement, step: Step | None) -> None:
    """Brings the run up to date. A game's run has no step, and is never solved."""
    if judgement.is_mistake:
        run.mistakes += 1
    if step and judgement.outcome is Outcome.SOLVED:
        run.is_open = judgement.next_branch is not None
        run.stars = min(stars_for(run), judgement.max_stars) if step.is_exercise else 0


def record(
    records: Records, course: Course, run: Run, event: AnswerEvent, judgement: Judgement, step: Step | None
) -> None:
    """Stores the answer, and what it does to its run and to the learner's practice."""
    score(run, judgement, step)
    records.answers.save_run(run, event.at)
    review(records, course, run, judgement, event.at)
    records.answers.add(run, _attempt(event, judgement, step.position if step and step.has_board else None))


def record_unjudged(
    records: Records, run: Run, event: AnswerEvent, outcome: str, step: Step | None = None
) -> None:
    """A skip, or an answer to a step that is gone. It ends the run, and is no mistake."""
    run.is_open = False
    records.answers.save_run(run, event.at)
    unjudged = _attempt(
        event, Judgement(Outcome.CONTINUE), step.position if step and step.has_board else None
    )
    records.answers.add(run, replace(unjudged, outcome=outcome))


def stored_part(answer: Answer) -> list[str]:
    """Judging stops at the first slip, so whatever follows it was never read."""
    sizes = accumulate(len(item.encode(errors="replace")) + len('"", ') for item in answer.items)
    return [item for item, size in zip(answer.items, sizes, strict=True) if size <= _STORED_ANSWER_BYTES]


def _attempt(event: AnswerEvent, judgement: Judgement, shown: Position | None) -> Attempt:
    """Holds the position in which the last move was judged; with no move, the one that was shown."""
    position, move = shown, None
    if judgement.landed and judgement.landed.previous:
        position, move = judgement.landed.previous, judgement.landed.last_move
    elif judgement.verdict:
        position, move = judgement.verdict.position, judgement.verdict.move
    return Attempt(
        event_id=event.id,
        created_at=event.at,
        revision=event.revision,
        key=event.key or None,
        answer=stored_part(event.answer),
        branch=event.answer.branch or None,
        letters=event.answer.letters,
        fen=position.start.fen if position else None,
        history=" ".join(map(str, position.moves())) if position else "",
        move=move.uci() if move else None,
        outcome=judgement.outcome,
        rule=judgement.rule,
        is_mistake=judgement.is_mistake,
    )
