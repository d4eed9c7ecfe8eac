"""What "fully vowelled" means, letter by letter."""

import re

WORD = re.compile("[\u0621-\u0652]+")
LETTER = re.compile("([\u0621-\u063f\u0641-\u064a])([\u064b-\u0652]*)")
FATHATAN, DAMMATAN, KASRATAN, FATHA, DAMMA, KASRA, SHADDA, SUKUN = map(chr, range(0x64B, 0x653))
SUN_LETTERS = "ثدذرزسشصضطظلن"
# Only what may stand between two words that are read without a pause.
SUKUN_BEFORE_WASL = re.compile(rf"\S*[^\W]{SUKUN}[\]*]* (?:\*\*|\[\[[\w-]+\|)*ا\S*")


def is_fully_marked(word):
    """A lone letter, such as a piece's, is no word."""
    letters = LETTER.findall(word)
    return len(word) == 1 or all(is_marked(letters, place) for place in range(len(letters)))


def is_marked(letters, place):
    letter, marks = letters[place]
    before, its_marks = letters[place - 1] if place else ("", "")
    after, next_marks = letters[place + 1] if place + 1 < len(letters) else ("", "")
    follows_fatha = FATHA in its_marks or FATHATAN in its_marks
    follows_article = before == "ا" or (before, its_marks) == ("ل", KASRA)
    if letter == "ا":
        return not marks and (not place or follows_fatha or before == "و" or (before in "بل" and place < 4))
    if letter in "ىآ":
        return not marks and (letter == "آ" or follows_fatha)
    if not marks:
        is_long = {"و": DAMMA, "ي": KASRA}.get(letter, "-") in its_marks
        return is_long or (letter == "ل" and follows_article and SHADDA in next_marks)
    if letter == "ة" and not (follows_fatha or before in "اآ"):
        return False
    if letter == "إ":
        return marks in (KASRA, KASRATAN)
    if (letter, marks, before, place) == ("ل", SUKUN, "ا", 1) and after in SUN_LETTERS:
        return False
    return len(marks.replace(SHADDA, "", 1)) == 1 and set(marks) != {SHADDA, SUKUN}


def faults_in(text):
    """Words that lack a mark, and those that need a helping vowel before the next."""
    return [word for word in WORD.findall(text) if not is_fully_marked(word)] + SUKUN_BEFORE_WASL.findall(
        text
    )
