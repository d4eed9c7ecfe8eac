"""Who has earned each unit's diploma."""

from dataclasses import dataclass

from tutor.lessons.course import Unit
from tutor.services.classes.classroom import Classroom
from tutor.services.classes.gradebook import Gradebook
from tutor.services.progress.summary import badge_lessons
from tutor.storage.classes import Pupil
from tutor.wording.parents import UNIT_SKILLS


@dataclass(frozen=True)
class Diploma:
    pupil: Pupil
    unit: Unit
    # The unit's place in the course.
    place: int
    # Whether it rests on any work on paper.
    is_on_paper: bool

    @property
    def skill(self) -> str | None:
        return UNIT_SKILLS.get(self.unit.header.id or "") if self.unit.header else None


def diplomas_of(room: Classroom, book: Gradebook, pupils: list[Pupil]) -> list[Diploma]:
    """By unit, and then in the roster's order. A diploma asks for the same as the unit's badge."""
    found = []
    for place, unit in enumerate(room.site.course.units):
        for pupil in pupils if unit.header else ():
            marks = [book.standing(pupil.learner_id, lesson) for lesson in badge_lessons(unit)]
            if all(mark.is_finished for mark in marks):
                found.append(Diploma(pupil, unit, place, not all(mark.is_done for mark in marks)))
    return found
