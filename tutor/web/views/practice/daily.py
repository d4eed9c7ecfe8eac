"""/practice: the day's exercises, progress, puzzles and the speed games."""

from dataclasses import asdict
from datetime import tzinfo
from zoneinfo import ZoneInfo

from flask import Blueprint, redirect, render_template, request, url_for
from werkzeug import Response

from tutor.lessons.lesson import Lesson
from tutor.practice import speed
from tutor.practice.sets import new_seed
from tutor.rules.fen import parse_fen
from tutor.services import racing
from tutor.services.classroom import known_zones
from tutor.services.judging import Reply
from tutor.services.progress import Progress
from tutor.services.training import Training
from tutor.storage.puzzles import ANY_THEME
from tutor.web.api import json_body
from tutor.web.visitor import current_site, device_key, speaker
from tutor.wording.practice import GAME_NAMES, GAME_RULES, STATE_NAMES

blueprint = Blueprint("practice", __name__, url_prefix="/practice")


@blueprint.get("", strict_slashes=False)
def home() -> str:
    site, training = current_site(), _training()
    lesson = next(reversed(training.todays_sets()), None)
    step = lesson and Progress(site, device_key(), lesson).of(lesson).next_step
    has_begun = lesson is not None
    if not step:
        lesson = training.next_day_set()
    return render_template(
        "practice/home.html",
        training=training,
        lesson=lesson,
        step=step,
        is_done=has_begun and not step,
        due=training.standings(speaker())["due"],
        resume=None if lesson else Progress(site, device_key()).resume(),
        bests=racing.bests(site, device_key()),
        GAME_NAMES=GAME_NAMES,
    )


@blueprint.get("/progress")
def progress() -> str:
    training = _training()
    return render_template(
        "practice/progress.html",
        training=training,
        standings=training.standings(speaker()),
        course=current_site().course,
        STATE_NAMES=STATE_NAMES,
    )


@blueprint.get("/drills/<topic>")
def drills(topic: str) -> Response:
    return _begin(_training().drills_on(topic))


@blueprint.get("/puzzles")
@blueprint.get("/puzzles/<theme>")
def puzzles(theme: str = ANY_THEME) -> Response:
    return _begin(_training().puzzles_on(theme))


@blueprint.get("/speed/<game>")
def race(game: str) -> str:
    seed = new_seed()
    asked = speed.questions(racing.known_game(game), seed)
    return render_template(
        "practice/speed.html",
        game=game,
        name=GAME_NAMES[game],
        rules=GAME_RULES[game],
        empty=parse_fen("8/8/8/8/8/8/8/8"),
        seed=seed,
        questions=[{key: value for key, value in asdict(each).items() if value} for each in asked],
        jumps=speed.knight_jumps() if asked[0].path else None,
        seconds=speed.GAMES[game],
        lives=speed.LIVES,
        bests=racing.bests(current_site(), device_key()),
    )


@blueprint.post("/speed/<game>")
def finish(game: str) -> Reply:
    body = json_body(racing.RaceRequest)
    return racing.finish(current_site(), device_key(), game, body, speaker())


def _begin(lesson: Lesson) -> Response:
    return redirect(url_for("course.step", lesson_id=lesson.id, step_id=next(iter(lesson.steps))))


def _training() -> Training:
    return Training(current_site(), device_key(), _zone())


def _zone() -> tzinfo | None:
    """The browser's, which a script on these pages puts in a cookie."""
    name = request.cookies.get("zone", "")
    return ZoneInfo(name) if name in known_zones() else None
