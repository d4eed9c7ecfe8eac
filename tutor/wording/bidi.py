"""Keeping notation left-to-right inside Arabic text, and Arabic right-to-left inside French or English."""

import re

from markupsafe import Markup, escape

from tutor.text.editions import direction_of
from tutor.text.folding import arabic_indic_digits

_LATIN = "A-Za-zÀ-ÖØ-öø-ÿŒœ♔-♟"
_NUMBER = "[0-9]+|½"
MOVE = r"(?:[KQRBNDTFC♔-♟]?[a-h]?[1-8]?[x×-]?[a-h][1-8](?:=?[QRBNDTFC♔-♟])?|[O0]-[O0](?:-[O0])?)"
_END = f"(?![{_LATIN}0-9])"
_SIGN = r"\+/?[-–−=]{1,2}|[-–−=]{1,2}/?\+|=/∞"
_TOKEN = "|".join(
    (
        # After a bare square, "!" closes the sentence. After a longer move, it is the move's own sign.
        rf"[a-h][1-8]{_END}(?![-=/]|\+[-–−=/])[+#]?\?*",
        rf"(?:[0-9]+\.(?:\.\.)? ?|\.\.\.|…)?{MOVE}{_END}(?:\+{{1,2}}(?![-–−=/])|#)?[!?]{{0,2}}(?:{_SIGN})?",
        # Who stands better, and the signs that judge a move where they stand apart from it.
        rf"{_SIGN}|(?<![^ (])(?:!\?|\?!)",
        rf"(?:{_NUMBER})(?: ?[-–−+=×:/] ?(?:{_NUMBER}))+",
        rf"[0-9]*[{_LATIN}][{_LATIN}0-9]*(?:[-'’./_=]+[{_LATIN}0-9]+)*",
    )
)
# What is marked as one run, or is quoted and has no Arabic in it, stays whole.
_WHOLE = "\u2066[^\u2069]*\u2069|(?<=«)[^«»\u0600-\u06ff]{2,}(?=»)"
# The editor's script uses it too.
NOTATION_RUN = re.compile(rf"({_WHOLE}|(?<![0-9])(?:{_TOKEN})(?:,? (?:{_TOKEN}))*)")
_ARABIC_WORD = "[\u0621-\u0652]+"
_ARABIC_RUN = re.compile(f"({_ARABIC_WORD}(?:[ ،؛]+{_ARABIC_WORD})*؟?)")


def isolated(text: str, edition: str, *, arabic_digits: bool = False) -> Markup:
    """Escaped text with each run of the other direction in its own `bdi`. Notation keeps its digits."""
    is_arabic = direction_of(edition) == "rtl"
    run = Markup('<bdi dir="ltr">{}</bdi>' if is_arabic else '<bdi lang="ar" dir="rtl">{}</bdi>')
    html = []
    for index, part in enumerate((NOTATION_RUN if is_arabic else _ARABIC_RUN).split(text)):
        if index % 2:
            html.append(run.format(part))
        else:
            html.append(escape(arabic_indic_digits(part) if arabic_digits and is_arabic else part))
    return Markup().join(html)


def in_direction(html: Markup, edition: str, page: str, tag: str = "bdi") -> Markup:
    """Gives a text its own language and direction, where they are not those of the page."""
    if direction_of(edition) == direction_of(page):
        return html
    return Markup('<{0} lang="{1}" dir="{2}">{3}</{0}>').format(tag, edition[:2], direction_of(edition), html)
