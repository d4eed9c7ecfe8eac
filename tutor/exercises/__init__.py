"""One module per kind of exercise. The rest of the program knows only what `Step` declares."""

from tutor.exercises.arbiter import ArbiterStep
from tutor.exercises.choice import ChoiceStep
from tutor.exercises.collect import CollectStep
from tutor.exercises.explain import ExplainStep
from tutor.exercises.goal import GoalStep
from tutor.exercises.line import LineStep
from tutor.exercises.play import PlayStep
from tutor.exercises.setup import SetupStep
from tutor.exercises.sort import SortStep
from tutor.exercises.squares import SquaresStep
from tutor.exercises.step import Step

KINDS: dict[str, type[Step]] = {
    "explain": ExplainStep,
    "squares": SquaresStep,
    "collect": CollectStep,
    "goal": GoalStep,
    "line": LineStep,
    "arbiter": ArbiterStep,
    "choice": ChoiceStep,
    "sort": SortStep,
    "setup": SetupStep,
    "play": PlayStep,
}
