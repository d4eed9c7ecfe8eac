"""The catalogue that lies over an Arabic edition: each text with all its vowels, for a boy and for a girl."""

import re
import unicodedata

from tutor.text.address import BOTH_FORMS
from tutor.text.editions import Edition
from tutor.wording.catalog import translations

_FATHA, _DAMMA, _KASRA = "\u064e\u064f\u0650"
# A piece's name is listed in the nominative, and a sentence asks for another case: `%(by)s[gen]`.
CASE_ENDINGS = {"acc": _FATHA, "gen": _KASRA}
_LAST_DAMMA = re.compile(rf"{_DAMMA}(?=\u0651?(?: |$))")
_WORD = re.compile("[\u0621-\u0652]+")
_FORMS_OR_WORD = re.compile(f"{BOTH_FORMS.pattern}|{_WORD.pattern}")
_NUMBER = re.compile("[0-9]+")
# All but what ordinary text shows: a doubled letter, the tanwin before an alif, and a girl's ـكِ and ـتِ.
_NEEDLESS_MARK = re.compile(
    "(?<=ال.[\u064e-\u0650])\u0651|[\u064c-\u064f\u0652]|(?<![كت])\u0650|\u0650(?=\u0651?[\u0621-\u064a])"
)


def vowelled(text: str, edition: Edition) -> str | None:
    """None for a text that the catalogue lacks, such as a teacher's. It holds `[you:…|…]`."""
    if not _WORD.search(text):
        return None
    catalogue = translations("ar_MA" if edition == "ar_MA" else "ar", "vowels")
    if (found := catalogue.gettext(text)) is not text:
        return found
    # A puzzle's prompt comes with its number filled in.
    if number := _NUMBER.search(text):
        template = text.replace(number[0], "%(count)s")
        if (found := catalogue.gettext(template)) is not template:
            return found.replace("%(count)s", number[0])
    return None


def said_to_a_girl(text: str, in_full: str) -> str:
    """The text with only the marks that it has. `in_full` is its entry, which has the same words."""
    words = _FORMS_OR_WORD.finditer(in_full)

    def replacement(word: re.Match[str]) -> str:
        feminine = next(words)[2]
        return _NEEDLESS_MARK.sub("", feminine) if feminine else word[0]

    return _WORD.sub(replacement, text) if BOTH_FORMS.search(in_full) else text


def in_case(name: str, case: str) -> str:
    """A vowelled phrase that begins with a piece's name, with that name's ending changed."""
    return unicodedata.normalize("NFC", _LAST_DAMMA.sub(CASE_ENDINGS[case], name, count=1))
