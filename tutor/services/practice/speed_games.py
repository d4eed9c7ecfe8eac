"""Scoring a speed game, and keeping the personal best."""

from typing import Annotated, NotRequired

from pydantic import Field

from tutor import clock
from tutor.practice.speed import GAMES, QUESTIONS, questions, score
from tutor.services.accounts.admission import NoRoomError, Sender
from tutor.services.api.replies import Said
from tutor.services.api.requests import Request, Token
from tutor.services.site import Site
from tutor.text.reasons import InputError, Reason
from tutor.wording.speaker import Speaker


class SpeedGameRequest(Request):
    seed: Token
    timed: bool
    # For each question, the squares that were chosen.
    answers: list[Annotated[list[Token], Field(max_length=8)]] = Field(max_length=QUESTIONS)
    pupil: int | None = None
    author: Token = ""


class ScoreReply(Said):
    score: int
    best: int
    # Why it was not saved.
    notice: NotRequired[str]


def known_game(game: str) -> str:
    if game not in GAMES:
        raise InputError("not-found")
    return game


def bests(site: Site, device_key: str) -> dict[tuple[str, bool], int]:
    with site.database.reading() as records:
        return records.practice.bests(records.learners.on(device_key) or 0)


def finish(site: Site, device_key: str, game: str, request: SpeedGameRequest, speaker: Speaker) -> ScoreReply:
    points = score(questions(known_game(game), request.seed), request.answers, is_timed=request.timed)
    best, refusal = 0, None
    try:
        with Sender(device_key, request.pupil, request.author).admitted(site) as (records, learner_id):
            best = records.practice.bests(learner_id).get((game, request.timed), 0)
            if points > best:
                records.practice.add_best(learner_id, game, points, clock.now(), is_timed=request.timed)
    except NoRoomError as error:
        refusal = error.reason
    sayings = [Reason("speed.score", count=points)]
    if points > best:
        sayings.append(Reason("speed.record"))
    elif best:
        sayings.append(Reason("speed.best", best=best))
    message = speaker.say(*sayings)
    reply = ScoreReply(score=points, best=max(points, best), message=message, html=str(speaker.html(message)))
    if refusal:
        reply["notice"] = speaker.say(refusal)
    return reply
