"""The teacher's guide, from the docs' own files. It helps before there is an account, so it is open."""

from functools import cache
from itertools import pairwise

from flask import Blueprint, Response, render_template, send_from_directory
from markdown_it import MarkdownIt
from markupsafe import Markup

from tutor import paths
from tutor.web.visitor.preferences import speaker

blueprint = Blueprint("guide", __name__, url_prefix="/teach")


@blueprint.get("/guide")
def page() -> str:
    name = "teacher-guide.md" if speaker().direction == "rtl" else "teacher-guide.fr.md"
    html, headings = _drawn(name)
    language = "ar" if speaker().direction == "rtl" else "fr"
    return render_template("hosting/guide.html", html=html, headings=headings, language=language)


@blueprint.get("/guide/<language>/<name>")
def picture(language: str, name: str) -> Response:
    """The guide names them relative to itself."""
    return send_from_directory(paths.DOCS / "guide", f"{language}/{name}")


@cache
def _drawn(name: str) -> tuple[Markup, list[str]]:
    """Its headings are linked by their numbers."""
    parser = MarkdownIt("commonmark").enable("table")
    tokens, headings = parser.parse((paths.DOCS / name).read_text("utf-8")), list[str]()
    for token, words in pairwise(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            headings.append(words.content)
            token.attrSet("id", f"part-{len(headings)}")
    return Markup(parser.renderer.render(tokens, parser.options, {})), headings
