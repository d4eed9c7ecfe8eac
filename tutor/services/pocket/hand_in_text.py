"""Reading the codes that an export writes. `docs/pocket.md` gives their format, which is public."""

import re
import string
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

import chess

from tutor.text.folding import plain
from tutor.text.reasons import InputError, Reason

MAX_CODES = 1000
_MAX_ANSWERS, _MAX_ITEMS, _LONGEST_WORD = 2000, 20_000, 100
_SYMBOLS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-+"
_START = re.compile(r"CHESS([0-9]{1,3})\.")
# Mail may wrap a line anywhere, and quote it.
_GAP = r"[\s>]*"
_END = re.compile(rf"\.((?:{_GAP}[0-9a-f]){{8}}){_GAP}\.{_GAP}E{_GAP}N{_GAP}D")
_ID = re.compile(r"[^\s|]{1,100}")
_REPEATED, _PLAIN, _UNICODE, _MOVE, _PAIR = range(5)
_HINTED, _SHOWN, _SKIP, _REPLIES, _BRANCH = 1, 2, 4, 8, 16


@dataclass(frozen=True)
class HomeAnswer:
    items: list[str]
    # The opponent's moves, in a step that is played out.
    replies: list[str]
    branch: str
    had_hint: bool
    saw_solution: bool
    is_skip: bool


@dataclass(frozen=True)
class HomeRun:
    step_id: str
    stamp: str
    id: str
    # In seconds since 1970, by the device's clock.
    at: int
    answers: list[HomeAnswer]


@dataclass(frozen=True)
class HandIn:
    """One learner's work in one lesson. The earliest run is first."""

    device: str
    lesson_id: str
    # When the export was made, by its maker's clock; and when the code was, by the device's.
    made: int
    sent: int
    runs: list[HomeRun]


@dataclass(frozen=True)
class Found:
    # What was written since the last code, which may name the sender.
    before: str
    work: HandIn | Reason


def find_hand_ins(text: str, limit: int = MAX_CODES) -> list[Found]:
    """Every code among other talk, with the cause of each that can't be read."""
    talk, *parts = _START.split(plain(text))
    if len(parts) // 2 + len(_END.findall(talk)) > limit:
        raise InputError("bad-hand-in.too-many", limit=limit)
    found = []
    for version, part in zip(parts[::2], parts[1::2], strict=True):
        found += _headless(talk)
        end = _END.search(part)
        if end is None:
            found.append(Found(talk, Reason("bad-hand-in.cut" if version == "1" else "bad-hand-in.newer")))
        else:
            found.append(Found(talk, _read(version, part[: end.start()], end[1])))
        talk = part[end.end() :] if end else part
    if not (found := found + _headless(talk)):
        raise InputError("bad-hand-in.none")
    return found[: 2 * limit]


def _headless(talk: str) -> list[Found]:
    end = _END.search(talk)
    return [Found(talk[: end.start()], Reason("bad-hand-in.headless"))] if end else []


def _read(version: str, written: str, check: str) -> HandIn | Reason:
    if version != "1":
        return Reason("bad-hand-in.newer")
    body = re.sub(_GAP, "", written)
    try:
        if zlib.crc32(body.encode()) == int(re.sub(_GAP, "", check), 16):
            return _Reader(body).hand_in()
    except (ValueError, IndexError):
        pass
    return Reason("bad-hand-in.altered")


class _Reader:
    """Raises `ValueError` or `IndexError` at whatever an export would not have written."""

    def __init__(self, body: str) -> None:
        self._body, self._place = body, 0
        self._words: list[str] = []
        self._answers_left, self._items_left = _MAX_ANSWERS, _MAX_ITEMS

    def hand_in(self) -> HandIn:
        device, lesson_id, made, sent = self._symbols(6), self._id(), self._number(), self._number()
        at, runs = sent, []
        while self._place < len(self._body):
            step_id, stamp, run_id = self._id(), self._symbols(5), self._symbols(3)
            at -= self._number()
            runs.append(HomeRun(step_id, stamp, run_id, at, list(self._answers())))
        _require(len({(run.step_id, run.id) for run in runs}) == len(runs) > 0)
        return HandIn(device, lesson_id, made, sent, runs[::-1])

    def _answers(self) -> Iterator[HomeAnswer]:
        count, items = self._number(), list[str]()
        self._answers_left -= count
        _require(count > 0 and self._answers_left >= 0)
        for _ in range(count):
            flags = self._number()
            branch = self._word() if flags & _BRANCH else ""
            items = items[: self._number()]
            items += [self._word() for _ in range(self._number())]
            self._items_left -= len(items)
            _require(self._items_left >= 0)
            own, replies = (items[::2], items[1::2]) if flags & _REPLIES else (items, [])
            helped = bool(flags & (_HINTED | _SHOWN)), bool(flags & _SHOWN)
            yield HomeAnswer(own, replies, branch, *helped, bool(flags & _SKIP))

    def _id(self) -> str:
        _require(bool(_ID.fullmatch(word := self._word())))
        return word

    def _word(self, *, is_half: bool = False) -> str:
        size, kind = divmod(self._number(), 5)
        if kind == _REPEATED:
            return self._words[size]
        if kind == _MOVE:
            squares = (chess.SQUARE_NAMES[_SYMBOLS.index(symbol)] for symbol in self._symbols(2))
            return "".join(squares) + ("", "q", "r", "b", "n")[size]
        if kind == _PAIR:
            _require(not is_half)
            return f"{self._word(is_half=True)}:{self._word(is_half=True)}"
        _require(size <= _LONGEST_WORD)
        if kind == _PLAIN:
            word = self._symbols(size).replace("+", "/")
        else:
            characters = (chr(min(self._number(), sys.maxunicode)) for _ in range(size))
            word = "".join(filter(str.isprintable, characters))
        self._words.append(word)
        return word

    def _number(self) -> int:
        value = 0
        for shift in range(0, 50, 5):
            more, bits = divmod(_SYMBOLS.index(self._symbols(1)), 32)
            value |= bits << shift
            if not more:
                return value
        raise ValueError

    def _symbols(self, count: int) -> str:
        found = self._body[self._place : self._place + count]
        self._place += count
        _require(len(found) == count and not found.strip(_SYMBOLS))
        return found


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError
