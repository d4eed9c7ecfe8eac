"""The class as it is now, and sending everyone to a step."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.services.classes.live import focus_number, places_in, send_everyone
from tutor.services.tokens import digest
from tutor.text.reasons import InputError
from tutor.web.http.errors import refused_page
from tutor.web.visitor.access import own_class, own_drafts
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("live", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)


@blueprint.route("/classes/<class_id>/live", methods=["GET", "POST"])
def live(class_id: str) -> ResponseReturnValue:
    room, hides_names = own_class(class_id), "hidden" in request.args
    places = places_in(room)
    if hides_names:
        # The roster's order would give the names away.
        places.sort(key=lambda place: digest(place.pupil.card_seed))
    shown: dict[str, object] = {"room": room, "places": places, "hides_names": hides_names}
    if "part" in request.args:
        return render_template("classes/places.html", **shown)
    shown["own"] = [each for each in own_drafts().lessons() if each.published]
    shown["sent_step"] = focus_number(room)
    if request.method != "POST":
        return render_template("classes/live.html", refusal="", **shown)
    try:
        send_everyone(room, request.form["lesson"], request.form.get("step", 0, type=int))
    except InputError as error:
        return refused_page("classes/live.html", error, **shown)
    return redirect(url_for(".live", class_id=class_id, hidden=1 if hides_names else None))
