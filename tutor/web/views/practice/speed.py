"""The speed games."""

from dataclasses import asdict

from flask import Blueprint, render_template

from tutor.practice import speed
from tutor.practice.sets import new_seed
from tutor.rules.fen import parse_fen
from tutor.services.practice import speed_games
from tutor.services.practice.speed_games import ScoreReply
from tutor.web.http.bodies import json_body
from tutor.web.visitor.device import device_key
from tutor.web.visitor.preferences import current_site, speaker
from tutor.wording.practice import GAME_NAMES, GAME_RULES

blueprint = Blueprint("speed", __name__, url_prefix="/practice")


@blueprint.get("/speed/<game>")
def play(game: str) -> str:
    seed = new_seed()
    asked = speed.questions(speed_games.known_game(game), seed)
    return render_template(
        "practice/speed_game.html",
        game=game,
        name=GAME_NAMES[game],
        rules=GAME_RULES[game],
        empty=parse_fen("8/8/8/8/8/8/8/8"),
        seed=seed,
        questions=[asdict(each) for each in asked],
        jumps=speed.knight_jumps() if asked[0].path else None,
        seconds=speed.GAMES[game],
        lives=speed.LIVES,
        bests=speed_games.bests(current_site(), device_key()),
    )


@blueprint.post("/speed/<game>")
def finish(game: str) -> ScoreReply:
    body = json_body(speed_games.SpeedGameRequest)
    return speed_games.finish(current_site(), device_key(), game, body, speaker())
