"""Scripts, styles and pieces, under one fingerprint so that browsers may keep them for good."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from urllib.parse import quote

import chess
import chess.svg
from flask import Flask, Response, abort, request

from tutor.caching import shared_cache
from tutor.wording.pieces import piece_code

STATIC = Path(__file__).parent.parent / "static"
# Windows takes types from its registry, where .js is often text/plain, and modules then don't load.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def init_app(app: Flask) -> None:
    app.add_url_rule("/static/<version>/<path:name>", view_func=asset)
    app.add_template_global(asset_url)
    app.add_template_global(has_asset)


def asset(version: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    response = Response(_files()[name], mimetype=_TYPES[Path(name).suffix])
    if version == _fingerprint():
        response.headers["Cache-Control"] = "public, max-age=31536000, immutable"
    return response


def asset_url(name: str) -> str:
    return f"{request.script_root}/static/{_fingerprint()}/{name}"


def has_asset(name: str) -> bool:
    return name in _files()


def data_url(name: str) -> str:
    """For a picture in a page that makes no request."""
    return _svg_url(_files()[name])


def inline_styles(names: Iterable[str]) -> str:
    styles = "".join(_files()[name] for name in names)
    return re.sub(r"url\((shared/[^)]+)\)", lambda link: f'url("{data_url(link[1])}")', styles)


def _svg_url(picture: str) -> str:
    return "data:image/svg+xml," + quote(picture.replace('"', "'"), safe=" '/:=,;()<>")


@shared_cache(maxsize=16)
def _files() -> dict[str, str]:
    sources = {
        path.relative_to(STATIC).as_posix(): path.read_text("utf-8")
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in _TYPES
    }
    styles = [text for name, text in sources.items() if name.startswith("shared/styles/")]
    icon = chess.svg.piece(chess.Piece(chess.KNIGHT, chess.WHITE))
    return sources | {"site.css": "".join([*styles, *_piece_styles()]), "icon.svg": icon}


@cache
def _fingerprint() -> str:
    return hashlib.sha256(repr(_files()).encode()).hexdigest()[:10]


def _piece_styles() -> list[str]:
    """Colin Burnett's pieces, as python-chess draws them."""
    rules = []
    for piece in map(chess.Piece.from_symbol, "KQRBNPkqrbnp"):
        image, code = _svg_url(chess.svg.piece(piece)), piece_code(piece)
        rules.append(f'[data-piece="{code}"],[data-icon="{code}"]{{--piece:url("{image}")}}\n')
    return rules
