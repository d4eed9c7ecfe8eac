"""/join: a pupil signs in, takes turns and signs out, and a learner with no class carries their progress."""

from flask import Blueprint, jsonify, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug import Response

from tutor.services.judging import Reply
from tutor.services.requests import Request, Token
from tutor.services.seating import Device
from tutor.storage.classes import Class
from tutor.text.reasons import InputError
from tutor.web.api import json_body
from tutor.web.cookies import set_cookie
from tutor.web.errors import status_of
from tutor.web.forms import own_path
from tutor.web.visitor import (
    CHOICES,
    COOKIE_AGE,
    changing_key,
    current_site,
    device_key,
    seats,
    speaker,
)

blueprint = Blueprint("joining", __name__, url_prefix="/join")


class CardRequest(Request):
    token: Token


class PulseRequest(Request):
    lesson: Token | None = None
    step: Token | None = None


@blueprint.route("", methods=["GET", "POST"], strict_slashes=False)
def join() -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("join/join.html", refusal="")
    form, device = request.form, _device()
    try:
        if "token" in form:
            pupil, group = device.pupil_by_card(form["token"])
        else:
            pupil, group = device.pupil_by_pin(form["code"], form["name"], form["pin"])
        return _seated(pupil.learner_id, group)
    except InputError as error:
        return render_template("join/join.html", refusal=speaker().say(error.reason)), status_of(error)


@blueprint.post("/card")
def card() -> Reply:
    """Whose card it is, for the tap that confirms. The token comes from the fragment, which no log sees."""
    token = json_body(CardRequest).token
    return {"name": _device().pupil_by_card(token)[0].name}


@blueprint.route("/claim", methods=["GET", "POST"])
def claim() -> ResponseReturnValue:
    if request.method == "POST":
        _device().claim()
    elif count := _device().unclaimed_steps():
        return render_template("join/claim.html", count=count)
    return redirect(url_for("course.home"))


@blueprint.route("/code", methods=["GET", "POST"])
def carry() -> ResponseReturnValue:
    try:
        if "code" in request.form:
            return _seated(_device().learner_by_code(request.form["code"]), None)
        if request.method == "POST":
            _device().make_carry_code(replacing="first" not in request.form)
    except InputError as error:
        return render_template("join/carry.html", code="", refusal=speaker().say(error.reason)), status_of(
            error
        )
    if "replace" in request.form:
        # So that a reload doesn't replace it again.
        return redirect(url_for(".carry"))
    return render_template("join/carry.html", code=_device().carry_code(), refusal="")


@blueprint.post("/turn")
def turn() -> Response:
    _device().give_turn(request.form.get("pupil", 0, type=int))
    return redirect(own_path(request.form.get("onward", "")))


@blueprint.post("/out")
def sign_out() -> Response:
    _device().sign_out()
    return _without_choices(redirect(url_for(".join", out=1)))


@blueprint.post("/pulse")
def pulse() -> ResponseReturnValue:
    """A pupil's page says where it is, and hears whether the teacher has sent everyone somewhere."""
    body = json_body(PulseRequest)
    found = _device().report_place(body.lesson and body.lesson[:100], body.step and body.step[:100])
    if found is None:
        return _without_choices(jsonify(url=url_for(".join", out=1)))
    group, url = found.group, None
    if found.is_called:
        url = url_for("course.step", lesson_id=group.focus_lesson, step_id=group.focus_step)
    return {"focus": group.focus_count, "url": url}


def _without_choices(response: Response) -> Response:
    for name in CHOICES:
        response.delete_cookie(name)
    return response


def _seated(learner_id: int, group: Class | None) -> Response:
    with changing_key() as new_key:
        _device().seat(learner_id, new_key, sharing=group is not None and "sharing" in request.form)
    response = redirect(url_for(".claim") if len(seats()) <= 1 else url_for("course.home"))
    if group:
        set_cookie(response, "lang", group.edition, COOKIE_AGE)
    return response


def _device() -> Device:
    return Device(current_site(), device_key())
