"""A teacher's lesson: its editor, and saving, publishing and sharing it."""

from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.glossary.files import course_glossary
from tutor.lessons.documents import to_yaml
from tutor.lessons.exchange.to_pgn import to_pgn
from tutor.rules.fen import parse_fen
from tutor.services.api.replies import Redirect
from tutor.services.api.requests import Request
from tutor.services.editor.step_check import StepCheck, inspect_step
from tutor.services.learn.lookup import PREVIEW, as_lesson
from tutor.text.editions import DEFAULT_EDITION
from tutor.text.reasons import InputError, Reason
from tutor.text.validation import MAX_FILE_BYTES
from tutor.web.http.bodies import json_body, takes_up_to
from tutor.web.http.downloads import attachment
from tutor.web.visitor.access import own_drafts
from tutor.web.visitor.preferences import current_site, speaker
from tutor.web.visitor.teacher import require_teacher
from tutor.wording.bidi import NOTATION_RUN
from tutor.wording.editor import FIND_NAMES, GOAL_NAMES, KIND_NAMES
from tutor.wording.games import VARIANT_NAMES
from tutor.wording.speaker import speaker_for
from tutor.wording.topics import COLUMNS, TOPIC_NAMES

blueprint = Blueprint("drafts", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)

_WORDS = {
    "KIND_NAMES": KIND_NAMES,
    "TOPIC_NAMES": {topic: TOPIC_NAMES[topic] for topic in COLUMNS.values()},
    "GOAL_NAMES": GOAL_NAMES,
    "FIND_NAMES": FIND_NAMES,
    "VARIANT_NAMES": VARIANT_NAMES,
}


class PublishRequest(Request):
    version: int


class SaveRequest(PublishRequest):
    document: dict[str, Any]


class InspectRequest(Request):
    step: dict[str, Any]


@blueprint.post("/lessons")
def create() -> ResponseReturnValue:
    original = request.form.get("original")
    return redirect(
        url_for(
            ".editor", lesson_id=own_drafts().start_from(original) if original else own_drafts().start_blank()
        )
    )


@blueprint.get("/lessons/<lesson_id>")
def editor(lesson_id: str) -> str:
    lesson, draft = own_drafts().find(lesson_id)
    return render_template(
        "editor/editor.html",
        lesson=lesson,
        draft=draft,
        empty_position=parse_fen("8/8/8/8/8/8/8/8"),
        term_labels={term.id: term.label(speaker().language) for term in course_glossary().terms.values()},
        course=current_site().course,
        PREVIEW=PREVIEW,
        NOTATION_RUN=NOTATION_RUN.pattern,
        **_WORDS,
    )


@blueprint.post("/lessons/<lesson_id>/draft")
@takes_up_to(2 * MAX_FILE_BYTES)
def save(lesson_id: str) -> ResponseReturnValue:
    body = json_body(SaveRequest)
    try:
        return {"version": own_drafts().save(lesson_id, body.document, body.version)}
    except InputError as error:
        if error.error != "conflict":
            raise
    lesson, draft = own_drafts().find(lesson_id)
    message = speaker().say(Reason("conflict"))
    return {"error": "conflict", "message": message, "version": lesson.version, "document": draft}, 409


@blueprint.post("/lessons/<lesson_id>/publish")
def publish(lesson_id: str) -> Redirect:
    body = json_body(PublishRequest)
    own_drafts().publish(lesson_id, body.version)
    return {"url": url_for(".share", lesson_id=lesson_id)}


@blueprint.get("/lessons/<lesson_id>/share")
def share(lesson_id: str) -> str:
    return render_template(
        "editor/share.html",
        lesson=own_drafts().find(lesson_id)[0],
        versions=own_drafts().versions(lesson_id),
        unplayable=own_drafts().unplayable_steps(lesson_id),
        faulty=own_drafts().faulty_steps(lesson_id),
        PREVIEW=PREVIEW,
    )


@blueprint.post("/lessons/<lesson_id>/restore")
def restore(lesson_id: str) -> ResponseReturnValue:
    own_drafts().restore(lesson_id, request.form.get("version", ""))
    return redirect(url_for(".editor", lesson_id=lesson_id, restored=1))


@blueprint.post("/lessons/<lesson_id>/key")
def close_key(lesson_id: str) -> ResponseReturnValue:
    own_drafts().set_key_closed(lesson_id, closed=request.form.get("closed") == "yes")
    return redirect(url_for(".share", lesson_id=lesson_id))


@blueprint.post("/lessons/<lesson_id>/delete")
def delete(lesson_id: str) -> ResponseReturnValue:
    own_drafts().remove(lesson_id)
    return redirect(url_for("accounts.teachers.room"))


@blueprint.get("/lessons/<lesson_id>/lesson.<any(yaml, pgn):form>")
def download(lesson_id: str, form: str) -> Response:
    lesson, draft = own_drafts().find(lesson_id)
    text = (
        to_yaml(draft)
        if form == "yaml"
        else to_pgn(as_lesson(lesson_id, draft), speaker_for(DEFAULT_EDITION).unmarked)
    )
    kind = "application/yaml" if form == "yaml" else "application/x-chess-pgn"
    return attachment(text.encode(), f"{lesson.title or 'lesson'}.{form}", f"{kind}; charset=utf-8")


@blueprint.post("/inspect")
def inspect() -> StepCheck:
    return inspect_step(json_body(InspectRequest).step, speaker())
