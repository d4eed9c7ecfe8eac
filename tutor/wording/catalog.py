"""The catalogues, compiled in memory so that they are never stale."""

import gettext
from io import BytesIO
from typing import Literal

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from tutor import paths
from tutor.caching import shared_cache

Message = str | tuple[str, str]
# The interface and the referee, written in English; the course, written in Arabic; and the vowels of both.
Domain = Literal["messages", "lessons", "vowels"]


def later(message: str) -> str:
    """Marks a message for extraction. It is translated when it is used."""
    return message


def later_counted(singular: str, plural: str) -> tuple[str, str]:
    """The same, for a message whose form depends on its `count`."""
    return singular, plural


@shared_cache(maxsize=16)
def translations(edition: str, domain: Domain = "messages") -> gettext.NullTranslations:
    """What a regional catalogue lacks comes from its language's. Fuzzy entries count as missing."""
    path = paths.TRANSLATIONS / edition / "LC_MESSAGES" / f"{domain}.po"
    found = gettext.NullTranslations()
    if path.is_file():
        compiled = BytesIO()
        with path.open("rb") as file:
            catalogue = read_po(file)
        # Babel would compile a plural with an empty form, and fill that form with English.
        for message in list(catalogue):
            if message.pluralizable and not all(message.string or [""]):
                catalogue.delete(message.id, message.context)
        write_mo(compiled, catalogue)
        compiled.seek(0)
        found = gettext.GNUTranslations(compiled)
    if "_" in edition:
        found.add_fallback(translations(edition.partition("_")[0], domain))
    return found
