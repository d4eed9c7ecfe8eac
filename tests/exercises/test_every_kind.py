"""What the rest of the program counts on, whatever a step's kind."""

import re

import pytest

from tests.support import EVERY_KIND, ROOT, answer
from tutor.exercises import KINDS
from tutor.exercises.judgement import Answer, Outcome
from tutor.lessons.lesson import LessonFile
from tutor.services.learn.answer_key import answer_to
from tutor.text.reasons import Reason
from tutor.wording.editor import KIND_NAMES
from tutor.wording.speaker import speaker_for

STEPS = LessonFile(EVERY_KIND).lesson.steps
SPEAKER = speaker_for("ar")


@pytest.fixture(params=STEPS)
def step(request):
    return STEPS[request.param]


def test_the_sample_lesson_has_every_kind():
    assert {step.kind for step in STEPS.values()} == set(KINDS)


def test_it_has_a_template_an_input_and_a_name_in_the_editor(step):
    assert (ROOT / "templates/learn/kinds" / f"{step.kind}.html").is_file()
    assert (ROOT / "tutor/web/static/learn/inputs" / f"{step.answered_with}.js").is_file()
    assert step.kind in KIND_NAMES


def test_its_solution_solves_it(step):
    assert answer(step, *step.solve()).outcome is Outcome.SOLVED


def test_its_hints_have_words(step):
    for hint in (step.nudge(Answer()), step.reveal(Answer())):
        assert re.search("[ء-ي]", SPEAKER.say(hint.saying))


def test_an_exercise_has_an_answer_key(step):
    key = answer_to(step, SPEAKER)
    assert bool(key.html or key.fen) == step.is_exercise


def test_any_stored_answer_can_be_described(step):
    assert len(step.describe(step.solve())) == len(step.solve())
    assert step.describe(["of an earlier revision"]) == ["of an earlier revision"]


def test_its_diagram_is_drawn_on_squares(step):
    drawn = step.diagram
    assert all(re.fullmatch("([a-h][1-8]){2}", arrow) for arrow in drawn.arrows)
    assert all(re.fullmatch("[a-h][1-8]", square) for square in (*drawn.marks, *drawn.stars))


def test_a_slip_is_charged_to_its_rule(step):
    slips = list(step.slips())[:20]
    assert [answer(step, item).rule for item, _ in slips] == [rule for _, rule in slips]
    assert slips or step.answered_with != "moves"


@pytest.mark.parametrize(
    ("step_id", "items", "words"),
    [
        ("who-starts", ["black"], "الأسود"),
        ("may-white-castle", ["legal"], "The move is legal"),
        ("wrong-colour", ["c1d2", "impossible"], "Impossible"),
        ("light-or-heavy", ["rook:minor-piece"], "قلعة ("),
        ("knight-reach", ["c2", "b3"], "c2 and b3"),
    ],
)
def test_an_answer_is_described_as_the_learner_saw_it(step_id, items, words):
    assert words in speaker_for("en").say(Reason("their-answer", answer=STEPS[step_id].describe(items)))


def test_a_diagram_shows_what_the_question_needs():
    assert (STEPS["two-stars"].diagram.stars, STEPS["may-white-castle"].diagram.arrows) == (
        ["a6", "f6"],
        ["e1g1"],
    )
