"""Parts of pages that many visitors get alike, drawn once for each choice of settings."""

from collections.abc import Hashable
from functools import lru_cache

from flask import render_template, request
from markupsafe import Markup

from tutor.web.visitor.preferences import choices


def fragment(template: str, /, **values: Hashable) -> Markup:
    """The template may use nothing of the request but these values and the visitor's settings."""
    return _drawn(template, (choices(), request.script_root), *values.items())


@lru_cache(maxsize=4096)
def _drawn(template: str, _look: Hashable, *values: tuple[str, Hashable]) -> Markup:
    return Markup(render_template(template, **dict(values)))
