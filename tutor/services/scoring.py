"""What a mistake is charged to, and what a run earns. Practice and every report go by this."""

from collections.abc import Sequence

from tutor.exercises.judgement import MAX_STARS
from tutor.lessons.course import Course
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
