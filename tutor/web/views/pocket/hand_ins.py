"""Homework comes back: by a pupil's link, or in a chat that the teacher pastes."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.accounts.sign_in import pupil_by_pin
from tutor.services.pocket.chat import Chat
from tutor.services.pocket.hand_ins import deliver
from tutor.text.reasons import InputError
from tutor.web.http.bodies import takes_up_to
from tutor.web.http.errors import refused_page
from tutor.web.visitor.access import own_class
from tutor.web.visitor.device import seats
from tutor.web.visitor.preferences import current_site

blueprint = Blueprint("hand_ins", __name__)

MAX_LINK_BYTES, MAX_CHAT_BYTES = 400_000, 4_000_000


@blueprint.route("/hand-in", methods=["GET", "POST"])
@takes_up_to(MAX_LINK_BYTES)
def by_link() -> ResponseReturnValue:
    """The codes are in the fragment, which no log sees. The page's script puts them in its form."""
    if request.method != "POST":
        return render_template("pocket/deliver.html", refusal="")
    try:
        deliver(current_site(), _pupil_id(), request.form.get("text", ""))
    except InputError as error:
        return refused_page("pocket/deliver.html", error)
    return redirect(url_for(".by_link", done=1, _anchor=""))


def _pupil_id() -> int:
    form = request.form
    if "pupil" not in form:
        return pupil_by_pin(current_site(), form["code"], form["name"], form["pin"])[0].learner_id
    for seat in seats():
        if seat.class_id and seat.learner_id == form.get("pupil", type=int):
            return seat.learner_id
    raise InputError("signed-out")


@blueprint.route("/teach/classes/<class_id>/hand-ins", methods=["GET", "POST"])
@takes_up_to(MAX_CHAT_BYTES)
def by_chat(class_id: str) -> ResponseReturnValue:
    room, form = own_class(class_id), request.form
    if request.method != "POST":
        return render_template("pocket/paste.html", room=room, refusal="")
    try:
        room.require_open()
        chat = Chat(room, form.get("text", ""))
        chosen = {sender.key: form.get(f"pupil-{sender.key}", type=int) for sender in chat.senders}
        counts = chat.store(chosen, form.getlist("moved")) if "confirm" in form else None
    except InputError as error:
        return refused_page("pocket/paste.html", error, room=room)
    # Once some are saved, those that were left out can still be given to a pupil.
    senders = [each for each in chat.senders if counts is None or not chosen[each.key]]
    return render_template(
        "pocket/confirm.html", room=room, refused=chat.refused, senders=senders, chosen=chosen, counts=counts
    )
