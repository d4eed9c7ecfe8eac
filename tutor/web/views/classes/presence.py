"""Where a pupil's page reports to the live view."""

from flask import Blueprint, jsonify, url_for
from flask.typing import ResponseReturnValue

from tutor.services.api.requests import Request, Token
from tutor.services.classes.presence import report_place
from tutor.web.http.bodies import json_body
from tutor.web.visitor.device import device_key
from tutor.web.visitor.preferences import current_site, forget_choices

blueprint = Blueprint("presence", __name__)


class PulseRequest(Request):
    lesson: Token | None = None
    step: Token | None = None


@blueprint.post("/join/pulse")
def pulse() -> ResponseReturnValue:
    """A pupil's page says where it is, and hears whether the teacher has sent everyone somewhere."""
    body = json_body(PulseRequest)
    found = report_place(
        current_site(), device_key(), body.lesson and body.lesson[:100], body.step and body.step[:100]
    )
    if found is None:
        return forget_choices(jsonify(url=url_for("accounts.learners.join", out=1)))
    group, url = found.group, None
    if found.is_called:
        url = url_for("learn.steps.page", lesson_id=group.focus_lesson, step_id=group.focus_step)
    return {"focus": group.focus_count, "url": url}
