"""The glossary as data: for the API and `tutor term`, and as the rows of a spreadsheet."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NotRequired

from typing_extensions import TypedDict

from tutor.glossary.files import course_glossary
from tutor.glossary.terms import Name, Term
from tutor.glossary.words import alphabetical
from tutor.text.editions import Edition
from tutor.wording.speaker import Speaker

# The default comes first.
ORDERS = ("theme", "ar", "fr")


class NameObject(TypedDict):
    name: str
    plural: list[str]
    sources: list[str]
    proposed: bool
    # Of a French name.
    gender: NotRequired[str | None]


class TermObject(TypedDict):
    id: str
    ar: str
    fr: str
    en: str
    names: dict[str, list[NameObject]]
    definition: str
    warning: str | None
    theme: str
    related: list[str]
    lessons: list[str]


def find_terms(query: str) -> list[Term]:
    """An empty query finds them all."""
    glossary = course_glossary()
    return (
        [match.term for match in glossary.index.search(query)]
        if query.strip()
        else list(glossary.terms.values())
    )


def term_object(term: Term, edition: Edition) -> TermObject:
    arabic = term.arabic(edition)
    return {
        "id": term.id,
        "ar": arabic[0].bare,
        "fr": term.fr[0].name,
        "en": term.en[0],
        "names": {
            "ar": [_name_object(name) for name in arabic],
            "fr": [{**_name_object(name), "gender": name.gender} for name in term.fr],
        },
        "definition": term.definition.of(edition),
        "warning": term.warning.of(edition) if term.warning else None,
        "theme": course_glossary().theme_of(term).id,
        "related": term.related,
        "lessons": term.lessons,
    }


def groups_by(order: str, edition: Edition) -> list[tuple[str, str, Sequence[Term]]]:
    """Each group's id, title and terms."""
    if order == "theme":
        return [(theme.id, theme.title.of(edition), theme.terms) for theme in course_glossary().themes]
    letters = by_letter("ar" if order == "ar" else "fr", edition)
    return [(f"letter-{letter}", letter, terms) for letter, terms in letters.items()]


def by_letter(alphabet: Literal["ar", "fr"], edition: Edition) -> dict[str, list[Term]]:
    """As in a dictionary: the article doesn't count."""

    def key(term: Term) -> str:
        return alphabetical(term.label("fr") if alphabet == "fr" else term.arabic(edition)[0].name)

    terms = sorted(course_glossary().terms.values(), key=key)
    letters = groupby(terms, lambda term: key(term)[:1].upper().replace("ا", "أ"))
    return {letter: list(group) for letter, group in letters}


def spreadsheet_rows(speaker: Speaker) -> Iterator[list[str]]:
    _ = speaker.gettext
    edition = speaker.language
    arabic_edition: Edition = "ar_MA" if edition == "ar_MA" else "ar"
    yield [
        _("In Arabic"),
        _("Plural"),
        _("Other Arabic names"),
        _("In French"),
        _("Gender"),
        _("Other French names"),
        _("In English"),
        _("Definition in Arabic"),
        _("Definition in French"),
        _("Take care"),
        _("Theme"),
        _("Names proposed by a model"),
        "id",
    ]
    for theme in course_glossary().themes:
        for term in theme.terms:
            headword, others = term.arabic(edition)[0], term.other_arabic(edition)
            yield [
                headword.name,
                "، ".join(headword.plural),
                "، ".join(name.name for name in others),
                term.fr[0].name,
                term.fr[0].gender or "",
                ", ".join(name.name for name in term.fr[1:]),
                ", ".join(term.en),
                term.definition.of(arabic_edition),
                term.definition.fr,
                term.warning.of(edition) if term.warning else "",
                theme.title.of(edition),
                " / ".join(name.name for name in (*term.ar, *term.fr) if name.is_proposed),
                term.id,
            ]


def _name_object(name: Name) -> NameObject:
    return {"name": name.name, "plural": name.plural, "sources": name.sources, "proposed": name.is_proposed}
