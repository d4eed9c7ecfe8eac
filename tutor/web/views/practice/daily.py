"""/practice: the day's exercises, progress, drills and puzzles."""

from datetime import tzinfo
from zoneinfo import ZoneInfo

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from tutor.lessons.lesson import Lesson
from tutor.services.practice import speed_games
from tutor.services.practice.daily import DailyPractice
from tutor.services.progress.summary import Progress
from tutor.services.time_zones import known_zones
from tutor.storage.puzzles import ANY_THEME
from tutor.web.visitor.device import device_key, renew_device_cookie
from tutor.web.visitor.preferences import current_site, speaker
from tutor.wording.practice import GAME_NAMES, STATE_NAMES

blueprint = Blueprint("daily", __name__, url_prefix="/practice")


@blueprint.get("", strict_slashes=False)
def home() -> str:
    renew_device_cookie()
    site, daily = current_site(), _daily()
    lesson = next(reversed(daily.todays_sets()), None)
    step = lesson and Progress(site, device_key(), lesson).of(lesson).next_step
    has_begun = lesson is not None
    if not step:
        lesson = daily.next_day_set()
    return render_template(
        "practice/home.html",
        daily=daily,
        lesson=lesson,
        step=step,
        is_done=has_begun and not step,
        due=daily.standings(speaker())["due"],
        resume=None if lesson else Progress(site, device_key()).resume(),
        bests=speed_games.bests(site, device_key()),
        GAME_NAMES=GAME_NAMES,
    )


@blueprint.get("/progress")
def progress() -> str:
    daily = _daily()
    return render_template(
        "practice/progress.html",
        daily=daily,
        standings=daily.standings(speaker()),
        course=current_site().course,
        STATE_NAMES=STATE_NAMES,
    )


@blueprint.get("/drills/<topic>")
def drills(topic: str) -> Response:
    return _begin(_daily().drills_on(topic))


@blueprint.get("/puzzles")
@blueprint.get("/puzzles/<theme>")
def puzzles(theme: str = ANY_THEME) -> Response:
    return _begin(_daily().puzzles_on(theme))


def _begin(lesson: Lesson) -> Response:
    return redirect(url_for("learn.steps.page", lesson_id=lesson.id, step_id=next(iter(lesson.steps))))


def _daily() -> DailyPractice:
    return DailyPractice(current_site(), device_key(), _zone())


def _zone() -> tzinfo | None:
    """The browser's, which a script on these pages puts in a cookie."""
    name = request.cookies.get("zone", "")
    return ZoneInfo(name) if name in known_zones() else None
