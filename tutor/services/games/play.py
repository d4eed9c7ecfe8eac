"""Starting a game, and acting in one: each action is judged, stored, and then answered."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal

import chess
import chess.pgn
from pydantic import Field

from tutor import clock
from tutor.engine.opponent import LEVELS
from tutor.exercises.judgement import Answer, Judgement, Outcome, Saying, pointing_at
from tutor.exercises.refutations import covering_arrows
from tutor.glossary.files import course_glossary
from tutor.rules.fen import parse_fen
from tutor.rules.games import VARIANTS
from tutor.rules.rule import Rule, Status
from tutor.rules.status import claims_of, status_of
from tutor.rules.typed import judge_typed
from tutor.services.admission import NoRoomError, Sender
from tutor.services.game import Game
from tutor.services.guessing import digest
from tutor.services.judging import Reply
from tutor.services.recording import AnswerEvent, record
from tutor.services.replies import frame, judgement_reply, last_verdict, lesson_link
from tutor.services.requests import Request, Token
from tutor.services.site import Site
from tutor.storage.answers import Run
from tutor.storage.games import GameRow
from tutor.storage.records import Records
from tutor.text.reasons import InputError, Reason
from tutor.text.schema import one_of
from tutor.wording.games import LEVEL_NAMES, VARIANT_NAMES, ending_sentences
from tutor.wording.speaker import Speaker

_MOST_LISTED = 20


class NewGameRequest(Request):
    game: Annotated[str, one_of("game", VARIANTS)] = "chess"
    fen: str | None = None
    level: int = Field(default=1, ge=0, le=max(LEVELS))
    side: Literal["white", "black"] = "white"
    key: Token = ""


class ActionRequest(Request):
    action: Literal["move", "take-back", "resign", "claim", "agree"] = "move"
    move: Annotated[str, Field(max_length=200)] = ""
    # The version of the game that the player was looking at.
    version: int
    key: Token = ""


@dataclass(frozen=True)
class Table:
    """One guest at the board."""

    site: Site
    device_key: str
    speaker: Speaker

    def start(self, request: NewGameRequest) -> GameRow:
        variant = VARIANTS[request.game]
        position = parse_fen(request.fen if variant.is_chess and request.fen is not None else variant.fen)
        if variant.is_chess and position.is_drill:
            raise InputError("bad-game", problem=Reason("needs-kings"))
        if variant.ending(position):
            raise InputError("bad-game", problem=Reason("game-is-over", status=position))
        row = GameRow(0, variant.id, position.fen, request.level, request.side == "white", clock.now())
        if request.key:
            # A retry then names the game that the first request made.
            row.id = digest(f"{self.device_key} {request.key}")[: len(row.id)]
        row = Game.from_row(row).answered().into_row(row)
        try:
            with Sender(self.device_key).admitted(self.site) as (records, learner_id):
                row.learner_id = learner_id
                records.games.add(row)
        except NoRoomError as error:
            raise InputError("bad-game", problem=error.reason) from None
        return row

    def unfinished(self) -> list[GameRow]:
        """The one that was last played in comes first."""
        with self.site.database.reading() as records:
            return records.games.unfinished(self.device_key, _MOST_LISTED)

    def find(self, game_id: str) -> GameRow:
        with self.site.database.reading() as records:
            row = records.games.find(self.device_key, game_id)
        if row is None:
            raise InputError("not-found.game")
        return row

    def act(self, game_id: str, request: ActionRequest) -> Reply:
        row = self.find(game_id)
        if request.key and request.key == row.last_key and row.last_reply:
            return row.last_reply
        before = Game.from_row(row)
        if request.version != row.version:
            return self.reply(before, row.version, Judgement(Outcome.WRONG, [Reason("game.moved-on")]))
        # The computer thinks here, before the write lock is taken.
        game, judgement = self._apply(before, request)
        changed = replace(game.into_row(row), version=row.version + 1, last_key=request.key or None)
        changed.last_reply = reply = self.reply(game, changed.version, judgement)
        with self.site.database.writing(beside_others=True) as records:
            if records.learners.lock(row.learner_id) and records.games.save(
                changed, row.version, clock.now()
            ):
                self._record_mistake(records, row, judgement, request.move)
                return reply
        # Another request got there first: this one's own retry, or another tab.
        return self.act(game_id, request)

    def reply(self, game: Game, version: int, judgement: Judgement | None = None) -> Reply:
        """The whole state of the game, with what the referee has to say about it."""
        judgement = judgement or _standing(game)
        reply = judgement_reply(
            replace(judgement, position=game.position), self.speaker, dots=game.level == 1
        )
        if game.ending and not judgement.sayings:
            message = " ".join(
                self.speaker.translate(*each) for each in ending_sentences(game.ending, game.position)
            )
            reply |= {"message": message, "html": str(self.speaker.html(message))}
        positions = list(game.position.lineage())[::-1]
        return (
            reply
            | lesson_link(self.site.course, judgement)
            | {
                "version": version,
                "side": "w" if game.mover else "b",
                "score": game.ending and game.ending.score,
                "can_take_back": game.can_take_back,
                "moves": [
                    frame(position) | {"label": self.speaker.numbered_move(position, follows_white=index > 0)}
                    for index, position in enumerate(positions[1:])
                ],
                "start": frame(positions[0]),
            }
        )

    def pgn(self, row: GameRow) -> str:
        game, _ = Game.from_row(row), self.speaker.gettext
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

    def _apply(self, game: Game, request: ActionRequest) -> tuple[Game, Judgement]:
        if request.action == "take-back":
            game = game.taken_back()
        elif game.ending:
            pass
        elif request.action == "move":
            return _moved(game, request)
        elif request.action == "resign":
            game = game.resigned()
        elif request.action == "agree" and not game.level:
            if (agreed := game.agreed()) is None:
                return game, Judgement(Outcome.WRONG, [Reason("game.too-early")])
            game = agreed
        elif claimed := game.claimed():
            game = claimed
        else:
            return game, Judgement(Outcome.WRONG, [Reason("game.no-claim")])
        return game, _standing(game)

    def _record_mistake(self, records: Records, row: GameRow, judgement: Judgement, typed: str) -> None:
        """With two people at the screen, there is no telling whose mistake it was."""
        if not (row.level and judgement.verdict) or judgement.rule is Rule.PROMOTION_MISSING:
            return
        now = clock.now()
        if (records.learners.count_stored(row.learner_id, now) or 0) > self.site.answers_per_hour:
            return
        run = records.answers.run(row.learner_id, "", row.id) or Run(
            row.learner_id, "", row.id, "", [], source="game"
        )
        record(records, self.site.course, run, AnswerEvent(Answer([typed]), now), judgement, None)


def _moved(game: Game, request: ActionRequest) -> tuple[Game, Judgement]:
    verdict = judge_typed(game.position, request.move, request.letters, course_glossary().vocabulary)
    if not verdict.legal:
        return game, pointing_at(Outcome.ILLEGAL, verdict)
    game = game.after(verdict.after).answered()
    reply = None if game.position is verdict.after else game.position.last_move
    return game, replace(_standing(game), landed=verdict.after, reply=reply)


def _standing(game: Game) -> Judgement:
    """How the game stands. An ending's words are left to `ending_sentences`."""
    position = game.position
    if game.ending:
        has_lost = game.level and game.ending.winner == (not game.side)
        is_stuck = game.ending.cause in (Status.CHECKMATE, Status.STALEMATE)
        outcome = Outcome.WRONG if has_lost else Outcome.SOLVED
        return Judgement(outcome, arrows=covering_arrows(position) if is_stuck else [])
    sayings: list[Saying] = []
    if status_of(position) is Status.CHECK or claims_of(position):
        sayings = [position]
    elif game.level and (computers_move := last_verdict(position)):
        sayings = [computers_move]
    turn = "your-move" if game.level else "game.whites-turn" if position.turn else "game.blacks-turn"
    return Judgement(Outcome.CONTINUE, [*sayings, Reason(turn)])
