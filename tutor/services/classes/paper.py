"""What the register's marks on paper mean to a class's reports."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from tutor.lessons.lesson import Lesson
from tutor.practice.sets import name_of
from tutor.services.practice.sets import is_practice
from tutor.services.time_zones import day_in
from tutor.storage.register import RegisterColumn
from tutor.wording.topics import COLUMNS

# With a topic, the subject of a sheet of printed drills.
DRILLS = "drills:"
# Paper gives no second try, so this share of right answers finishes a lesson.
_PASS = 3 / 4
# A bare score says something only of the rules that this share of the sheet is about.
_MAIN_RULE = 1 / 4


@dataclass(frozen=True)
class PaperMark:
    subject: str
    day: date
    written_at: datetime
    step_ids: list[str]
    score: int
    wrong: list[int] | None

    @property
    def out_of(self) -> int:
        return len(self.step_ids)

    @property
    def share(self) -> float:
        return self.score / self.out_of

    @property
    def is_pass(self) -> bool:
        return self.share >= _PASS

    @property
    def results(self) -> dict[str, bool] | None:
        """Whether each exercise was right. None where only the score is known."""
        if self.wrong is None and 0 < self.score < self.out_of:
            return None
        return {
            step_id: self.score > 0 and number not in (self.wrong or ())
            for number, step_id in enumerate(self.step_ids, 1)
        }

    def tallies(self, lesson: Lesson | None) -> Iterator[tuple[str, int, int]]:
        """Columns of the rule map, each with its mistakes and chances."""
        if self.subject.startswith(DRILLS):
            yield self.subject.removeprefix(DRILLS), self.out_of - self.score, self.out_of
            return
        rules, results = rules_of(lesson, self.step_ids) if lesson else {}, self.results
        if results is not None:
            yield from ((rule, int(not results[step_id]), 1) for step_id, rule in rules.items())
        elif lesson:
            for rule, chances in main_rules(lesson, self.step_ids).items():
                yield rule, round(chances * (1 - self.share)), chances


class PaperWork:
    """A class's marks. A pupil may have done the same sheet on several days."""

    def __init__(self, columns: Iterable[RegisterColumn]) -> None:
        self._marks: dict[tuple[int, str], list[PaperMark]] = defaultdict(list)
        for column in columns:
            for learner_id, entry in column.entries.items():
                if entry.score is not None:
                    mark = PaperMark(
                        column.subject,
                        column.day,
                        entry.written_at,
                        column.step_ids,
                        entry.score,
                        entry.wrong,
                    )
                    self._marks[learner_id, column.subject].append(mark)
        self.subjects = sorted({subject for _, subject in self._marks})

    def best(self, learner_id: int, lesson: Lesson) -> PaperMark | None:
        return max(reversed(self._of(learner_id, lesson)), key=lambda mark: mark.share, default=None)

    def last(self, learner_id: int, lesson: Lesson) -> PaperMark | None:
        return next(reversed(self._of(learner_id, lesson)), None)

    def latest(self) -> Iterator[tuple[int, PaperMark]]:
        """Each pupil's last try at each sheet."""
        return ((learner_id, marks[-1]) for (learner_id, _), marks in self._marks.items())

    def has_passed(self, learner_id: int, lesson: Lesson, since: datetime | None, time_zone: str) -> bool:
        return any(
            mark.is_pass
            and (since is None or (mark.written_at >= since and mark.day >= day_in(since, time_zone)))
            for mark in self._of(learner_id, lesson)
        )

    def _of(self, learner_id: int, lesson: Lesson) -> list[PaperMark]:
        subject = DRILLS + name_of(lesson.id) if is_practice(lesson.id) else lesson.id
        return self._marks.get((learner_id, subject), [])


def rules_of(lesson: Lesson, step_ids: Sequence[str]) -> dict[str, str]:
    """The first rule that each of these exercises teaches, if it teaches one and is still in the lesson."""
    found: dict[str, str] = {}
    for step in filter(None, map(lesson.steps.get, step_ids)):
        if rules := [COLUMNS[topic] for topic in step.teaches if topic in COLUMNS]:
            found[step.id] = rules[0]
    return found


def main_rules(lesson: Lesson, step_ids: Sequence[str]) -> dict[str, int]:
    """The rules that a sheet is mostly about, each with the number of its exercises."""
    counts = Counter(rules_of(lesson, step_ids).values())
    return {rule: count for rule, count in counts.items() if count / len(step_ids) >= _MAIN_RULE}
