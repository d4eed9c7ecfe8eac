"""Scripts, styles and pieces, under one fingerprint so that browsers may keep them for good."""

import hashlib
import re
from functools import cache
from pathlib import Path
from urllib.parse import quote

import chess
import chess.svg
from flask import Blueprint, Response, abort, request

from tutor.caching import shared_cache
from tutor.web.packing import Packed
from tutor.wording.pieces import piece_code

blueprint = Blueprint("assets", __name__)

_STATIC = Path(__file__).parent / "static"
# Windows takes types from its registry, where .js is often text/plain, and modules then don't load.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
# Only comments that begin a line, which can't be inside a string.
_COMMENT = re.compile(r"^[ ]*(?:/\*.*?\*/|//[^\n]*)\n", re.MULTILINE | re.DOTALL)
_IMPORT = re.compile(r'from "\.\./([^"]+)"')


@blueprint.get("/static/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = _packed(name).response()
    if version == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


@blueprint.app_template_global()
def asset_url(name: str) -> str:
    return f"{request.script_root}/static/{_fingerprint()}/{name}"


@blueprint.app_template_global()
@cache
def step_scripts() -> list[str]:
    """Each kind of step's script, and what it imports."""
    kinds = {name: text for name, text in _files().items() if name.startswith("kinds/")}
    return sorted({*kinds, *_IMPORT.findall("".join(kinds.values()))})


@cache
def _packed(name: str) -> Packed:
    return Packed(_files()[name], _TYPES[Path(name).suffix])


@shared_cache(maxsize=16)
def _files() -> dict[str, str]:
    sources = {
        path.relative_to(_STATIC).as_posix(): _COMMENT.sub("", path.read_text("utf-8"))
        for path in sorted(_STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    styles = [text for name, text in sources.items() if name.startswith("styles/")]
    icon = chess.svg.piece(chess.Piece(chess.KNIGHT, chess.WHITE))
    return sources | {"site.css": "".join([*styles, *_piece_styles()]), "icon.svg": icon}


@cache
def _fingerprint() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:10]


def _piece_styles() -> list[str]:
    """Colin Burnett's pieces, as python-chess draws them."""
    rules = []
    for piece in map(chess.Piece.from_symbol, "KQRBNPkqrbnp"):
        image = quote(chess.svg.piece(piece).replace('"', "'"), safe=" '/:=,;()<>")
        code = piece_code(piece)
        rules.append(
            f'[data-piece="{code}"],[data-icon="{code}"]{{--piece:url("data:image/svg+xml,{image}")}}\n'
        )
    return rules
