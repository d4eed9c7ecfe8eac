"""A text of the glossary, in each edition."""

from tutor.text.editions import Edition
from tutor.text.validation import Model, Text


class Wording(Model):
    ar: Text
    # Needed only where the Maghreb's words differ.
    ar_MA: Text | None = None
    fr: Text
    en: Text

    def of(self, edition: Edition) -> str:
        text: str = getattr(self, edition) or self.ar
        return text
