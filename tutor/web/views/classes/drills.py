"""Drills on paper for a class: other positions for each pupil, and one answer key for all."""

from flask import Blueprint, render_template, request

from tutor.services.answers import brief_answer
from tutor.services.homework import new_drills
from tutor.web.accounts import require_teacher
from tutor.web.classes import classroom
from tutor.web.diagrams import picture_of
from tutor.web.visitor import speaker

blueprint = Blueprint("class_drills", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)


@blueprint.route("/drills", methods=["GET", "POST"])
def sheets(class_id: str) -> str:
    room = classroom(class_id)
    chosen = [
        room.pupil(each).learner_id for each in dict.fromkeys(request.values.getlist("pupil", type=int))
    ]
    papers = []
    for learner_id in chosen or room.labels:
        lesson = new_drills(room.site, request.values["drills"])
        cells = [(step, picture_of(step), None) for step in lesson.exercises]
        answers = [brief_answer(step, speaker()) for step in lesson.exercises]
        papers.append((room.labels[learner_id], lesson, cells, answers))
    return render_template("classes/drills.html", room=room, papers=papers)
