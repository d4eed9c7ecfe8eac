"""The JSON API."""

from flask import Blueprint, g, request

from tutor.services.judging import Reply, judge_move
from tutor.services.learning import Sitting
from tutor.services.library import as_it_was
from tutor.services.progress import solved_alone
from tutor.services.requests import (
    AnyRequest,
    AttemptRequest,
    JudgeRequest,
    StepRequest,
    parse_object,
    parse_request,
    requested_language,
)
from tutor.text.reasons import InputError
from tutor.web.course import lesson_named
from tutor.web.visitor import current_site, device_key, speaker

blueprint = Blueprint("api", __name__)


@blueprint.post("/api/v1/judge")
def judge() -> Reply:
    return judge_move(json_body(JudgeRequest), speaker())


@blueprint.post("/api/v1/lessons/<lesson_id>/steps/<step_id>/attempts")
def attempts(lesson_id: str, step_id: str) -> Reply:
    body = json_body(AttemptRequest)
    return _sitting(lesson_id, step_id, body.revision).attempt(body)


@blueprint.post("/api/v1/lessons/<lesson_id>/steps/<step_id>/hints")
def hints(lesson_id: str, step_id: str) -> Reply:
    body = json_body(StepRequest)
    return _sitting(lesson_id, step_id, body.revision).hint(body)


@blueprint.get("/api/v1/progress")
def progress() -> Reply:
    return {"solved": solved_alone(current_site(), device_key())}


@blueprint.get("/healthz")
def health() -> Reply:
    current_site().database.ping()
    return {"status": "ok"}


def json_body(model: type[AnyRequest]) -> AnyRequest:
    if request.mimetype != "application/json":
        raise InputError("not-json")
    fields = parse_object(request.get_data() or b"{}", request.max_content_length or 0)
    g.language = requested_language(fields)
    return parse_request(model, fields)


def _sitting(lesson_id: str, step_id: str, revision: str) -> Sitting:
    site = current_site()
    lesson = as_it_was(site, lesson_named(lesson_id), revision)
    return Sitting(site, device_key(), lesson, lesson.step(step_id), speaker())
