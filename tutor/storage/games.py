"""The queries on games."""

import secrets
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select, update

from tutor.storage.seats import learner_at
from tutor.storage.tables import games


@dataclass
class GameRow:
    learner_id: int
    variant: str
    fen: str
    level: int
    plays_white: bool
    started_at: datetime
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    moves: str = ""
    ending: str | None = None
    white_won: bool | None = None
    version: int = 0
    last_key: str | None = None
    last_reply: dict[str, Any] | None = None


_COLUMNS = [games.c[column.name] for column in fields(GameRow)]


class Games:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def find(self, device_key: str, game_id: str = "") -> GameRow | None:
        """This game of the guest's; without an id, the one that they last played in."""
        query = select(*_COLUMNS).where(games.c.learner_id == learner_at(device_key))
        query = query.where(games.c.id == game_id) if game_id else query.order_by(games.c.updated_at.desc())
        row = self._connection.execute(query.limit(1)).first()
        return GameRow(*row) if row else None

    def add(self, game: GameRow) -> None:
        self._connection.execute(insert(games), {**vars(game), "updated_at": game.started_at})

    def save(self, game: GameRow, over_version: int, now: datetime) -> bool:
        """False, with nothing saved, if the game has changed since that version was read."""
        unchanged = update(games).where(games.c.id == game.id, games.c.version == over_version)
        return bool(self._connection.execute(unchanged, {**vars(game), "updated_at": now}).rowcount)
