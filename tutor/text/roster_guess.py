"""Which columns and rows of a roster to tick at first. The teacher has the last word."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from tutor.text.folding import fold

_HEADER_WITHIN, _ROWS_TO_JUDGE_BY = 20, 60
# These match folded words with no article. A heading is the first part that it matches.
_PARTS = {
    "other": r"ولي|ام|والده|وصي|مستخدم|فرنسيه|لاتينيه?|انجليزيه|parents?|tuteur|responsable|mere|pere|usage"
    r"|guardian|mother|user|login|[2-9]",
    "whole": r"كامل|ثلاثيا?|رباعيا?|complet|full|اسم (لقب|نسب|شخصي عايلي)|(لقب|نسب) اسم"
    "|noms? .*prenoms?|prenoms? .*noms?",
    "father": "اب|والد|father|middle",
    "grandfather": "جد",
    "last": r"لقب|القاب|نسب|عايل[يه]|اخير|كنيه|شهره|famille|(last|family|sur) ?name",
    "first": r"شخصي|اول|prenoms?|(first|given|fore) ?name",
    "name": "اسم|اسماء|noms?|names?",
}
_ORDER = ("first", "name", "father", "grandfather", "last")
_PUPIL = "تلميذه?|طالبه?|تلاميذ|طلاب|طالبات|متعلم|لاعب|eleves?|pupils?|students?"
_HEADING = rf"اسم|اسماء ({_PUPIL})|لقب|القاب|نسب|(pre)?noms?|(first|last|full|fore|sur)?names?"
_NO_PUPIL = (
    "قايمه|لايحه|كشف|مجموع|اجمالي|عدد|توقيع|امضاء|مدير|معلمه?|استاذه?|مدرسه|موسسه|قسم|صف|فصل|ماده|نادي|صفحه|وزاره"
    "|liste?|total|effectif|signature|directeur|enseignante?|professeur|teacher|ecole|school|classe?|club"
)
_LABEL = r"ذكر|انثي|ولد|بنت|garcon|fille|(fe)?male|masculin|feminin|boy|girl|\w"
_NO_PART = re.compile(r"^[-*•]\s+|\S+@\S+|\(?\+?\d[\d\s/.:()ـ–-]*")


@dataclass(frozen=True)
class Guess:
    # In the order in which they are read. With several lists side by side, each list's columns in turn.
    columns: list[int]
    lists: int
    header: range
    is_sure: bool


def name_in(cell: str) -> str:
    """Without numbering, telephone numbers and addresses."""
    name = " ".join(_NO_PART.sub(" ", cell).split()).strip(" -–/,،;")
    return name if any(map(str.isalpha, name)) else ""


def is_no_pupil(text: str) -> bool:
    """A title, a total, a signature or a repeated heading."""
    return ":" in text or _has(_NO_PUPIL, _words(text)) or _is_heading(text)


def guess_columns(rows: list[list[str]]) -> Guess:
    """The rows are of one width."""
    rows = rows[:_ROWS_TO_JUDGE_BY]
    of_names = [column for column, cells in enumerate(zip(*rows, strict=True)) if _holds_names(cells)]
    tops = [top for top, row in enumerate(rows[:_HEADER_WITHIN]) if any(map(_is_heading, row))]
    if named := [guess for top in tops if (guess := _under_header(rows, top, of_names)).columns]:
        return max(named, key=lambda guess: _merit(rows, guess))
    is_whole = of_names and sum(" " in name_in(row[of_names[0]]) for row in rows) > len(rows) * 0.6
    return Guess(
        of_names[: 1 if is_whole else 2] or [0], 1, range(0), is_sure=len(of_names) == 1 and not tops
    )


def _under_header(rows: list[list[str]], place: int, of_names: list[int]) -> Guess:
    """A header may take two rows, and an empty cell in it goes with the one before, as merged cells do."""
    below = [_words(cell) for row in rows[place + 1 : place + 2] for cell in row if cell]
    has_second = len(below) > 1 and all(_has("|".join(_PARTS.values()), cell) for cell in below)
    header = range(place, place + 1 + has_second)
    lines = [list(accumulate(rows[line], _own_or_merged)) for line in header]
    headings = [" ".join(cells) for cells in zip(*lines, strict=True)]
    columns = [
        (column, heading)
        for column, heading in enumerate(headings)
        if any(_is_heading(line[column]) for line in lines) or _has(_PARTS["last"], _words(heading))
        if column in of_names
    ]
    # A roster with names in both scripts is read in Arabic.
    in_arabic = [
        (column, re.sub("[^\u0621-\u0652]+", " ", text)) for column, text in columns if not text.isascii()
    ]
    found: dict[str, list[int]] = {}
    for column, heading in [each for each in in_arabic if each[1].strip()] or columns:
        part = next((part for part, pattern in _PARTS.items() if _has(pattern, _words(heading))), "name")
        found.setdefault(part, []).append(column)
    parts = ["whole"] if "whole" in found else [part for part in _ORDER if part in found]
    if "last" in parts and "grandfather" not in parts:
        # Beside a surname, a father's name is only a fact about the pupil, unless the whole chain is given.
        parts = [part for part in parts if part != "father"]
    own = [[column for column in found[part] if any(rows[line][column] for line in header)] for part in parts]
    lists = min(map(len, own), default=1) or 1
    groups = list(zip(*own, strict=False)) if lists > 1 else [tuple(found[part]) for part in parts]
    chosen = [column for group in groups for column in group]
    return Guess(chosen, lists, header, is_sure=lists == 1 and len(chosen) == len(parts) == len(found))


def _own_or_merged(before: str, cell: str) -> str:
    return cell or before


def _holds_names(column: Iterable[str]) -> bool:
    """And not numbers, dates, the sex or the class."""
    cells = [cell for cell in column if cell and not is_no_pupil(cell)]
    names = [name for name in map(name_in, cells) if name and not re.fullmatch(_LABEL, fold(name))]
    return len(names) > len(cells) / 2


def _merit(rows: list[list[str]], guess: Guess) -> tuple[bool, int, bool]:
    """A line such as "Name: …" is a form's blank. Of the others, the best has the most pupils under it."""
    names = [name_in(row[guess.columns[0]]) for row in rows[guess.header.stop :]]
    has_blanks = any(cell.endswith(":") for cell in rows[guess.header.start])
    return not has_blanks, sum(bool(name) and not is_no_pupil(name) for name in names), guess.is_sure


def _is_heading(cell: str) -> bool:
    # أسماء and طالب are also names, but never with the article.
    is_pupil = re.fullmatch(rf"الاسماء|(ال|(?=[a-z]))({_PUPIL}) ?(\(ه\))?", fold(cell))
    words = _words(cell)
    return bool(is_pupil) or (
        _has(_HEADING, words) and not _has(_NO_PUPIL, words) and not re.search(r":\s*\S", cell)
    )


def _words(text: str) -> str:
    return " ".join(re.sub("^(?:[وب]?ال|لل)(?!قاب)", "", word) for word in re.findall(r"\w+", fold(text)))


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b(?:{pattern})\b", words))
