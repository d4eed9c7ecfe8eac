"""How far a learner has come."""

from collections.abc import Iterable

from tutor.exercises.judgement import MAX_STARS
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.services.site import Site


class Progress:
    def __init__(self, site: Site, device_key: str, only: Lesson | None = None) -> None:
        """In the whole course, or only in one lesson or practice set."""
        self._course = site.course
        with site.database.reading() as records:
            self._stars = (
                records.progress.stars_in(device_key, only.id)
                if only
                else records.progress.best_stars(device_key)
            )

    @property
    def has_begun(self) -> bool:
        return bool(self._stars)

    @property
    def solved(self) -> list[str]:
        return sorted(
            f"{lesson}/{step}" for (lesson, step), stars in self._stars.items() if stars is not None
        )

    def stars(self, lesson: Lesson, step: Step) -> int | None:
        """None if the step isn't solved yet."""
        return self._stars.get((lesson.id, step.id))

    def total_stars(self, lessons: Iterable[Lesson]) -> int:
        return sum(self.stars(lesson, step) or 0 for lesson in lessons for step in lesson.exercises)

    def steps_done(self, lesson: Lesson) -> int:
        return sum(self.stars(lesson, step) is not None for step in lesson.steps.values())

    def next_step(self, lesson: Lesson) -> Step | None:
        """The first step that isn't solved. A lesson whose exercises are all solved has none."""
        required = lesson.exercises or lesson.steps.values()
        if all(self.stars(lesson, step) is not None for step in required):
            return None
        return next(step for step in lesson.steps.values() if self.stars(lesson, step) is None)

    def rating(self, lesson: Lesson) -> int:
        """A finished lesson's stars: the mean of its exercises', rounded half up. 0 before that."""
        if self.next_step(lesson):
            return 0
        return (
            int(self.total_stars([lesson]) / len(lesson.exercises) + 0.5) if lesson.exercises else MAX_STARS
        )

    def has_tried(self, lesson: Lesson) -> bool:
        return any((lesson.id, step_id) in self._stars for step_id in lesson.steps)

    def known_units(self) -> int:
        """How many units the placement test lets the learner skip: those before their first slip."""
        units, test = self._course.units, self._course.placement
        if test is None:
            return 0
        asked = {
            step.id: [units.index(unit) for unit in map(self._course.unit_teaching, step.teaches) if unit]
            for step in test.exercises
        }
        slips = [
            place
            for step in test.exercises
            if self.stars(test, step) != MAX_STARS
            for place in asked[step.id]
        ]
        return min(slips or [max((place for places in asked.values() for place in places), default=0)])

    def tests_left(self) -> list[Lesson]:
        """The certificate asks only for the units' tests, so that those who skip ahead can earn it."""
        return [lesson for lesson in self._course.path if lesson.role == "test" and self.next_step(lesson)]

    def resume(self) -> tuple[Lesson, Step] | None:
        """Where "continue" leads: on from the lesson last worked on, then back to any that was skipped."""
        lessons = self._course.path
        places = {lesson.id: place for place, lesson in enumerate(lessons)}
        if test := self._course.placement:
            places[test.id] = lessons.index(self._course.units[self.known_units()].lessons[0])
        last = next((places[lesson_id] for lesson_id, _ in reversed(self._stars) if lesson_id in places), 0)
        unfinished = ((lesson, self.next_step(lesson)) for lesson in lessons[last:] + lessons[:last])
        return next(((lesson, step) for lesson, step in unfinished if step), None)
