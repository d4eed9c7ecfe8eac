"""The terminology reference."""

from tutor.web.views.glossary import terms

VIEWS = (terms,)
