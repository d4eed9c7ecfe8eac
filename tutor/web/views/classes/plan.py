"""The term plan."""

from flask import Blueprint, render_template

from tutor.lessons.term_plan import meetings
from tutor.rules.fen import parse_fen
from tutor.web.rendering.diagrams import Picture
from tutor.web.visitor.access import own_class
from tutor.web.visitor.preferences import current_site
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("plan", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)


@blueprint.get("/plan")
@blueprint.get("/classes/<class_id>/plan")
def plan(class_id: str | None = None) -> str:
    planned = [(meeting, meeting.fen and Picture(parse_fen(meeting.fen))) for meeting in meetings()]
    room = None if class_id is None else own_class(class_id)
    return render_template(
        "classes/plan.html", room=room, meetings=planned, lessons=current_site().course.lessons
    )
