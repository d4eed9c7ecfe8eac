"""The demonstration board, and the route that it and the editor ask about moves."""

import chess
from flask import Blueprint, render_template

from tutor.rules.fen import parse_fen
from tutor.services.editor.board import BoardReply, BoardRequest, TriedMove, board_reply, try_move
from tutor.web.http.bodies import json_body
from tutor.web.visitor.preferences import speaker
from tutor.web.visitor.teacher import require_teacher

blueprint = Blueprint("board", __name__, url_prefix="/teach")
blueprint.before_request(require_teacher)


@blueprint.get("/board")
def demonstration() -> str:
    return render_template("editor/demonstration.html", position=parse_fen(chess.STARTING_FEN))


@blueprint.post("/board")
def board() -> BoardReply | TriedMove:
    body = json_body(BoardRequest)
    return board_reply(body, speaker()) if body.move is None else try_move(body, body.move, speaker())
