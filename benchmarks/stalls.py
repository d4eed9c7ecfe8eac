"""Whether one user's work holds up a class: the home page, a new lesson, and the computer's top level.

python -m benchmarks.stalls
"""

import asyncio
import random
import statistics
import time
from collections.abc import Awaitable
from contextlib import ExitStack, closing
from functools import partial
from itertools import repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import chess

from benchmarks import work
from benchmarks.client import browser
from benchmarks.crowd import CLASS, delays_of
from benchmarks.files import import_whole
from benchmarks.forms import Visitor, add_teacher, pupils_cookie, signed_in_teacher
from benchmarks.growth import lessons_and_data
from benchmarks.servers import WAITRESS, Server, running
from benchmarks.throughput import CONNECTIONS, rate, warm_up
from tutor.services.accounts.teachers import teacher_key
from tutor.services.classes.assignments import assign
from tutor.services.classes.classroom import classes_of, open_class
from tutor.services.site import Site
from tutor.storage.database import Database

ROUNDS = 7
MOVES_EACH = 4


def cards_with_homework(folder: str) -> list[str]:
    """The tokens of a class whose pupils have each solved 125 exercises, and have three lessons to do."""
    with closing(database := Database(Path(folder) / "tutor.sqlite3")):
        site = Site(work.course(), database, "key")
        with database.reading() as records:
            teacher = records.teachers.named(teacher_key("teacher"))
        assert teacher
        room = open_class(site, teacher.id, classes_of(site, teacher.id)[0][0].id)
        assign(room, ["rook", "fork", "castling-path"])
        return [room.card_of(pupil).token for pupil in room.pupils[:CONNECTIONS]]


async def load_home(port: int, cookie: str) -> None:
    async with browser(port, cookie) as client:
        while True:
            await client.send("/")


async def class_median(port: int, loaders: list[str]) -> float:
    tasks = [asyncio.ensure_future(load_home(port, cookie)) for cookie in loaders]
    delays = await delays_of(port, CLASS)
    for task in tasks:
        assert task.cancel(), task.exception()
    return statistics.median(delays)


def time_home_page(folder: Path) -> None:
    with ExitStack() as servers:
        jobs = [(servers.enter_context(running(WAITRESS, bare=True)).port, work.echoes(), [""] * CONNECTIONS)]
        for times in (1, 10):
            settings = lessons_and_data(folder / str(times), times, classes=2) | {"TUTOR_SECRET_KEY": "key"}
            tokens = cards_with_homework(settings["TUTOR_DATA"])
            port = servers.enter_context(running(WAITRESS, settings)).port
            jobs.append((port, repeat(("/", None)), list(map(partial(pupils_cookie, port), tokens))))
        rounds = [[asyncio.run(rate(*job, 1.5)) for job in jobs] for _ in range(ROUNDS)]
        for place, label in ((1, "the course"), (2, "ten times the course")):
            share = statistics.median(rates[place] / rates[0] for rates in rounds)
            pages = statistics.median(rates[place] for rates in rounds)
            print(f"a pupil's home page, with {label}: {pages:.0f} a second, {share:.2f} of bare", flush=True)
        port, _, cookies = jobs[1]
        asyncio.run(warm_up(port, work.attempts()))
        quiet, beside = (asyncio.run(class_median(port, loaders)) for loaders in ([], cookies[:6]))
        print(
            f"median answer of a class: {1000 * quiet:.0f} ms when quiet, and {1000 * beside:.0f} ms "
            f"while six connections load the home page: {beside / quiet:.1f} times",
            flush=True,
        )


async def seconds_for(request: Awaitable[object]) -> float:
    started = time.perf_counter()
    await request
    return time.perf_counter() - started


async def open_together(port: int, path: str, pupils: int) -> float:
    async def open_page() -> None:
        async with browser(port) as client:
            await client.send(path)

    return max(await asyncio.gather(*(seconds_for(open_page()) for _ in range(pupils))))


def time_new_lesson(site: Server, teacher: Visitor) -> None:
    import_whole(teacher, work.games(100).encode())
    editor = teacher.path
    results = []
    for version, pupils in enumerate((1, 1, CLASS)):
        document = teacher.ask(f"{editor}/draft", {"version": -1, "document": {}})["document"]
        teacher.ask(
            f"{editor}/draft", {"version": version, "document": document | {"title": f"Games {version}"}}
        )
        assert "url" in teacher.ask(f"{editor}/publish", {"version": version + 1})
        before, page = site.megabytes()[0], f"/lessons/{editor.rpartition('/')[2]}/chapter-1"
        results.append((asyncio.run(open_together(site.port, page, pupils)), site.megabytes()[0] - before))
    _, (alone, _), (together, grown) = results
    print(
        f"a new lesson of 100 games: one pupil waits {alone:.1f} s, "
        f"and the last of {CLASS} {together:.1f} s: "
        f"{together / alone:.1f} times. The server grows by {grown:.0f} MB",
        flush=True,
    )


async def play(port: int, seed: int) -> list[float]:
    dice, waits = random.Random(seed), list[float]()
    async with browser(port) as client:
        url = (await client.ask("/play", {"level": 3}))["url"]
        state = {"fen": chess.STARTING_FEN, "version": 0, "score": None}
        while len(waits) < MOVES_EACH and not state["score"]:
            move, started = dice.choice(list(chess.Board(str(state["fen"])).legal_moves)), time.perf_counter()
            state = await client.ask(url, {"version": state["version"], "move": move.uci()})
            waits.append(time.perf_counter() - started)
    return waits


async def play_steps(port: int, first: int) -> list[float]:
    """Moves that nobody has tried, so that each needs a search."""
    lesson = work.course().lesson("ladder-mate")
    step = next(step for step in lesson.exercises if step.is_played_out)
    path = f"/api/v1/lessons/{lesson.id}/steps/{step.id}/attempts"
    async with browser(port) as client:
        moves = list(step.position.board.legal_moves)[first : first + 6]
        return [await seconds_for(client.send(path, {"answer": [move.uci()]})) for move in moves]


async def time_top_level(port: int) -> None:
    await asyncio.gather(play(port, -1), play(port, -2), play_steps(port, 0))
    alone, steps_alone = await play(port, -3), await play_steps(port, 6)
    steps, *crowded = await asyncio.gather(play_steps(port, 12), *(play(port, seed) for seed in range(CLASS)))
    waits = [wait for own in crowded for wait in own]
    print(
        f"a move at level 3: {statistics.median(alone):.1f} s alone. While {CLASS} play it, median "
        f"{statistics.median(waits):.1f} s and at worst {max(waits):.1f} s. The page waits 10 s\n"
        f"a move in a play step: at worst {max(steps_alone):.1f} s alone, and {max(steps):.1f} s beside them"
    )


def main() -> None:
    with TemporaryDirectory() as folder:
        time_home_page(Path(folder))
        add_teacher(folder)
        with running(WAITRESS, {"TUTOR_DATA": folder}) as site:
            time_new_lesson(site, signed_in_teacher(site.port))
            asyncio.run(time_top_level(site.port))


if __name__ == "__main__":
    main()
