"""What the editor's board shows. The browser holds no rule of chess, so it asks."""

from typing import Any

import chess

from tutor.glossary.files import course_glossary
from tutor.rules.fen import parse_fen
from tutor.rules.movetext import Node, parse_movetext, play_moves, playable_part
from tutor.rules.notation import move_number, san
from tutor.rules.position import Position
from tutor.rules.typed import judge_typed
from tutor.services.judging import Reply
from tutor.services.replies import frame
from tutor.services.requests import Request
from tutor.text.reasons import InputError
from tutor.wording.speaker import Speaker


class BoardRequest(Request):
    fen: str = chess.STARTING_FEN
    after: str = ""
    moves: str = ""
    # A move to try at the end of `after`.
    move: str | None = None


def board_reply(request: BoardRequest, speaker: Speaker) -> Reply:
    """As much as can be read: the position, then its history, then the tree. The check names the faults."""
    vocabulary = course_glossary().vocabulary
    if request.move is not None:
        position = play_moves(parse_fen(request.fen), request.after, "en", vocabulary)
        verdict = judge_typed(position, request.move, request.letters, vocabulary)
        if verdict.legal:
            html = speaker.say_in_html([verdict])
            return {"node": _node(Node(verdict.after), speaker), "html": str(html)}
        cause = {"arrows": verdict.arrows, "marks": verdict.marks}
        return {"rule": verdict.rule, "html": str(speaker.say_in_html([verdict])), **cause}
    reply: Reply = {}
    try:
        start = parse_fen(request.fen)
        possible = parse_fen(start.board.board_fen() + " " + start.fen.split()[1] + " KQkq")
        reply |= {"start": frame(start), "possible_rights": possible.board.castling_xfen()}
        reply["en_passant"] = start.fen.split()[3]
        position = play_moves(start, request.after, "en", vocabulary)
        reply["history"] = [_node(Node(each), speaker) for each in position.lineage() if each.previous][::-1]
        reply["turn"] = "w" if position.turn else "b"
    except InputError:
        return reply
    try:
        reply["nodes"] = _nodes(parse_movetext(position, request.moves, "en", vocabulary), speaker)
    except InputError:
        reply |= {
            "nodes": _nodes(playable_part(position, request.moves, vocabulary), speaker),
            "is_cut": True,
        }
    return reply


def _nodes(root: Node, speaker: Speaker) -> list[Reply]:
    """Flat, each with its parent's index, since a long game would nest too deep for JSON."""
    places: dict[Node | None, int] = {node: index for index, node in enumerate(root.walk())}
    return [_node(node, speaker) | {"parent": places.get(node.parent)} for node in root.walk()]


def _node(node: Node, speaker: Speaker) -> Reply:
    position = node.position
    drawn = {
        "comment": node.comment,
        "arrows": node.arrows,
        "marks": node.marks,
        "annotations": node.annotations,
    }
    return {"frame": frame(position), **drawn, **_last_move(position, speaker)}


def _last_move(position: Position, speaker: Speaker) -> dict[str, Any]:
    before, move = position.previous, position.last_move
    if not (before and move):
        return {}
    return {
        "uci": move.uci(),
        "written": f"{move_number(before)} {san(before, move)}",
        "label": speaker.numbered_move(position),
        "mover": "w" if before.turn else "b",
    }
