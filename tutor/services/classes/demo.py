"""A made-up class, whose pupils answer through the same code as real ones."""

import random
import threading
import time
from collections.abc import Iterator
from datetime import timedelta
from itertools import product

import chess

from tutor.exercises.arbiter import ArbiterStep
from tutor.exercises.move_step import MoveStep
from tutor.exercises.step import Step
from tutor.lessons.lesson import Lesson
from tutor.rules.referee import judge
from tutor.services.classroom import Classroom, start_class, today_in
from tutor.services.guessing import new_token
from tutor.services.homework import assign
from tutor.services.learning import Sitting
from tutor.services.requests import StepRequest
from tutor.services.seating import Device
from tutor.services.site import Site
from tutor.wording.speaker import Speaker

_PUPILS = 12
_REPORT_SECONDS = 25
_LESSONS = ("rook", "bishop", "knight-move", "pawn-captures", "king-safety", "pinned-pieces", "castling-path")
# The topic that each pupil in turn keeps getting wrong.
_WEAKNESSES = ("castle-through-check", "pawn-capture", "castle-through-check", "knight", "", "pin")


def make_up_class(site: Site, teacher_id: int, speaker: Speaker) -> Classroom:
    _, dice = speaker.gettext, random.Random(1)
    room = start_class(site, teacher_id, _("Demo class (made-up pupils)"), speaker.language, "UTC")
    room.add_pupils([_("Made-up pupil %(number)s", number=number + 1) for number in range(_PUPILS)])
    assign(room, _LESSONS, today_in(room.group.time_zone) + timedelta(weeks=1))
    lessons = [site.course.lesson(lesson_id) for lesson_id in _LESSONS]
    for place, pupil in enumerate(room.pupils):
        device, weakness = Device(site, new_token()), _WEAKNESSES[place % len(_WEAKNESSES)]
        device.seat(pupil.learner_id, device.key)
        steps = [(lesson, step) for lesson in lessons for step in lesson.exercises]
        steps = steps[: len(steps) - (dice.randrange(25) if place % 2 else 0)]
        *finished, (lesson, step) = steps
        for earlier in finished:
            _answer(device, *earlier, speaker, weakness, dice)
        device.report_place(lesson.id, step.id)
        if place % 3 == 0:
            _answer(device, lesson, step, speaker, weakness, dice)
        threading.Thread(target=_stay, args=(device, lesson.id, step.id), daemon=True).start()
    return room


def _stay(device: Device, lesson_id: str, step_id: str) -> None:
    """Reports as an open page would, so that the live view doesn't empty."""
    while True:
        time.sleep(_REPORT_SECONDS)
        device.report_place(lesson_id, step_id)


def _answer(
    device: Device, lesson: Lesson, step: Step, speaker: Speaker, weakness: str, dice: random.Random
) -> None:
    sitting = Sitting(device.site, device.key, lesson, step, speaker)
    topic = (
        weakness
        if weakness in step.teaches and dice.random() < 0.8
        else ""
        if dice.random() < 0.9
        else step.teaches[0]
    )
    slips = list(_slips(device.site, step, topic))[:3] if topic else []
    for answer in [*([[dice.choice(slips)]] if slips else []), step.solve() or []]:
        sitting.attempt(StepRequest(answer=answer))


def _slips(site: Site, step: Step, topic: str) -> Iterator[str]:
    """Answers that break a rule of this topic, the shortest moves first."""
    topics = site.course.rule_topics
    if (
        isinstance(step, ArbiterStep)
        and step.verdict
        and step.verdict.rule
        and topics[step.verdict.rule] == topic
    ):
        yield "legal"
    if isinstance(step, MoveStep):
        own = chess.SquareSet(step.position.board.occupied_co[step.position.turn])
        for origin, target in sorted(
            product(own, chess.SQUARES), key=lambda pair: chess.square_distance(*pair)
        ):
            rule = judge(step.position, move := chess.Move(origin, target)).rule if origin != target else None
            if rule and topics[rule] == topic:
                yield move.uci()
