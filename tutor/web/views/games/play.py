"""/play: setting up a game, and playing it."""

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from tutor.rules.fen import parse_fen
from tutor.rules.games import CHESS, VARIANTS
from tutor.services.game import Game
from tutor.services.judging import Reply
from tutor.services.playing import ActionRequest, NewGameRequest, Table
from tutor.web.api import json_body
from tutor.web.visitor import current_site, device_key, speaker
from tutor.wording.games import LEVEL_NAMES, VARIANT_NAMES, VARIANT_RULES

blueprint = Blueprint("play", __name__)

_WORDS = {"LEVEL_NAMES": LEVEL_NAMES, "VARIANT_NAMES": VARIANT_NAMES, "VARIANT_RULES": VARIANT_RULES}


@blueprint.get("/play")
def lobby() -> ResponseReturnValue:
    """Goes back to a game that isn't over, unless a new one is asked for."""
    unfinished = _table().unfinished()
    if unfinished and not request.args.keys() & {"game", "fen"}:
        return redirect(url_for(".game", game_id=unfinished[0].id))
    fen = request.args.get("fen")
    chosen = "custom" if fen else VARIANTS.get(request.args.get("game", ""), CHESS).id
    position = parse_fen(fen or "4k3/8/8/8/8/8/8/4K3")
    return render_template("lobby.html", chosen=chosen, position=position, unfinished=unfinished, **_WORDS)


@blueprint.post("/play")
def start() -> Reply:
    body = json_body(NewGameRequest)
    return {"url": url_for(".game", game_id=_table().start(body).id)}


@blueprint.get("/play/<game_id>")
def game(game_id: str) -> str:
    table = _table()
    row = table.find(game_id)
    game = Game.from_row(row)
    return render_template("game.html", game=game, state=table.reply(game, row.version), **_WORDS)


@blueprint.post("/play/<game_id>")
def act(game_id: str) -> Reply:
    body = json_body(ActionRequest)
    return _table().act(game_id, body)


@blueprint.get("/play/<game_id>/pgn")
def pgn(game_id: str) -> Response:
    table = _table()
    row = table.find(game_id)
    headers = {"Content-Disposition": f'attachment; filename="game-{row.started_at:%Y-%m-%d}.pgn"'}
    return Response(table.pgn(row), content_type="application/x-chess-pgn; charset=utf-8", headers=headers)


def _table() -> Table:
    return Table(current_site(), device_key(), speaker())
