"""What is a mistake, what is solved, and what a run earns. Practice and every report go by this.

An answer is a mistake if `Judgement.is_mistake`, and so is solving a step after its solution was shown.
A step is solved once any run of it has stars. They are 0 if it was only read, or a partner solved it.
"""

from collections.abc import Callable, Sequence

from tutor.exercises.judgement import MAX_STARS
from tutor.exercises.step import Step
from tutor.lessons.course import Course
from tutor.lessons.lesson import Lesson
from tutor.rules.rule import Rule
from tutor.storage.answers import Run

# This many mistakes, like seeing the solution, leave one star.
MANY_MISTAKES = 3


def topic_at_fault(course: Course, rule: Rule | None, teaches: Sequence[str]) -> str | None:
    """The topic of the rule that was broken, or else the step's own."""
    return course.rule_topics[rule] if rule else next(iter(teaches), None)


def stars_for(run: Run) -> int:
    if run.solution_shown or run.mistakes >= MANY_MISTAKES:
        return 1
    return MAX_STARS - 1 if run.hints or run.mistakes else MAX_STARS


def required_steps(lesson: Lesson) -> list[Step]:
    """A lesson is finished when these are solved."""
    steps = main_steps(lesson)
    return [step for step in steps if step.is_exercise] or steps


def next_step(lesson: Lesson, is_solved: Callable[[Step], bool]) -> Step | None:
    """The first step that isn't solved, or None if the lesson is finished."""
    if all(map(is_solved, required_steps(lesson))):
        return None
    return next(step for step in main_steps(lesson) if not is_solved(step))


def main_steps(lesson: Lesson) -> list[Step]:
    return [step for step in lesson.steps.values() if lesson.is_extra or not step.extra]
