"""The commands that chess programs put in comments, in the one form that a lesson keeps."""

import re

_COMMAND = re.compile(r'\[%(\w+)\s*((?:"[^"]*"|[^\[\]"])*)\]')
# Clocks, evaluations and the like, which teach nothing.
_BOOKKEEPING = ("clk", "emt", "egt", "mct", "eval", "evp", "wdl", "mdl", "timestamp", "anno", "c_effect")
# Scid's, and Chess.com's.
_DRAWINGS = ("draw", "arrow", "mark", "c_arrow", "c_highlight")
_SQUARE = re.compile("[a-h][1-8]")
_MARKDOWN = re.compile(r"[\\*_`]|\[(?=\[)|\](?=\()|<(?=\S)|&(?=#?\w+;)")


def with_known_commands(comment: str, unknown: set[str]) -> str:
    """The names of the commands that had to be left out are added to `unknown`."""

    def rewritten(command: re.Match[str]) -> str:
        name, value = command.groups()
        if name in ("cal", "csl"):
            return command[0]
        if name in _DRAWINGS and (drawn := _drawn(value.split(",") if name.startswith("c_") else [value])):
            return drawn
        # ChessBase's training question: its language, and then its words.
        if name == "tqu" and (question := re.match(r'"[^"]*","([^"]+)"', value)):
            unknown.add(name)
            return f" {question[1]} "
        if name not in _BOOKKEEPING:
            unknown.add(name)
        return ""

    return _COMMAND.sub(rewritten, comment)


def literal(text: str) -> str:
    """A PGN's words are no Markdown."""
    return _MARKDOWN.sub(r"\\\g<0>", text)


def _drawn(shapes: list[str]) -> str:
    found = (list(dict.fromkeys(_SQUARE.findall(shape)))[:2] for shape in shapes)
    return "".join(
        f"[%{'cal' if squares[1:] else 'csl'} G{''.join(squares)}]" for squares in found if squares
    )
