"""Errors as JSON for the API, and as a page for people."""

from flask import Blueprint, current_app, g, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tutor.services.judging import error_reply
from tutor.storage.errors import DatabaseUnavailableError
from tutor.text.reasons import InputError
from tutor.web.visitor import speaker

blueprint = Blueprint("errors", __name__)

_STATUSES = {
    "sign-in": 401,
    "signed-out": 401,
    "foreign-origin": 403,
    "key-closed": 403,
    "not-found": 404,
    "unknown-run": 404,
    "wrong-method": 405,
    "conflict": 409,
    "too-large": 413,
    "not-json": 415,
    "too-many-tries": 429,
    "server-error": 500,
    "database-unavailable": 503,
    "busy": 503,
}


def status_of(error: InputError) -> int:
    return _STATUSES.get(error.error, 400)


@blueprint.app_errorhandler(InputError)
def explain(error: InputError) -> ResponseReturnValue:
    reply, status = error_reply(error, speaker()), status_of(error)
    headers = {"Retry-After": "2"} if status == 503 else {}
    if request.is_json or request.path.startswith(("/api/", "/healthz")):
        return reply, status, headers
    if error.error == "sign-in":
        return redirect(url_for("accounts.sign_in"))
    g.seats = []
    if status == 503 and request.method == "GET":
        headers["Refresh"] = headers["Retry-After"]
    return render_template("error.html", message=reply["message"]), status, headers


@blueprint.app_errorhandler(HTTPException)
def explain_http_error(error: HTTPException) -> ResponseReturnValue:
    code = next((code for code, status in _STATUSES.items() if status == error.code), "refused")
    response = current_app.make_response(
        explain(InputError(code, limit=(request.max_content_length or 0) // 1000))
    )
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


@blueprint.app_errorhandler(DatabaseUnavailableError)
def explain_outage(error: DatabaseUnavailableError) -> ResponseReturnValue:
    current_app.logger.error("The database is unavailable: %s", error)
    return explain(InputError("database-unavailable"))
