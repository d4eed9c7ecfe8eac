"""A game as PGN."""

import chess
import chess.pgn

from tutor.services.games.game import Game
from tutor.storage.games import GameRow
from tutor.wording.games import LEVEL_NAMES, VARIANT_NAMES
from tutor.wording.speaker import Speaker


def game_pgn(row: GameRow, speaker: Speaker) -> str:
    _ = speaker.gettext
    game = Game.from_row(row)
    board = chess.Board(row.fen)
    for move in game.position.moves():
        board.push(move)
    written = chess.pgn.Game.from_board(board)
    written.headers["Event"] = _(VARIANT_NAMES[game.variant.id])
    written.headers["Date"] = f"{row.started_at:%Y.%m.%d}"
    written.headers["Result"] = game.ending.score if game.ending else "*"
    if game.level:
        computer = _("Computer (%(level)s)", level=_(LEVEL_NAMES[game.level]))
        written.headers["Black" if game.side else "White"] = computer
    return f"{written.accept(chess.pgn.StringExporter())}\n"
