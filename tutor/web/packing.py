"""Compressing responses. What is the same for everyone is compressed once."""

import struct
import zlib
from functools import lru_cache
from typing import cast

from flask import Blueprint, Flask, Response, request
from flask.blueprints import BlueprintSetupState
from flask_compress import Compress
from werkzeug.http import parse_accept_header

blueprint = Blueprint("packing", __name__)

_GZIP = 16 + zlib.MAX_WBITS
# A smaller body fits one packet as it is.
_WORTH_PACKING = 1000


class Packed:
    """The start of a body, as a gzip stream that is left open so that each reader's own end can be added."""

    def __init__(self, text: str, mimetype: str) -> None:
        body, packer = text.encode(), zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_GZIP)
        self._stream = packer.compress(body) + packer.flush(zlib.Z_SYNC_FLUSH)
        self._checksum, self._length, self._mimetype = zlib.crc32(body), len(body), mimetype

    def response(self, ending: str = "") -> Response:
        end = ending.encode()
        # A last block that is stored as it is (RFC 1951, 3.2.4), and gzip's trailer (RFC 1952, 2.3).
        block = struct.pack("<BHH", 1, len(end), len(end) ^ 0xFFFF) + end
        body = (
            self._stream
            + block
            + struct.pack("<II", zlib.crc32(end, self._checksum), self._length + len(end))
        )
        headers = [("Vary", "Accept-Encoding")]
        if _takes_gzip():
            headers.append(("Content-Encoding", "gzip"))
        else:
            body = zlib.decompress(body, _GZIP)
        return Response(body, headers=headers, mimetype=self._mimetype)


def _takes_gzip() -> bool:
    return _lists_gzip(request.environ.get("HTTP_ACCEPT_ENCODING", ""))


@lru_cache(maxsize=32)
def _lists_gzip(accepted: str) -> bool:
    return parse_accept_header(accepted).quality("gzip") > 0


@blueprint.record_once
def _compress_the_rest(state: BlueprintSetupState) -> None:
    state.app.config.update(
        COMPRESS_LEVEL=3, COMPRESS_REGISTER=False, COMPRESS_EVALUATE_CONDITIONAL_REQUEST=False
    )
    compress = Compress(cast("Flask", state.app))

    @state.app.after_request
    def pack(response: Response) -> Response:
        is_large = response.is_sequence and sum(map(len, response.response)) >= _WORTH_PACKING
        if is_large and "Content-Encoding" not in response.headers and _takes_gzip():
            compress.after_request(response)
        return response
