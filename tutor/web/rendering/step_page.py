"""What a step's template is given, on the site and in the pocket."""

from typing import Any

from tutor.exercises.step import Step
from tutor.glossary.files import course_glossary
from tutor.glossary.links import linked_terms
from tutor.glossary.terms import Term
from tutor.lessons.course import Course
from tutor.lessons.lesson import Lesson
from tutor.services.practice.sets import is_practice, is_shared_work
from tutor.web.rendering.move_list import move_list_of
from tutor.web.rendering.page_data import step_page_data
from tutor.wording.speaker import Speaker


def step_template(step: Step) -> str:
    return f"learn/kinds/{step.kind}.html"


def step_values(course: Course, lesson: Lesson, step: Step, speaker: Speaker) -> dict[str, Any]:
    reads_notation = not (is_practice(lesson.id) or course.comes_before(lesson, "notation"))
    moves = move_list_of(step, speaker, reads_notation=reads_notation)
    data = step_page_data(course, lesson, step, moves, speaker)
    return {
        "lesson": lesson,
        "step": step,
        "number": list(lesson.steps).index(step.id) + 1,
        "data": data,
        "moves": moves,
        "takes_turns": is_shared_work(lesson),
        "terms": _terms_in(step),
        "side": data["side"],
        "hides_coordinates": lesson.id in course.before_coordinates,
    }


def _terms_in(step: Step) -> list[Term]:
    ids = dict.fromkeys(term_id for _, text in step.texts() for term_id in linked_terms(text))
    return [course_glossary().terms[term_id] for term_id in ids]
