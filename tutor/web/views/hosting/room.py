"""Opening the site to the room, and stopping it."""

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from tutor.services.hosting.own_server import OwnServer
from tutor.text.reasons import InputError
from tutor.web.visitor.powers import own_server, require_powers
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("room", __name__, url_prefix="/teach/site")
blueprint.before_request(require_teacher)
blueprint.before_request(require_powers)


@blueprint.before_app_request
def _keep_the_door() -> None:
    """It is "busy", so that a pupil's page keeps its answer and sends it when the room opens."""
    if (server := own_server()) and not server.admits(request.remote_addr or ""):
        raise InputError("busy.room-closed")


@blueprint.get("")
def page() -> str:
    server = own_server()
    return render_template("hosting/room.html", server=server, room=server and server.room())


@blueprint.get("/state")
def state() -> str:
    """The part of the page that changes by itself."""
    return render_template("hosting/room_state.html", room=_server().room())


@blueprint.post("/room")
def switch() -> Response:
    _server().switch_room(is_open=request.form.get("open") == "on", network=request.form.get("network", ""))
    return redirect(url_for(".page"))


@blueprint.post("/stop")
def stop() -> str:
    _server().stop()
    return render_template("hosting/stopped.html")


def _server() -> OwnServer:
    if server := own_server():
        return server
    raise InputError("no-powers.not-own-server")
