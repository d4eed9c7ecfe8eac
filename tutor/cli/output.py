"""What the commands print."""

import json
from typing import Any

from tutor.text.validation import Problem
from tutor.wording.speaker import Speaker


def print_json(value: Any) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)


def problem_line(problem: Problem, speaker: Speaker) -> str:
    step = f" [{problem.step}]" if problem.step else ""
    return f"{problem.file}:{problem.line}:{step} {speaker.say(problem.reason)}"


def problem_object(problem: Problem, speaker: Speaker) -> dict[str, Any]:
    message = speaker.say(problem.reason)
    return {"file": str(problem.file), "line": problem.line, "step": problem.step, "message": message}
