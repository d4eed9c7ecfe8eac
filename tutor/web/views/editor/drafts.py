"""/teach: a teacher's lessons, the editor, and the routes that it calls."""

from typing import Any

import chess
from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.glossary.files import course_glossary
from tutor.lessons.documents import to_yaml
from tutor.lessons.exchange.to_pgn import to_pgn
from tutor.rules.fen import parse_fen
from tutor.services.authoring import Desk
from tutor.services.classroom import classes_of
from tutor.services.drawing import BoardRequest, board_reply
from tutor.services.inspection import inspect_step
from tutor.services.judging import Reply
from tutor.services.library import PREVIEW, as_lesson
from tutor.services.requests import Request
from tutor.text.reasons import InputError, Reason
from tutor.text.schema import MAX_FILE_BYTES
from tutor.web.accounts import require_teacher, signed_in_teacher
from tutor.web.api import json_body
from tutor.web.downloads import attachment
from tutor.web.forms import takes_up_to
from tutor.web.visitor import current_site, speaker
from tutor.wording.bidi import NOTATION_RUN
from tutor.wording.editor import FIND_NAMES, GOAL_NAMES, KIND_NAMES
from tutor.wording.games import VARIANT_NAMES
from tutor.wording.markdown import to_text
from tutor.wording.topics import COLUMNS, TOPIC_NAMES

blueprint = Blueprint("teach", __name__, url_prefix="/teach")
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


def desk() -> Desk:
    return Desk(current_site(), signed_in_teacher().id, speaker())


@blueprint.get("", strict_slashes=False)
def home() -> str:
    site = current_site()
    classes = classes_of(site, signed_in_teacher().id)
    return render_template("teach/home.html", lessons=desk().lessons(), course=site.course, classes=classes)


@blueprint.post("/lessons")
def create() -> ResponseReturnValue:
    original = request.form.get("original")
    return redirect(
        url_for(".editor", lesson_id=desk().start_from(original) if original else desk().start_blank())
    )


@blueprint.get("/lessons/<lesson_id>")
def editor(lesson_id: str) -> str:
    lesson, draft = desk().find(lesson_id)
    return render_template(
        "teach/editor.html",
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
        return {"version": desk().save(lesson_id, body.document, body.version)}
    except InputError as error:
        if error.error != "conflict":
            raise
    lesson, draft = desk().find(lesson_id)
    message = speaker().say(Reason("conflict"))
    return {"error": "conflict", "message": message, "version": lesson.version, "document": draft}, 409


@blueprint.post("/lessons/<lesson_id>/publish")
def publish(lesson_id: str) -> Reply:
    body = json_body(PublishRequest)
    desk().publish(lesson_id, body.version)
    return {"url": url_for(".share", lesson_id=lesson_id)}


@blueprint.get("/lessons/<lesson_id>/share")
def share(lesson_id: str) -> str:
    return render_template(
        "teach/share.html",
        lesson=desk().find(lesson_id)[0],
        versions=desk().versions(lesson_id),
        unplayable=desk().unplayable_steps(lesson_id),
        faulty=desk().faulty_steps(lesson_id),
        PREVIEW=PREVIEW,
    )


@blueprint.post("/lessons/<lesson_id>/restore")
def restore(lesson_id: str) -> ResponseReturnValue:
    desk().restore(lesson_id, request.form.get("version", ""))
    return redirect(url_for(".editor", lesson_id=lesson_id, restored=1))


@blueprint.post("/lessons/<lesson_id>/key")
def close_key(lesson_id: str) -> ResponseReturnValue:
    desk().set_key_closed(lesson_id, closed=request.form.get("closed") == "yes")
    return redirect(url_for(".share", lesson_id=lesson_id))


@blueprint.post("/lessons/<lesson_id>/delete")
def delete(lesson_id: str) -> ResponseReturnValue:
    desk().remove(lesson_id)
    return redirect(url_for(".home"))


@blueprint.get("/lessons/<lesson_id>/lesson.<any(yaml, pgn):form>")
def download(lesson_id: str, form: str) -> Response:
    lesson, draft = desk().find(lesson_id)
    text = to_yaml(draft) if form == "yaml" else to_pgn(as_lesson(lesson_id, draft), to_text)
    kind = "application/yaml" if form == "yaml" else "application/x-chess-pgn"
    return attachment(text.encode(), f"{lesson.title or 'lesson'}.{form}", f"{kind}; charset=utf-8")


@blueprint.post("/inspect")
def inspect() -> Reply:
    return inspect_step(json_body(InspectRequest).step, speaker())


@blueprint.get("/board")
def demonstration() -> str:
    return render_template("teach/demonstration.html", position=parse_fen(chess.STARTING_FEN))


@blueprint.post("/board")
def board() -> Reply:
    return board_reply(json_body(BoardRequest), speaker())
