"""An author's Markdown as safe HTML, or as plain text."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from markupsafe import Markup

from tutor.glossary.files import course_glossary
from tutor.glossary.links import TERM_LINK
from tutor.text.editions import DEFAULT_EDITION, Edition, edition_of_text
from tutor.text.folding import plain
from tutor.wording.bidi import MOVE, in_direction, isolated

# A line that begins "3. Bxf7+" is a move, not the third item of a list.
_NUMBERED_MOVE = re.compile(rf"^( *[0-9]+)\.(?= {MOVE})", re.MULTILINE)
_STAR_WITHIN_A_WORD = re.compile(r"(?<=\w)\*(?=\w)")


def _term_link(state: StateInline, silent: bool) -> bool:
    match = TERM_LINK.match(state.src, state.pos, state.posMax)
    if not match:
        return False
    if not silent:
        term_id = plain(match[1])
        term = course_glossary().terms.get(term_id)
        link = state.push("link_open", "a", 1)
        link.attrs = {"href": f"/glossary/{quote(term_id, safe='')}", "data-term": term_id}
        state.push("text", "", 0).content = match[2] or (
            term.label(state.env["edition"]) if term else term_id
        )
        state.push("link_close", "a", -1)
    state.pos = match.end()
    return True


def _star_within_a_word(state: StateInline, silent: bool) -> bool:
    """The stars of 2*3*4 are meant to be seen."""
    if not _STAR_WITHIN_A_WORD.match(state.src, state.pos, state.posMax):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _render_text(renderer: Any, tokens: Sequence[Token], index: int, options: Any, env: Any) -> str:
    return isolated(tokens[index].content, env["edition"], arabic_digits=env["arabic_digits"])


# No images, since pages fetch nothing from other hosts; no headings, since the page has its own.
_PARSER = MarkdownIt("commonmark", {"html": False, "breaks": True}).disable(
    ["image", "heading", "lheading", "hr"]
)
_PARSER.inline.ruler.before("link", "term", _term_link)
_PARSER.inline.ruler.before("emphasis", "star", _star_within_a_word)
_PARSER.add_render_rule("text", _render_text)


@lru_cache(maxsize=4096)
def to_html(
    text: str, page: Edition = DEFAULT_EDITION, *, inline: bool = False, arabic_digits: bool = False
) -> Markup:
    edition = _edition_of(text, page)
    env = {"edition": edition, "arabic_digits": arabic_digits}
    if inline:
        return in_direction(Markup(_PARSER.renderInline(text, env)), edition, page)
    return in_direction(Markup(_PARSER.render(_NUMBERED_MOVE.sub(r"\1\\.", text), env)), edition, page, "div")


def to_text(text: str, page: Edition = DEFAULT_EDITION) -> str:
    tokens = _PARSER.parseInline(text, {"edition": _edition_of(text, page)})[0].children or []
    return "".join(" " if token.type.endswith("break") else token.content for token in tokens)


def _edition_of(text: str, page: Edition) -> Edition:
    """A link's id is English in every language, so only its words count."""
    return edition_of_text(TERM_LINK.sub(lambda link: link[2] or "", text), page)
