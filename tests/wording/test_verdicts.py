import re

import pytest

from tests.support import TWO_BISHOPS, cases
from tutor.services.api.judging import judge_move
from tutor.services.api.requests import JudgeRequest
from tutor.wording.speaker import speaker_for


def message(language, **fields):
    return judge_move(JudgeRequest(**fields), speaker_for(language))["message"]


@pytest.mark.parametrize("case", cases("referee.jsonl"), ids=lambda case: case["why"])
def test_every_verdict_is_said_in_three_languages_and_names_its_cause(case):
    arabic, french, english = (message(language, **case) for language in ("ar", "fr", "en"))
    assert not re.search("[A-Za-z]{2}", arabic)
    assert french != english
    for sentence in (arabic, french, english):
        assert not re.search(r"[%\[|]", sentence)
        assert not sentence[0].islower()
        assert sentence.count(".") <= 2
        if case["expect"]["rule"] != "king-capture":
            causes = case["expect"]["by"]
            wanted = len(causes) if case["expect"]["rule"] == "double-check" else min(1, len(causes))
            assert sum(square in sentence for square in causes) == wanted


@pytest.mark.parametrize(
    ("language", "fen", "move", "words"),
    [
        ("ar", TWO_BISHOPS, "O-O", "سيعبر الملك f1، وهو مربع يهاجمه الفيل الذي في d3."),
        ("ar", "4kr2/8/8/8/8/8/8/4K2R w K", "O-O", "تهاجمه القلعة التي في f8."),
        ("ar", "4kr2/8/8/8/8/3b4/8/4K2R w K", "O-O", "يهاجمه الفيل الذي في d3."),
        ("ar", "4q1k1/8/8/8/8/8/4R3/4K3 w", "e2a2", "القلعة التي في e2 مثبَّتة"),
        ("fr", "4q1k1/8/8/8/8/8/4R3/4K3 w", "e2a2", "La tour en e2 est clouée"),
        ("fr", "4q1k1/8/8/8/8/8/4N3/4K3 w", "e2c3", "Le cavalier en e2 est cloué\u00a0"),
    ],
)
def test_gender_and_number_follow_the_real_pieces(language, fen, move, words):
    assert words in message(language, fen=fen, move=move)
