import bz2
import io

import pytest

from tutor.text.files import decode, read_text
from tutor.text.folding import fold, plain
from tutor.text.reasons import InputError
from tutor.text.streams import lines_of

ARABIC = "title: افتتاح\ntext: الاسم؛ القسم، pièce mineure\n"
FRENCH = "title: Échec à la découverte\ntext: « créée », où ça ? l’été\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1256"]
)
def test_arabic_survives_however_it_was_saved(encoding, line_end):
    assert decode(ARABIC.replace("\n", line_end).encode(encoding)) == ARABIC


def test_french_in_windows_1252_is_not_taken_for_arabic():
    assert decode(FRENCH.encode("cp1252")) == FRENCH


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (ARABIC.encode() + b"\xff", "bad-file.encoding"),
        (b"PK\x03\x04\x00\x00\x00\x00word", "bad-file.binary"),
    ],
)
def test_what_is_not_text_is_refused_and_not_misread(data, code):
    with pytest.raises(InputError, match=code):
        decode(data)


def test_missing_and_oversized_files(tmp_path):
    with pytest.raises(InputError, match="missing"):
        read_text(tmp_path / "none", 10)
    (tmp_path / "big").write_bytes(b"x" * 11)
    with pytest.raises(InputError, match="too-large"):
        read_text(tmp_path / "big", 10)


def test_plain_keeps_what_was_meant():
    assert plain("\u200f٤٨٢١ e۴ O–O ") == "4821 e4 O-O"


@pytest.mark.parametrize(
    ("one", "other"), [("الاخذ", "الأخذ"), ("تَبْيِيت", "تبـييت"), ("echec", "Échec"), ("ﻗﻠﻌﺔ", "قلعه")]
)
def test_fold_ignores_spelling_habits(one, other):
    assert fold(one) == fold(other)


def test_a_person_can_name_the_encoding():
    assert decode("سلمى".encode("cp720"), "720") == "سلمى"
    for name, code in (
        ("utf-8", "other-encoding"),
        ("klingon", "unknown-encoding"),
        ("zip", "unknown-encoding"),
    ):
        with pytest.raises(InputError, match=code):
            decode("سلمى".encode("cp720"), name)


@pytest.mark.parametrize("level", [1, 5, 9])
def test_bzip2_is_known_at_every_level(level):
    packed = io.BufferedReader(io.BytesIO(bz2.compress(b"a,b\n", level)))
    assert list(lines_of(packed)) == ["a,b\n"]


@pytest.mark.parametrize("move", ["e×d5", "Nf٣", "قa7", "Nf3→", "Nf3\u200f"])
def test_one_sign_among_latin_letters_is_still_utf_8(move):
    text = f'[Event "Club"]\n\n1. e4 d5 2. {move} Nc6 *\n'
    assert decode(text.encode()) == text
