"""Errors as JSON for the API, and as a page for people."""

from flask import Flask, current_app, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from tutor.services.api.replies import error_reply
from tutor.storage.errors import DatabaseUnavailableError
from tutor.text.reasons import InputError
from tutor.web.visitor.device import leave_seats_aside
from tutor.web.visitor.preferences import speaker

_STATUSES = {
    "sign-in": 401,
    "signed-out": 401,
    "foreign-origin": 403,
    "key-closed": 403,
    "no-powers": 403,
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


def init_app(app: Flask) -> None:
    app.register_error_handler(InputError, _explain)
    app.register_error_handler(HTTPException, _explain_http_error)
    app.register_error_handler(DatabaseUnavailableError, _explain_outage)


def refused_page(page: str, error: InputError, **values: object) -> ResponseReturnValue:
    """A form's page again, saying why it was refused."""
    return render_template(page, refusal=speaker().say(error.reason), **values), http_status(error)


def http_status(error: InputError) -> int:
    return _STATUSES.get(error.error, 400)


def _explain(error: InputError) -> ResponseReturnValue:
    status = http_status(error)
    if status >= 500 or request.path.startswith("/api/"):
        # The database may be the cause.
        leave_seats_aside()
    reply = error_reply(error, speaker())
    headers = {"Retry-After": "2"} if status == 503 else {}
    if request.is_json or request.path.startswith(("/api/", "/healthz")):
        return reply, status, headers
    if error.error == "sign-in":
        return redirect(url_for("accounts.teachers.sign_in"))
    leave_seats_aside()
    if status == 503 and request.method == "GET":
        headers["Refresh"] = headers["Retry-After"]
    return render_template("layout/error.html", message=reply["message"]), status, headers


def _explain_http_error(error: HTTPException) -> ResponseReturnValue:
    code = next((code for code, status in _STATUSES.items() if status == error.code), "refused")
    response = current_app.make_response(
        _explain(InputError(code, limit=(request.max_content_length or 0) // 1000))
    )
    response.headers.extend((name, value) for name, value in error.get_headers() if name == "Allow")
    return response


def _explain_outage(error: DatabaseUnavailableError) -> ResponseReturnValue:
    current_app.logger.error("The database is unavailable: %s", error)
    return _explain(InputError("database-unavailable"))
