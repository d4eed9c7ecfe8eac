"""When a topic comes back, by FSRS."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

# The chance of recall stays above 90% for this long.
_MASTERED_DAYS = 10
# Six drills in a row are one review, and so are six mistakes.
_SAME_SITTING = timedelta(hours=8)
# A mistake is due at once, and one right answer then sends it to another day.
_SCHEDULER = Scheduler(
    learning_steps=[timedelta(0)], relearning_steps=[timedelta(0)], maximum_interval=180, enable_fuzzing=False
)


@dataclass(frozen=True)
class Memory:
    stability: float
    difficulty: float
    reviewed_at: datetime
    due_at: datetime

    @property
    def is_mistaken(self) -> bool:
        """The last answer was wrong."""
        return self.due_at <= self.reviewed_at

    @property
    def is_mastered(self) -> bool:
        return self.stability >= _MASTERED_DAYS and not self.is_mistaken


def after_mistake(memory: Memory | None, now: datetime) -> Memory:
    return _reviewed(memory, Rating.Again, now)


def after_success(memory: Memory | None, now: datetime, *, with_help: bool) -> Memory:
    if with_help and memory and memory.is_mistaken:
        return memory
    return _reviewed(memory, Rating.Hard if with_help else Rating.Good, now)


def _reviewed(memory: Memory | None, rating: Rating, now: datetime) -> Memory:
    card = Card(card_id=0, due=now)
    if memory:
        if now - memory.reviewed_at < _SAME_SITTING and memory.is_mistaken == (rating is Rating.Again):
            return memory
        state, step = (State.Relearning, 0) if memory.is_mistaken else (State.Review, None)
        card = Card(0, state, step, memory.stability, memory.difficulty, memory.due_at, memory.reviewed_at)
    card, _ = _SCHEDULER.review_card(card, rating, now)
    assert card.stability is not None
    assert card.difficulty is not None
    # FSRS repeats a first answer that was hard at once, and being due at once is what marks a mistake.
    due_at = card.due if rating is Rating.Again else max(card.due, now + timedelta(days=1))
    return Memory(card.stability, card.difficulty, now, due_at)
