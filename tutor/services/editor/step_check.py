"""Checking one step for its author, away from learners' requests."""

import json
import time

from tutor.caching import shared_cache
from tutor.engine import pool
from tutor.engine.pool import offload_for_author, searching_for_author
from tutor.exercises import KINDS
from tutor.lessons.documents import Data, as_draft, proven_step, read_step
from tutor.services.api.replies import Drawing, Said
from tutor.services.learn.answer_key import answer_to
from tutor.text.editions import Edition
from tutor.text.folding import plain
from tutor.text.reasons import InputError
from tutor.text.validation import Problem
from tutor.wording.editor import in_editors_words
from tutor.wording.speaker import Speaker, speaker_for


class WordedProblem(Said):
    # The keys that lead to its field.
    path: list[str | int]


class StepCheck(Drawing):
    problems: list[WordedProblem]
    # In HTML.
    accepts: list[str]


def inspect_step(step: Data, speaker: Speaker) -> StepCheck:
    """Its problems, each with the path of its field; or else what it accepts."""
    cleaned = as_draft({"steps": [step]})["steps"][0]
    return _remembered(json.dumps(cleaned), speaker.language, speaker.notation)


@shared_cache(maxsize=2000)
def _remembered(step: str, edition: Edition, notation: str) -> StepCheck:
    fields = json.loads(step)
    kind = KINDS.get(plain(str(fields.get("kind"))).lower())
    if not (kind and kind.is_played_out):
        return offload_for_author(_inspect, step, edition, notation)
    # A worker is held for a move at a time. The moves are kept, so asking again goes on from where this ends.
    deadline = time.monotonic() + pool.AUTHORS_SECONDS
    with searching_for_author():
        for sound in read_step(fields).steps.values():
            for played, _ in enumerate(sound.play_out(), 1):
                if time.monotonic() > deadline:
                    raise InputError("busy.playing", number=played)
        return _inspect(step, edition, notation)


def _inspect(step: str, edition: Edition, notation: str) -> StepCheck:
    speaker, file = speaker_for(edition, notation=notation), proven_step(json.loads(step))
    if file.problems:
        return {"problems": [_worded(problem, speaker) for problem in file.problems], "accepts": []}
    answer = answer_to(file.steps[0], speaker)
    return {"problems": [], "accepts": answer.html, "arrows": answer.arrows, "marks": answer.marks}


def _worded(problem: Problem, speaker: Speaker) -> WordedProblem:
    path, reason = list(problem.location[2:]), problem.reason
    if not path and (key := reason.details.get("key") or reason.details.get("first")):
        path = [key]
    message = speaker.say(in_editors_words(reason, str(path[0]) if path else ""))
    return {"path": path, "message": message, "html": str(speaker.html(message))}
