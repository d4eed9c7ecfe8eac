"""Drills on paper for a class: other positions for each pupil, and one answer key for all."""

from flask import Blueprint, render_template, request

from tutor.services.classes.assignments import new_drills
from tutor.web.rendering.diagrams import picture_of
from tutor.web.visitor.access import own_class
from tutor.web.visitor.preferences import speaker
from tutor.web.visitor.teacher import require_teacher
from tutor.web.visitor.voice import read_as

blueprint = Blueprint("drills", __name__, url_prefix="/teach/classes/<class_id>")
blueprint.before_request(require_teacher)


@blueprint.route("/drills", methods=["GET", "POST"])
def sheets(class_id: str) -> str:
    room = own_class(class_id)
    read_as(vowels=room.group.vowels)
    chosen = [
        room.pupil(each).learner_id for each in dict.fromkeys(request.values.getlist("pupil", type=int))
    ]
    papers = []
    for learner_id in chosen or room.labels:
        lesson = new_drills(room.site, request.values["drills"])
        cells = [(step, picture_of(step), None) for step in lesson.exercises]
        answers = [speaker().say_in_html(step.brief_answer()) for step in lesson.exercises]
        papers.append((room.labels[learner_id], lesson, cells, answers))
    return render_template("classes/drills.html", room=room, papers=papers)
