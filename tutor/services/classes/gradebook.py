"""Pupils by lessons, and both reports as the rows of a spreadsheet."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from tutor import clock
from tutor.exercises.judgement import MAX_STARS
from tutor.lessons.lesson import Lesson
from tutor.practice.sets import name_of
from tutor.services.classes.assignments import Task, tasks_of, visible_lessons
from tutor.services.classes.classroom import Classroom
from tutor.services.classes.rule_map import Advice, RuleMap
from tutor.services.practice.sets import is_practice
from tutor.services.progress.scoring import required_steps
from tutor.wording.speaker import Speaker
from tutor.wording.topics import TOPIC_NAMES

Row = list[str | int]
_REMEDY_LASTS = timedelta(weeks=1)


class LessonMark(NamedTuple):
    solved: int
    total: int
    stars: int
    has_begun: bool
    was_at_home: bool

    @property
    def is_done(self) -> bool:
        return self.solved == self.total


class Gradebook:
    """Its lessons are those that were assigned or tried: the course's in its order, and then teachers'."""

    def __init__(self, room: Classroom) -> None:
        self._room = room
        with room.site.database.reading() as records:
            self._work = records.reports.work_of_class(room.group.id)
        self.tasks = tasks_of(room.site, room.group.id)
        tried = sorted({lesson_id for work in self._work.values() for lesson_id, _ in work})
        known = {task.lesson.id: task.lesson for task in self.tasks}
        known |= visible_lessons(room, tried)
        order = {lesson_id: place for place, lesson_id in enumerate(room.site.course.lessons)}
        self.lessons = sorted(known.values(), key=lambda lesson: order.get(lesson.id, len(order)))

    def standing(self, learner_id: int, lesson: Lesson) -> LessonMark:
        work = self._work[learner_id]
        records = [work.get((lesson.id, step.id)) for step in required_steps(lesson)]
        solved = [record for record in records if record and record.last_solved]
        stars = sum(record.stars or 0 for record in solved)
        at_home = any(record.was_at_home for record in records if record)
        return LessonMark(len(solved), len(records), stars, any(records), at_home)

    def was_set(self, learner_id: int, lesson: Lesson) -> bool:
        return any(task.lesson.id == lesson.id and task.assignment.is_for(learner_id) for task in self.tasks)

    def solvers(self, lesson: Lesson, step_id: str) -> int:
        records = (work.get((lesson.id, step_id)) for work in self._work.values())
        return sum(bool(record and record.last_solved) for record in records)

    def assigned(self, task: Task) -> list[int]:
        return [learner_id for learner_id in self._room.labels if task.assignment.is_for(learner_id)]

    def unfinished(self, task: Task) -> list[int]:
        return [each for each in self.assigned(task) if task.next_step(partial(self._solved_at, each))]

    def remedy(self, advice: Advice, *, drills: bool) -> Task | None:
        """What was lately set for all these pupils, in answer to the advice."""
        for task in reversed(self.tasks):
            set_now = task.assignment
            is_drills = is_practice(task.lesson.id) and name_of(task.lesson.id) == advice.topic
            fits = is_drills if drills else task.lesson.id == advice.lesson.id and set_now.since
            if (
                fits
                and clock.now() - set_now.created_at < _REMEDY_LASTS
                and all(map(set_now.is_for, advice.learner_ids))
            ):
                return task
        return None

    def _solved_at(self, learner_id: int, step: tuple[str, str]) -> datetime | None:
        record = self._work[learner_id].get(step)
        return record.last_solved if record else None


def lesson_rows(room: Classroom, speaker: Speaker) -> Iterator[Row]:
    """What was solved, and then the stars. Plain counts, since a spreadsheet would read "3/7" as a date."""
    _ = speaker.gettext
    book = Gradebook(room)
    yield [
        _("Name"),
        *(
            _("%(lesson)s (out of %(total)s)", lesson=lesson.title, total=len(required_steps(lesson)))
            for lesson in book.lessons
        ),
        *(
            _(
                "%(lesson)s (stars, out of %(total)s)",
                lesson=lesson.title,
                total=MAX_STARS * len(lesson.exercises),
            )
            for lesson in book.lessons
        ),
    ]
    for learner_id, label in room.labels.items():
        standings = [
            (book.standing(learner_id, lesson), book.was_set(learner_id, lesson)) for lesson in book.lessons
        ]
        # Work that was neither set nor begun has no mark, which is not a 0.
        marked = [standing if was_set or standing.has_begun else None for standing, was_set in standings]
        yield [
            label,
            *(each.solved if each else "" for each in marked),
            *(each.stars if each else "" for each in marked),
        ]


def rule_rows(room: Classroom, speaker: Speaker) -> Iterator[Row]:
    _ = speaker.gettext
    rules = RuleMap(room)
    yield [_("Name"), _("Rule"), _("Mistakes"), _("Chances")]
    for learner_id, label in room.labels.items():
        for topic in rules.topics:
            if (tally := rules.tally(learner_id, topic)).chances:
                yield [label, _(TOPIC_NAMES[topic]), tally.mistakes, tally.chances]
