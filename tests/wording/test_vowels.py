"""The catalogues of vowels are whole and true to their sources, and the speaker uses them rightly."""

import re
import unicodedata

import chess
import pytest

from tests.support import cases
from tests.wording.vowelling import WORD, faults_in
from translations.list_vowels import EDITIONS, read_catalogue, texts_to_vowel
from tutor import paths
from tutor.lessons.course import Course
from tutor.rules.fen import parse_fen
from tutor.rules.movetext import play_moves
from tutor.rules.position import Placed
from tutor.rules.typed import judge_typed
from tutor.text.address import BOTH_FORMS, addressed, broken_forms
from tutor.text.folding import without_vowel_marks
from tutor.text.reasons import Authored, Reason
from tutor.wording.speaker import speaker_for
from tutor.wording.vowels import vowelled

CASE = re.compile(r"(?<=\)s)\[(acc|gen)\]")


def nfc(text):
    return unicodedata.normalize("NFC", text)


@pytest.fixture(scope="module")
def course():
    return Course([paths.COURSE])


@pytest.fixture(scope="module", params=EDITIONS)
def edition(request):
    return request.param


@pytest.fixture(scope="module")
def entries(edition):
    return {message.id: message.string for message in read_catalogue(edition, "vowels") if message.id}


def test_no_entry_is_missing_or_unused(course, edition, entries):
    assert entries.keys() ^ texts_to_vowel(course, edition).keys() == set(), "run make messages"
    assert [text for text, entry in entries.items() if not entry] == []


def test_without_its_marks_each_entry_is_its_source(entries):
    def letters(entry):
        return without_vowel_marks(CASE.sub("", addressed(entry, "m")))

    assert [text for text, entry in entries.items() if letters(entry) != without_vowel_marks(text)] == []


@pytest.mark.parametrize("you", ["m", "f"])
def test_every_word_is_marked(entries, you):
    assert [fault for entry in entries.values() for fault in faults_in(addressed(entry, you))] == []
    assert [entry for entry in entries.values() if entry != nfc(entry) or broken_forms(entry)] == []


def test_each_pair_of_forms_is_one_whole_word(entries):
    """The text for a girl without vowels is made word by word."""
    pairs = [forms for entry in entries.values() for forms in BOTH_FORMS.finditer(entry)]
    assert [forms[0] for forms in pairs if not WORD.fullmatch(forms[1]) or forms[1] == forms[2]] == []
    joined = re.compile(rf"{WORD.pattern}\[you:|\[you:[^\]]*\]{WORD.pattern}")
    assert [entry for entry in entries.values() if joined.search(entry)] == []


def test_a_girl_is_never_left_with_a_boys_commonest_words(entries):
    boys = {"اختر", "اضغط", "انظر", "ابحث", "اجمع", "خذ", "احذر", "أحسنت", "أنت", "لك", "خصمك", "جيشك"}
    said = {word for entry in entries.values() for word in WORD.findall(addressed(entry, "f"))}
    assert {
        word for word in said if without_vowel_marks(word) in boys and word[-2:] not in ("تِ", "كِ")
    } == set()


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("اخْتَرِ الْمُرَبَّعَ وَالصَّفَّ فِي نَقْلَةٍ أَوَّلًا", 0),
        ("اخْتَرِ الْمُرَبَّع", 1),
        ("الْصَفُّ", 1),
        ("اخْتَرْ الْمُرَبَّعَ", 1),
        ("قال", 1),
    ],
)
def test_a_missing_mark_is_noticed(text, faults):
    assert len(faults_in(text)) == faults


def test_a_changed_source_loses_its_entry(course):
    text = course.lesson("first-rook").step("up").text
    assert vowelled(text, "ar") == nfc("[you:حَرِّكِ|حَرِّكِي] الْقَلْعَةَ إِلَى النَّجْمَةِ.")
    changed = text.replace("النجمة", "الزاوية")
    assert (vowelled(changed, "ar"), speaker_for("ar", vowels=True).voiced(changed)) == (None, changed)


@pytest.mark.parametrize(
    ("language", "vowels", "you", "sentence"),
    [
        ("ar", False, "m", "حرّك القلعة التي في a1."),
        ("ar", False, "f", "حرّكي القلعة التي في a1."),
        ("ar", True, "m", "حَرِّكِ الْقَلْعَةَ الَّتِي فِي a1."),
        ("ar_MA", True, "f", "حَرِّكِي الرُّخَّ الَّذِي فِي a1."),
        ("en", True, "f", "Move the rook on a1."),
    ],
)
def test_a_hint_in_each_voice(language, vowels, you, sentence):
    hint = Reason("hint.piece", piece=Placed(chess.ROOK, chess.A1))
    assert speaker_for(language, vowels=vowels, you=you).say(hint) == nfc(sentence)


@pytest.mark.parametrize(
    ("piece", "names"),
    [(chess.PAWN, ("الْجُنْدِيُّ", "الْجُنْدِيَّ", "الْجُنْدِيِّ")), (chess.KING, ("الْمَلِكُ", "الْمَلِكَ", "الْمَلِكِ"))],
)
def test_a_pieces_name_takes_the_case_that_its_sentence_asks(piece, names):
    say, placed = speaker_for("ar", vowels=True).say, Placed(piece)
    assert f"! {nfc(names[0])} يَأْسِرُ {nfc(names[1])}." in say(
        Reason("wrong.loses-piece", piece=placed, victim=placed)
    )
    assert say(Reason("hint.place", piece=placed, square="e1")).startswith(nfc(f"مَكَانُ {names[2]} "))


def test_every_piece_of_a_list_takes_the_case():
    verdict = judge_typed(parse_fen("4r1k1/8/8/8/1b6/8/7P/4K3 w"), "h2h3", "en")
    assert nfc("مِنَ الْفِيلِ الَّذِي فِي b4 وَالْقَلْعَةِ الَّتِي فِي e8.") in speaker_for("ar", vowels=True).say(verdict)


def test_all_that_the_referee_says_is_fully_marked(edition):
    say = speaker_for(edition, vowels=True, you="f").say
    positions = [
        (play_moves(parse_fen(case["fen"]), case.get("after", ""), "en"), case)
        for case in cases("referee.jsonl")
    ]
    sentences = [say(judge_typed(position, case["move"], "en")) for position, case in positions]
    assert len(set(sentences)) > 50
    assert [
        fault for sentence in sentences for fault in faults_in(sentence) + re.findall(r"[\[%]", sentence)
    ] == []


def test_a_girls_text_without_vowels_keeps_only_the_marks_that_tell():
    speaker = speaker_for("ar", you="f")
    assert speaker.gettext("Well done!") == "أحسنتِ!"
    assert speaker.gettext("Welcome back! Shall we go on?") == "أهلًا بعودتكِ! هل نكمل الرحلة؟"
    assert speaker.gettext("Choose every right answer.") == "اختاري كل إجابة صحيحة."


def test_a_filled_in_number_finds_its_entry():
    prompt = Authored(speaker_for("ar").say(Reason("prompt.mate", count=4)))
    assert speaker_for("ar", vowels=True, you="f").say(prompt) == nfc("حَقِّقِي كِشْ مَاتْ فِي 4 نَقَلَاتٍ.")
