"""The pages of the course: the path, a lesson, and a step."""

import chess
from babel.dates import format_date
from flask import Blueprint, Response, current_app, g, get_template_attribute, render_template, request
from flask.blueprints import BlueprintSetupState

from tutor.caching import shared_cache
from tutor.exercises.move_step import MoveStep
from tutor.exercises.step import Step
from tutor.glossary.files import course_glossary
from tutor.glossary.links import linked_terms
from tutor.glossary.terms import Term
from tutor.lessons.lesson import Lesson
from tutor.services.homework import to_do
from tutor.services.library import find_lesson, is_preview
from tutor.services.practice_sets import is_practice, is_shared_work
from tutor.services.progress import Progress
from tutor.services.replies import frame
from tutor.services.seating import Device
from tutor.web.accounts import current_teacher
from tutor.web.home import hero_of, path_of
from tutor.web.packing import Packed
from tutor.web.stepper import stepper_for
from tutor.web.visitor import choices, current_site, device_key, seats, speaker

blueprint = Blueprint("course", __name__)

# About 5 kB each.
_PAGES_KEPT = 2000


def lesson_named(lesson_id: str) -> Lesson:
    teacher = current_teacher() if is_preview(lesson_id) else None
    return find_lesson(current_site(), lesson_id, teacher.id if teacher else None)


@blueprint.get("/")
def home() -> str:
    site = current_site()
    progress = Progress(site, device_key())
    seat, resume = next(iter(seats()), None), progress.resume()
    homework = to_do(site, seat, progress) if seat else []
    hero = hero_of(site.course, progress, resume, homework, is_pupil=bool(seat and seat.class_id))
    path = path_of(site.course, progress, resume[0] if resume else None)
    return render_template("home.html", hero=hero, path=path)


@blueprint.get("/lessons/<lesson_id>", strict_slashes=False)
def lesson(lesson_id: str) -> str:
    site = current_site()
    lesson = lesson_named(lesson_id)
    page = "placement.html" if lesson is site.course.placement else "lesson.html"
    progress = Progress(site, device_key(), lesson if is_practice(lesson.id) else None)
    return render_template(page, course=site.course, lesson=lesson, progress=progress)


@blueprint.get("/certificate")
def certificate() -> str:
    site = current_site()
    progress = Progress(site, device_key())
    return render_template(
        "certificate.html",
        course=site.course,
        progress=progress,
        tests_left=progress.tests_left(),
        date=format_date(format="long", locale=speaker().language),
    )


@blueprint.get("/lessons/<lesson_id>/<step_id>")
def step(lesson_id: str, step_id: str) -> Response:
    lesson = lesson_named(lesson_id)
    step = lesson.step(step_id)
    g.seats, solved = Device(current_site(), device_key()).seats_and_solved_steps(lesson.id)
    # A query is repeated in the page's links, and those who take turns have forms with their own tokens.
    if request.query_string or seats()[1:] or is_practice(lesson.id) or is_preview(lesson.id):
        page = _step_page(lesson, step)
    else:
        page = current_app.extensions["step_pages"](lesson, step.id, choices(), request.script_root)
    done = [place for place, each in enumerate(lesson.steps) if each in solved]
    own_part = get_template_attribute("macros/own_part.html", "own_part")
    return page.response(own_part(next(iter(seats()), None), done))


@blueprint.record_once
def _keep_step_pages(state: BlueprintSetupState) -> None:
    @shared_cache(maxsize=_PAGES_KEPT)
    def kept(lesson: Lesson, step_id: str, *_all_else_that_it_depends_on: object) -> Packed:
        return _step_page(lesson, lesson.steps[step_id])

    state.app.extensions["step_pages"] = kept


def _step_page(lesson: Lesson, step: Step) -> Packed:
    reads_notation = not (is_practice(lesson.id) or current_site().course.comes_before(lesson, "notation"))
    start = frame(step.position, dots=isinstance(step, MoveStep) and step.dots)
    stepper = stepper_for(step, speaker(), reads_notation=reads_notation)
    if not step.shows_check:
        for shown in [start, *(stepper.nodes if stepper else ())]:
            shown.pop("check", None)
    html = render_template(
        f"kinds/{step.kind}.html",
        lesson=lesson,
        step=step,
        number=list(lesson.steps).index(step.id) + 1,
        start=start,
        stepper=stepper,
        takes_turns=is_shared_work(lesson),
        terms=_terms_in(step),
        side="w" if step.position.turn == chess.WHITE else "b",
    )
    return Packed(html, "text/html")


def _terms_in(step: Step) -> list[Term]:
    ids = dict.fromkeys(term_id for _, text in step.texts() for term_id in linked_terms(text))
    return [course_glossary().terms[term_id] for term_id in ids]
