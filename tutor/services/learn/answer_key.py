"""What a step accepts, in the reader's words."""

from dataclasses import dataclass

from tutor.exercises.answer_key import Accepted
from tutor.exercises.step import Step
from tutor.text.reasons import InputError
from tutor.wording.speaker import Speaker


@dataclass(frozen=True)
class Answered:
    """Plain values, so that it can leave the process that worked it out."""

    html: list[str]
    arrows: list[str]
    marks: list[str]
    fen: str | None


def answer_to(step: Step, speaker: Speaker) -> Answered:
    """Where the search takes too long, it says so in place of the answer."""
    try:
        accepted = step.accepted()
    except InputError as error:
        accepted = Accepted([error.reason])
    html = [str(speaker.say_in_html([saying])) for saying in accepted.sayings]
    return Answered(html, list(accepted.arrows), list(accepted.marks), accepted.fen)
