"""Judging one move, for `tutor judge` and the API."""

from typing import Any

import chess

from tutor.glossary.files import course_glossary
from tutor.rules.articles import article_of
from tutor.rules.fen import parse_fen
from tutor.rules.movetext import play_moves
from tutor.rules.notation import san
from tutor.rules.position import Position, square_names
from tutor.rules.rule import Status
from tutor.rules.status import claims_of, covered_squares, escapes, status_of
from tutor.rules.typed import judge_typed
from tutor.services.requests import JudgeRequest
from tutor.text.reasons import InputError
from tutor.wording.speaker import Speaker

Reply = dict[str, Any]


def judge_move(request: JudgeRequest, speaker: Speaker) -> Reply:
    vocabulary = course_glossary().vocabulary
    position = play_moves(parse_fen(request.fen), request.after, request.letters, vocabulary)
    verdict = judge_typed(position, request.move, request.letters, vocabulary)
    reply: Reply = {
        "legal": verdict.legal,
        "rule": verdict.rule,
        "by": verdict.by,
        "notes": list(verdict.notes),
        "message": speaker.say(verdict),
        "article": article_of(verdict),
    }
    if not verdict.legal:
        return reply
    after = verdict.after
    status = status_of(after)
    reply |= {"uci": verdict.move.uci(), "san": san(position, verdict.move), "fen": after.fen}
    return reply | {"status": status, "claims": claims_of(after), **_why_mate_or_not(after, status)}


def error_reply(error: InputError, speaker: Speaker) -> Reply:
    return {"error": error.error, "message": speaker.say(error.reason)}


def _why_mate_or_not(position: Position, status: Status) -> Reply:
    if status is Status.CHECK:
        return {"escapes": {kind: sorted(map(str, moves)) for kind, moves in escapes(position).items()}}
    if status is Status.CHECKMATE:
        covered = covered_squares(position).items()
        return {"covered": {chess.square_name(square): square_names(by) for square, by in covered}}
    return {}
