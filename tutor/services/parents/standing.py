"""Where a pupil stands, on screen and on paper together. It claims only what their work shows."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from tutor.caching import cached_property
from tutor.exercises.judgement import MAX_STARS
from tutor.lessons.course import Unit
from tutor.lessons.lesson import Lesson
from tutor.services.classes.gradebook import Gradebook, LessonMark
from tutor.services.classes.paper import PaperMark, main_rules
from tutor.services.classes.rule_map import RuleMap
from tutor.services.practice.sets import is_practice
from tutor.services.progress.summary import badge_lessons
from tutor.wording.parents import RULE_SKILLS

LessonState = Literal["screen", "paper", "begun", "new"]
# One slip is no weakness, and one or two right answers are no proof that there is none.
_REPEATED, _ENOUGH_CHANCES = 2, 5


@dataclass(frozen=True)
class PupilStanding:
    learner_id: int
    book: Gradebook
    rules: RuleMap

    @cached_property
    def marks(self) -> dict[Lesson, LessonMark]:
        """Of the lessons that were begun, in the course's order."""
        lessons = (lesson for lesson in self.book.lessons if not is_practice(lesson.id))
        marks = {lesson: self.book.standing(self.learner_id, lesson) for lesson in lessons}
        return {lesson: mark for lesson, mark in marks.items() if mark.has_begun or mark.paper}

    def state(self, lesson: Lesson) -> LessonState:
        mark = self.marks.get(lesson)
        if mark is None:
            return "new"
        if mark.is_done:
            return "screen"
        return "paper" if mark.is_finished else "begun"

    def has_earned(self, unit: Unit) -> bool:
        """As for its badge: the unit's test, or all its lessons if it has none."""
        return all(self.state(lesson) in ("screen", "paper") for lesson in badge_lessons(unit))

    def has_learnt(self, lesson: Lesson) -> bool:
        """By its latest sheet, or else by the pupil's own stars; and not if its rule has slipped since."""
        mark = self.marks.get(lesson)
        if (
            mark is None
            or not lesson.exercises
            or any(skill in self.weak_skills for skill in skills_of(lesson))
        ):
            return False
        if (sheet := self.book.paper.last(self.learner_id, lesson)) is not None:
            return sheet.is_pass
        return mark.is_done and 2 * mark.stars >= MAX_STARS * mark.total

    @cached_property
    def weak_skills(self) -> list[str]:
        """The one with the most recent mistakes first."""
        mistakes = Counter[str]()
        for topic in self.rules.topics:
            tally = self.rules.tally(self.learner_id, topic)
            tally = replace(tally, mistakes=tally.mistakes - tally.guessed_mistakes)
            if tally.heat >= 2:
                mistakes[RULE_SKILLS[topic]] += tally.mistakes
        return [skill for skill, count in mistakes.most_common() if count >= _REPEATED]

    @property
    def failed_sheets(self) -> list[tuple[Lesson, PaperMark]]:
        """Each lesson's last sheet, the latest first, unless the lesson was finished on screen."""
        unfinished = (lesson for lesson, mark in self.marks.items() if not mark.is_done)
        sheets = ((lesson, self.book.paper.last(self.learner_id, lesson)) for lesson in unfinished)
        failed = [(lesson, sheet) for lesson, sheet in sheets if sheet and not sheet.is_pass]
        return sorted(failed, key=lambda pair: pair[1].day, reverse=True)

    @property
    def has_recent_work(self) -> bool:
        return (
            sum(self.rules.tally(self.learner_id, topic).chances for topic in self.rules.topics)
            >= _ENOUGH_CHANCES
        )


def skills_of(lesson: Lesson) -> list[str]:
    rules = main_rules(lesson, [step.id for step in lesson.exercises])
    return list(dict.fromkeys(RULE_SKILLS[rule] for rule in rules))
