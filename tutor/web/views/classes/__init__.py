"""A teacher's class: its pupils, their work, and its reports."""

from tutor.web.views.classes import (
    assignments,
    classroom,
    drills,
    live,
    plan,
    presence,
    pupils,
    reports,
    roster,
)

VIEWS = (assignments, classroom, drills, live, plan, presence, pupils, reports, roster)
