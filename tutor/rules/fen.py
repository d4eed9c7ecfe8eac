"""Reading a FEN, with errors that name the cause."""

import re
import struct
from functools import lru_cache

import chess

from tutor.rules.position import CORNERS, Position, skip_empty_side
from tutor.text.folding import plain
from tutor.text.reasons import InputError, Reason, excerpt

MAX_FEN_LENGTH = 200
_FIELDS = (
    ("bad-fen.turn", re.compile("[wb]")),
    ("bad-fen.castling", re.compile("-|[KQkq]{1,4}")),
    ("bad-fen.en-passant", re.compile("-|[a-h][1-8]")),
    ("bad-fen.counter", re.compile("[0-9]{1,5}")),
    ("bad-fen.counter", re.compile("[0-9]{1,5}")),
)
_DEFAULTS = ("w", "-", "-", "0", "1")
# A bitboard for each type of piece, and then White's and Black's.
_MASKS = struct.Struct("<8Q")
_ON_A1 = {
    symbol: 1 << 64 * "pnbrqk".index(symbol.lower()) | 1 << 64 * (6 + symbol.islower())
    for symbol in "pnbrqkPNBRQK"
}


def parse_fen(text: str) -> Position:
    """A FEN may stop after any field. Rights and en passant squares that can't be true are dropped."""
    return parse_fen_strictly(text)[0]


def parse_fen_strictly(text: str) -> tuple[Position, list[Reason]]:
    """The position, and what had to be dropped from the FEN, which an author wants to hear."""
    if len(text) > MAX_FEN_LENGTH:
        raise InputError("bad-fen.too-long")
    # An address on Lichess has underscores for spaces.
    placement, *fields = plain(text).replace("_", " ").split() or [""]
    board = chess.Board(None)
    _set_placement(board, placement)
    if len(fields) > len(_FIELDS):
        raise InputError("bad-fen.too-long")
    for (code, pattern), value in zip(_FIELDS, fields, strict=False):
        if not pattern.fullmatch(value):
            raise InputError(code, value=excerpt(value))
    turn, rights, en_passant, halfmoves, fullmoves = *fields, *_DEFAULTS[len(fields) :]
    board.turn = turn == "w"
    board.halfmove_clock, board.fullmove_number = int(halfmoves), max(int(fullmoves), 1)
    _reject_impossible(board)

    board.castling_rights = chess.BB_CORNERS
    possible = board.clean_castling_rights()
    claimed = sum([CORNERS.get(letter, 0) for letter in set(rights)]) if fields else possible
    board.castling_rights = claimed & possible
    dropped = [
        Reason("false-castling-right", right=letter, square=chess.square_name(chess.lsb(corner)))
        for letter, corner in CORNERS.items()
        if claimed & corner & ~possible
    ]
    if en_passant != "-":
        board.ep_square = chess.parse_square(en_passant)
        if board.ep_square == chess.A1 or board.status() & chess.STATUS_INVALID_EP_SQUARE:
            board.ep_square = None
            dropped.append(Reason("false-en-passant", square=en_passant))
    skip_empty_side(board)
    return Position(board), dropped


def parse_placement(text: str) -> chess.BaseBoard:
    """The first field of a FEN, whether or not a game could reach it."""
    board = chess.BaseBoard(None)
    _set_placement(board, text)
    return board


def _set_placement(board: chess.BaseBoard, text: str) -> None:
    rows = text.split("/")
    if len(rows) != 8:
        raise InputError("bad-fen.rows", count=len(rows) if text else 0)
    masks = _MASKS.unpack(sum(map(_masks_of_row, rows, range(7, -1, -1))).to_bytes(_MASKS.size, "little"))
    board.pawns, board.knights, board.bishops, board.rooks, board.queens, board.kings, white, black = masks
    board.occupied, board.occupied_co = white | black, [black, white]


@lru_cache(maxsize=4096)
def _masks_of_row(row: str, rank: int) -> int:
    """The row's part of all eight bitboards, side by side in one number, so that rows simply add up."""
    if stray := re.search("[^1-8pnbrqkPNBRQK]", row):
        raise InputError("bad-fen.character", value=excerpt(stray[0]), rank=str(rank + 1))
    cells = "".join(" " * int(char) if char.isdigit() else char for char in row)
    if len(cells) != 8 or re.search("[1-8]{2}", row):
        raise InputError("bad-fen.row-length", value=excerpt(row), rank=str(rank + 1))
    return sum(
        _ON_A1[symbol] << chess.square(file, rank) for file, symbol in enumerate(cells) if symbol != " "
    )


def _reject_impossible(board: chess.Board) -> None:
    if stranded := board.pawns & chess.BB_BACKRANKS:
        raise InputError("impossible-position.pawn", square=chess.square_name(chess.lsb(stranded)))
    for color in chess.COLORS:
        if (board.kings & board.occupied_co[color]).bit_count() > 1:
            raise InputError("impossible-position.kings")
    waiting_king = board.king(not board.turn)
    if board.kings.bit_count() == 2 and waiting_king is not None and board.was_into_check():
        raise InputError("impossible-position.check", square=chess.square_name(waiting_king))
