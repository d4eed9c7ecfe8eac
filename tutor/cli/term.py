"""`tutor term`: look a word up in the glossary."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from tutor.cli.output import print_json
from tutor.glossary.terms import Name, Term
from tutor.services.glossary.terms import find_terms, term_object
from tutor.text.reasons import excerpt
from tutor.wording.catalog import later
from tutor.wording.speaker import Speaker

SUMMARY = later("look up a chess term in Arabic, French or English")
MOST_LISTED = 10


def add_arguments(parser: ArgumentParser, speaker: Speaker) -> None:
    _ = speaker.gettext
    parser.add_argument("query", nargs="+", metavar="QUERY", help=_("the word or words to look for"))
    parser.add_argument("--json", action="store_true", help=_("print JSON"))


def run(arguments: Namespace, speaker: Speaker) -> int:
    query = " ".join(arguments.query)
    terms = find_terms(query)
    if arguments.json:
        print_json({"terms": [term_object(term, speaker.language) for term in terms]})
    elif not terms:
        print(speaker.gettext("No term matches “%(query)s”.", query=excerpt(query)))
    else:
        print(*_entry(terms[0], speaker), sep="\n")
        if others := terms[1:MOST_LISTED]:
            print("", *(_heading(term, speaker) for term in others), sep="\n")
    return 0


def _heading(term: Term, speaker: Speaker) -> str:
    return f"{term.id}: {term.arabic(speaker.language)[0].bare} | {term.fr[0].name} | {term.en[0]}"


def _entry(term: Term, speaker: Speaker) -> Iterator[str]:
    _ = speaker.gettext
    edition = speaker.language

    def marked(name: Name, remark: str | None) -> str:
        remarks = list(filter(None, (remark, _("model-proposed") if name.is_proposed else None)))
        return f"{name.name} ({', '.join(remarks)})" if remarks else name.name

    yield _heading(term, speaker)
    yield f"  {term.definition.of(edition)}"
    if term.warning:
        yield f"  ⚠ {term.warning.of(edition)}"
    yield "  ar: " + " | ".join(marked(name, "، ".join(name.plural)) for name in term.arabic(edition))
    yield "  fr: " + " | ".join(marked(name, name.gender) for name in term.fr)
