"""How many learners a server holds, and a move's delay while others keep its searches busy.

python -m benchmarks.crowd
"""

import asyncio
import random
import resource
import secrets
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import chess

from benchmarks import work
from benchmarks.client import browser
from benchmarks.servers import GRANIAN, WAITRESS, running
from benchmarks.throughput import warm_up
from tutor.services.accounts.teachers import Accounts
from tutor.storage.database import Database

EVERY = 5
MOVES_EACH = 4
LONGEST_P99 = 0.2
CROWDS = (500, 750, 1000, 1250, 1500, 1750, 2000, 2500, 3000, 4000)
CLASS = 40
_MATE_IN_THREE = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1"


async def delays_of(port: int, learners: int) -> list[float]:
    """A delay counts from when the move was due, so a slow server can't thin its own load."""
    dice, start = random.Random(learners), time.perf_counter() + 1

    async def learn(requests: Iterator[work.Request], first: float) -> list[float]:
        await asyncio.sleep(first - time.perf_counter())
        delays = []
        async with browser(port) as client:
            for due in (first + EVERY * move for move in range(1 + MOVES_EACH)):
                await asyncio.sleep(due - time.perf_counter())
                await client.send(*next(requests))
                delays.append(time.perf_counter() - due)
        # The first opens the connection and makes the guest.
        return delays[1:]

    crowd = [
        learn(work.attempts(dice.getrandbits(20)), start + EVERY * dice.random()) for _ in range(learners)
    ]
    return [delay for delays in await asyncio.gather(*crowd) for delay in delays]


def p99(delays: list[float]) -> float:
    return statistics.quantiles(delays, n=100, method="inclusive")[-1]


def summary(delays: list[float]) -> str:
    return f"median {1000 * statistics.median(delays):.0f} ms, p99 {1000 * p99(delays):.0f} ms"


async def play_the_computer(port: int) -> None:
    """At its top level, with no time to think."""
    dice = random.Random()
    async with browser(port) as client:
        while True:
            url = (await client.ask("/play", {"level": 3}))["url"]
            state = {"fen": chess.STARTING_FEN, "version": 0, "score": None}
            while not state["score"]:
                move = dice.choice(list(chess.Board(str(state["fen"])).legal_moves))
                state = await client.ask(url, {"version": state["version"], "move": move.uci()})


async def check_lessons(port: int, cookie: str) -> None:
    """Each with new words, so that no earlier proof is used."""
    async with browser(port, cookie) as client:
        while True:
            step = {"id": "a", "kind": "goal", "goal": "mate", "within": 3, "fen": _MATE_IN_THREE}
            reply = await client.ask("/teach/inspect", {"step": step | {"text": secrets.token_hex()}})
            assert reply["accepts"]


async def delays_beside(port: int, others: Sequence[Callable[[int], Awaitable[None]]]) -> list[float]:
    tasks = [asyncio.ensure_future(other(port)) for other in others]
    delays = await delays_of(port, 5 * CLASS)
    for task in tasks:
        assert task.cancel(), task.exception()
    return delays


def teachers_cookie(folder: str) -> str:
    with closing(Database(Path(folder) / "tutor.sqlite3")) as database:
        accounts = Accounts(database)
        return f"teacher={accounts.join(accounts.invite_first() or '', 'teacher', secrets.token_hex())}"


def main() -> None:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (2 * CROWDS[-1], resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    for kind in (WAITRESS, GRANIAN):
        with TemporaryDirectory() as folder:
            checking = partial(check_lessons, cookie=teachers_cookie(folder))
            with running(kind, {"TUTOR_DATA": folder}, workers=2) as site:
                for _ in range(4):
                    asyncio.run(warm_up(site.port, work.attempts()))
                for label, others in (
                    ("alone", []),
                    ("beside 20 who play the computer", [play_the_computer] * 20),
                    ("beside 2 who check lessons", [checking] * 2),
                ):
                    delays = asyncio.run(delays_beside(site.port, others))
                    print(f"{kind}, {5 * CLASS} learners {label}: {summary(delays)}", flush=True)
                for learners in CROWDS:
                    delays = asyncio.run(delays_of(site.port, learners))
                    print(f"{kind}, {learners} learners: {summary(delays)}", flush=True)
                    if p99(delays) > LONGEST_P99:
                        break


if __name__ == "__main__":
    main()
