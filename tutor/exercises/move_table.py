"""What every legal move means, wherever right play can lead in a step."""

from dataclasses import replace
from typing import Any

from tutor.exercises.judgement import Answer, Outcome
from tutor.exercises.step import Step
from tutor.rules.referee import legal_moves
from tutor.text.reasons import InputError

MAX_TURNS = 150


def move_table(step: Step) -> dict[str, dict[str, Any]]:
    """Each turn is keyed by its branch, a bar, and the learner's moves so far."""
    turns: dict[str, dict[str, Any]] = {}
    pending = [("", list[str](), step.position)]
    while pending:
        branch, moves, position = pending.pop()
        key = f"{branch}|{' '.join(moves)}"
        if key in turns:
            continue
        if len(turns) == MAX_TURNS:
            raise InputError("not-portable.too-many-ways", limit=MAX_TURNS)
        judged = {}
        for move in map(str, legal_moves(position)):
            judgement = step.judge(Answer([*moves, move], "en", branch))
            judged[move] = replace(judgement, landed=None)
            if judgement.outcome is Outcome.CONTINUE and judgement.position:
                pending.append((branch, [*moves, move], judgement.position))
            if other := judgement.next_branch:
                pending.append((other.id, other.moves, other.position))
        so_far = Answer(moves, "en", branch)
        turns[key] = {
            "line": " ".join(map(str, position.moves()[len(step.position.moves()) :])),
            "moves": judged,
            "nudge": step.nudge(so_far),
            "reveal": step.reveal(so_far),
        }
    return turns
