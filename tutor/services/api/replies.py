"""Judgements and hints as the JSON that the site and `tutor try` give.

The browser holds no rule of chess, so it gets each position to show as a frame.
"""

from collections.abc import Iterator
from typing import Any

import chess

from tutor.exercises.judgement import Hint, Judgement
from tutor.lessons.course import Course
from tutor.rules.articles import article_of
from tutor.rules.position import Position
from tutor.rules.referee import judge, legal_moves
from tutor.rules.verdict import Verdict
from tutor.services.judging import Reply
from tutor.wording.speaker import Speaker
from tutor.wording.verdicts import move_sentence


def judgement_reply(judgement: Judgement, speaker: Speaker, *, dots: bool = False) -> Reply:
    position, branch = judgement.position, judgement.next_branch
    reply: Reply = {
        "outcome": judgement.outcome,
        "message": speaker.say(*judgement.sayings),
        "html": str(speaker.say_in_html(judgement.sayings)),
    }
    if verdict := judgement.verdict:
        reply |= {"rule": verdict.rule, "by": verdict.by, "article": article_of(verdict)}
        if not verdict.wanted:
            reply["tried"] = verdict.move.uci()
    if position:
        reply |= {
            "fen": position.fen,
            "accepted": list(judgement.accepted),
            "board": frame(position, dots=dots),
        }
    if branch:
        reply["next_branch"] = branch.id
        reply["next_answer"] = branch.moves
        reply["next_frames"] = [
            frame(branch.position.previous or branch.position),
            frame(branch.position, speaker, dots=dots),
        ]
    if judgement.stars_left is not None:
        reply["stars_left"] = list(judgement.stars_left)
    return reply | _present(
        reply=judgement.reply and judgement.reply.uci(),
        refutation=[move.uci() for move in judgement.refutation],
        frames=[frame(shown, speaker) for shown in _shown(judgement)],
        arrows=list(judgement.arrows),
        marks=list(judgement.marks),
        flagged=list(judgement.flagged),
    )


def lesson_link(course: Course, judgement: Judgement) -> Reply:
    """The lesson that teaches the rule that was broken."""
    lesson = course.lesson_on(judgement.rule) if judgement.rule else None
    return {"lesson": {"id": lesson.id, "title": lesson.title}} if lesson else {}


def hint_reply(hint: Hint, speaker: Speaker) -> Reply:
    reply = {"message": speaker.say(hint.saying), "html": str(speaker.say_in_html([hint.saying]))}
    return reply | _present(
        arrows=list(hint.arrows),
        marks=list(hint.marks),
        items=list(hint.items),
        placement=hint.placement,
        targets=hint.position and legal_targets(hint.position),
    )


def frame(position: Position, speaker: Speaker | None = None, *, dots: bool = False) -> Reply:
    """A position to draw. With a speaker, its last move is also put into words for a screen reader."""
    board, move = position.board, position.last_move
    checked = (
        king
        for king in chess.scan_forward(board.kings)
        if board.is_attacked_by(not board.color_at(king), king)
    )
    return {"placement": position.placement} | _present(
        move=move and move.uci(),
        check=next(map(chess.square_name, checked), None),
        spoken=speaker and (verdict := last_verdict(position)) and speaker.translate(*move_sentence(verdict)),
        targets=dots and legal_targets(position),
    )


def last_verdict(position: Position) -> Verdict | None:
    """The referee's account of the move that led here."""
    before, move = position.previous, position.last_move
    return judge(before, move) if before and move else None


def legal_targets(position: Position) -> dict[str, list[str]]:
    targets: dict[str, set[str]] = {}
    for move in legal_moves(position):
        targets.setdefault(chess.square_name(move.from_square), set()).add(chess.square_name(move.to_square))
    return {origin: sorted(squares) for origin, squares in targets.items()}


def _shown(judgement: Judgement) -> Iterator[Position]:
    if position := judgement.landed:
        yield position
        for move in [judgement.reply] if judgement.reply else judgement.refutation:
            position = position.play(move)
            yield position


def _present(**fields: Any) -> Reply:
    return {key: value for key, value in fields.items() if value}
