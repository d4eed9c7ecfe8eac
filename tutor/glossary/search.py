"""Finding terms by any of their names, however they are typed."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import IntEnum

from rapidfuzz.distance import OSA

from tutor.glossary.terms import Term
from tutor.glossary.words import Word, words_of
from tutor.text.folding import fold

MAX_QUERY_LENGTH = 200
_PRESENTATION_FORM = re.compile("[\ufb50-\ufdff\ufe70-\ufefc]")
# Shorter words are one slip away from too many others.
_SHORTEST_WITH_SLIP = 3
_SHORTEST_BEGINNING_WITH_SLIP = 5


class Fit(IntEnum):
    """How a typed word fits a word of a name, best first."""

    SAME = 0
    INFLECTED = 1
    BEGINS = 2
    SLIP = 3
    BEGINS_WITH_SLIP = 4
    NONE = 5


@dataclass(frozen=True)
class Match:
    term: Term
    # The name that was found. None if it is one that misleads, and so is not shown.
    name: str | None


@dataclass(frozen=True)
class _Entry:
    match: Match
    folded: str
    words: tuple[Word, ...]
    # 0 for a headword. Other names and plurals follow, and misleading words come last.
    standing: int


class Index:
    def __init__(self, terms: Iterable[Term]) -> None:
        self._entries = [entry for term in terms for entry in _entries_of(term)]

    def search(self, query: str) -> list[Match]:
        """Best first, one match for each term."""
        query = query[:MAX_QUERY_LENGTH]
        # Some PDFs give their Arabic in the order in which it is drawn, which is backwards.
        readings = [query, query[::-1]] if _PRESENTATION_FORM.search(query) else [query]
        ranked = sorted((each for text in readings for each in self._ranked(text)), key=lambda each: each[0])
        # Slips are only guessed at when the query is not itself a name.
        is_name = bool(ranked) and ranked[0][0][:3] <= (False, False, Fit.SAME)
        best: dict[str, Match] = {}
        for (has_slip, *_), match in ranked:
            if not (has_slip and is_name):
                best.setdefault(match.term.id, match)
        return list(best.values())

    def names(self) -> list[tuple[str, str, str | None, int]]:
        """For a search with no server: each term's id, a name to find, the name to show, and its standing."""
        return [(each.match.term.id, each.folded, each.match.name, each.standing) for each in self._entries]

    def _ranked(self, query: str) -> Iterator[tuple[tuple[int, ...], Match]]:
        typed, folded = words_of(query), fold(query)
        if not typed:
            return
        for entry in self._entries:
            fit, spare = min((_fit_of_words(typed, entry.words), _fit_run_together(typed, entry.words)))
            if fit < Fit.NONE:
                is_part = spare > 0 or fit in (Fit.BEGINS, Fit.BEGINS_WITH_SLIP)
                is_as_typed = entry.folded == folded
                length = sum(len(word.bare) for word in entry.words)
                rank = (
                    fit >= Fit.SLIP,
                    is_part,
                    fit,
                    entry.match.name is None,
                    not is_as_typed,
                    entry.standing,
                )
                yield (*rank, length), entry.match


def _entries_of(term: Term) -> Iterator[_Entry]:
    def entry(text: str, shown: str | None, standing: int) -> _Entry:
        return _Entry(Match(term, shown), fold(text), words_of(text), standing)

    for names in (term.ar, term.fr):
        for place, name in enumerate(names):
            standing = int(place > 0 and not getattr(name, "maghreb", False))
            yield entry(name.name, name.name, standing)
            yield from (entry(plural, name.name, standing + 1) for plural in name.plural)
    yield from (entry(name, name, int(place > 0)) for place, name in enumerate(term.en))
    yield from (entry(word, None, 3) for word in term.search_only)


def _fit_of_words(typed: tuple[Word, ...], name: tuple[Word, ...]) -> tuple[Fit, int]:
    """The worst fit of any typed word, in any order, and how many words of the name are left over."""
    left, fits = list(name), []
    for word in typed:
        fit, index = min(((_fit(word, other), i) for i, other in enumerate(left)), default=(Fit.NONE, 0))
        if fit is Fit.NONE:
            return fit, 0
        fits.append(fit)
        del left[index]
    return Fit.NONE if sum(fit >= Fit.SLIP for fit in fits) > 1 else max(fits), len(left)


def _fit_run_together(typed: tuple[Word, ...], name: tuple[Word, ...]) -> tuple[Fit, int]:
    """A space too many or too few is a slip."""
    is_same = len(typed) != len(name) and any(
        "".join(word.typed for word in typed) == "".join(getattr(word, form) for word in name)
        for form in ("typed", "bare")
    )
    return Fit.SLIP if is_same else Fit.NONE, 0


def _fit(typed: Word, word: Word) -> Fit:
    if typed.bare == word.bare:
        return Fit.SAME
    if typed.stem == word.stem:
        return Fit.INFLECTED
    bare, with_article = word.spellings
    if bare.startswith(typed.bare) or (len(typed.typed) > len("ال") and with_article.startswith(typed.typed)):
        return Fit.BEGINS
    if len(typed.bare) >= _SHORTEST_WITH_SLIP:
        if _is_one_slip(typed.bare, bare) or _is_one_slip(typed.typed, with_article):
            return Fit.SLIP
        if len(typed.bare) >= _SHORTEST_BEGINNING_WITH_SLIP and _is_one_slip(
            typed.bare, bare[: len(typed.bare)]
        ):
            return Fit.BEGINS_WITH_SLIP
    return Fit.NONE


def _is_one_slip(typed: str, word: str) -> bool:
    """A letter added, dropped or changed, or two swapped."""
    return OSA.distance(typed, word, score_cutoff=1) <= 1
