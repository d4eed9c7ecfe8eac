"""Setting lessons for a class, and what a pupil has to do."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date

from tutor import clock
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.practice.exercises import stock_of
from tutor.practice.sets import Background, drill_set, new_seed
from tutor.services.classroom import Classroom, today_in
from tutor.services.library import find_lesson, lessons_named
from tutor.services.practice_sets import is_practice, practice_lesson
from tutor.services.site import Site
from tutor.storage.assignments import Assignment
from tutor.storage.reports import Work
from tutor.storage.seats import Seat
from tutor.text.reasons import InputError

MAX_ASSIGNMENTS = 500


@dataclass(frozen=True)
class Task:
    assignment: Assignment
    lesson: Lesson

    def next_step(self, work: Work) -> Step | None:
        """None once every exercise is solved."""
        since = self.assignment.since

        def is_done(step: Step) -> bool:
            solved = record.last_solved if (record := work.get((self.lesson.id, step.id))) else None
            return solved is not None and (since is None or solved >= since)

        if all(map(is_done, self.lesson.exercises or self.lesson.steps.values())):
            return None
        return next(step for step in self.lesson.steps.values() if not is_done(step))


@dataclass(frozen=True)
class ToDo:
    lesson: Lesson
    step: Step
    due_on: date | None
    is_late: bool


def tasks_of(site: Site, class_id: str) -> list[Task]:
    with site.database.reading() as records:
        assignments = records.assignments.of_class(class_id)
    lessons = lessons_named(site, (each.lesson_id for each in assignments))
    return [Task(each, lessons[each.lesson_id]) for each in assignments if each.lesson_id in lessons]


def visible_lessons(room: Classroom, lesson_ids: Iterable[str]) -> dict[str, Lesson]:
    """A pupil may hold the link to a stranger's lesson, which is not this class's teachers' to see."""
    with room.site.database.reading() as records:
        known = {each.lesson_id for each in records.assignments.of_class(room.group.id)}
        known |= {
            *records.own_lessons.of_class(room.group.id),
            *room.site.course.lessons,
            room.group.focus_lesson or "",
        }
    return lessons_named(room.site, (each for each in lesson_ids if each in known or is_practice(each)))


def to_do(site: Site, seat: Seat) -> list[ToDo]:
    """What is due soonest comes first, and a lesson comes once."""
    with site.database.reading() as records:
        group = records.classes.find(id=seat.class_id) if seat.class_id else None
        if group is None:
            return []
        work = records.reports.work_of(group.id, seat.learner_id)
    found: dict[str, ToDo] = {}
    for task in sorted(tasks_of(site, group.id), key=lambda task: task.assignment.due_on or date.max):
        if task.assignment.is_for(seat.learner_id) and (step := task.next_step(work)):
            due_on = task.assignment.due_on
            found.setdefault(
                task.lesson.id, ToDo(task.lesson, step, due_on, bool(due_on and due_on < today_in(group)))
            )
    return list(found.values())


def new_drills(site: Site, topic: str) -> Lesson:
    """Six positions that nobody has seen, on one rule."""
    stock = stock_of(site.course)
    if topic not in stock.makers:
        raise InputError("not-found")
    return practice_lesson(site, drill_set(stock, topic, new_seed(), Background(())).id)


def assign(
    room: Classroom,
    lesson_ids: Iterable[str],
    due_on: date | None = None,
    learner_ids: Collection[int] = (),
    *,
    afresh: bool = False,
) -> None:
    """With no pupils named, it is for the whole class. Setting it again moves its date, or replaces it."""
    lessons = [find_lesson(room.site, lesson_id) for lesson_id in dict.fromkeys(lesson_ids)]
    chosen = {room.pupil(learner_id).learner_id for learner_id in learner_ids}
    if not lessons:
        raise InputError("bad-assignment.empty")
    if due_on and due_on < today_in(room.group):
        raise InputError("bad-assignment.past")
    with room.site.database.writing() as records:
        present = records.assignments.of_class(room.group.id)
        if len(present) + len(lessons) > MAX_ASSIGNMENTS:
            raise InputError("bad-assignment.too-many", limit=MAX_ASSIGNMENTS)
        alike = {old.lesson_id: old for old in present if old.learner_ids == (chosen or None)}
        for lesson in lessons:
            old = alike.get(lesson.id)
            if old and old.due_on != due_on and bool(old.since) == afresh:
                records.assignments.set_due_date(old.id, due_on)
                continue
            if old:
                records.assignments.remove(room.group.id, old.id)
            records.assignments.add(room.group.id, lesson.id, due_on, chosen, clock.now(), afresh=afresh)


def withdraw(room: Classroom, assignment_id: int) -> None:
    with room.site.database.writing() as records:
        if assignment_id in (each.id for each in records.assignments.of_class(room.group.id)):
            records.assignments.remove(room.group.id, assignment_id)
