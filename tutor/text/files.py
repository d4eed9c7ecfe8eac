"""Reading a text file in whatever encoding it was saved."""

import re
import unicodedata
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from tutor.text.reasons import InputError, excerpt

_USUAL_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1256", "cp1252"]
# A table of two scripts, numbers and tabs looks messier to the library than the prose that it expects.
_MOST_MESS = 0.35


def read_text(path: Path, max_bytes: int) -> str:
    return decode(read_bytes(path, max_bytes))


def opened(path: Path) -> BinaryIO:
    try:
        return path.open("rb")
    except FileNotFoundError:
        raise InputError("bad-file.missing") from None
    except OSError as error:
        raise InputError("bad-file.unreadable", cause=error.strerror) from None


def read_bytes(path: Path, max_bytes: int) -> bytes:
    with opened(path) as file:
        data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise InputError("bad-file.too-large", limit=max_bytes // 1000)
    return data


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with `\\n` line ends. Without an encoding, it is guessed."""
    encoding = known_encoding(encoding) if encoding else guess_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeError:
        raise InputError("bad-file.other-encoding", encoding=encoding) from None
    # Old DOS editors close a file with Ctrl-Z, and some tools pad it with NULs.
    text = text.rstrip("\x1a\x00").lstrip("\ufeff")
    if "\x00" in text:
        raise InputError("bad-file.binary")
    return unicodedata.normalize("NFC", re.sub("\r\r?\n|\r", "\n", text))


def guess_encoding(data: bytes) -> str:
    matches = charset_normalizer.from_bytes(data, cp_isolation=_USUAL_ENCODINGS, threshold=_MOST_MESS)
    if not matches:
        raise InputError("bad-file.encoding")
    # They come best first, but notation such as "e×d5" reads to the library as better in Windows-1252.
    return max(matches, key=lambda match: match.encoding == "utf_8" and match.multi_byte_usage > 0).encoding


def known_encoding(name: str) -> str:
    """A code page may be named by its number alone."""
    name = f"cp{name}" if name.isdecimal() else name
    try:
        "a".encode(name)
    except (LookupError, ValueError):
        raise InputError("bad-file.unknown-encoding", encoding=excerpt(name)) from None
    return name
