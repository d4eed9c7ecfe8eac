"""How long a class of 40's reports take, alone in the database and among other classes' attempts.

python -m benchmarks.reports [--others N]
"""

import argparse
import random
import statistics
import time
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from tutor import clock, paths
from tutor.lessons.course import Course
from tutor.rules.rule import Rule
from tutor.services.accounts.teachers import Accounts
from tutor.services.classes.classroom import Classroom, start_class
from tutor.services.classes.pupils import add_pupils
from tutor.services.site import Site
from tutor.storage.connecting import Begin, transaction
from tutor.storage.database import Database
from tutor.storage.tables import attempts, runs
from tutor.web import create_app

PUPILS = 40
STEPS = 125
ATTEMPTS_A_STEP = 2
ROUNDS = 15
PAGES = ("", "/lessons", "/lessons/rook", "/live", "/assignments")


def fill(site: Site, rooms: list[Classroom]) -> None:
    """Step by step across the classes, so that one class's rows lie scattered as they would."""
    dice, numbers = random.Random(0), count()
    steps = [(lesson, step) for lesson in site.course.path for step in lesson.exercises][:STEPS]
    for lesson, step in steps:
        new_runs, new_attempts = [], []
        for pupil in (pupil for room in rooms for pupil in room.pupils):
            shared = {"learner_id": pupil.learner_id, "source": "lesson", "revision": lesson.revision}
            run_id = f"{dice.getrandbits(64):016x}{next(numbers):08x}"
            new_runs.append(
                shared
                | {"id": run_id, "lesson_id": lesson.id, "step_id": step.id, "teaches": step.teaches}
                | {"hints": 0, "solution_shown": False, "mistakes": 1, "stars": 2, "is_open": False}
                | {"started_at": clock.now(), "updated_at": clock.now()}
            )
            for rule in (Rule.ROOK_SHAPE, None):
                new_attempts.append(
                    shared
                    | {
                        "run_id": run_id,
                        "event_id": f"{next(numbers):032x}",
                        "fen": step.position.fen,
                        "history": "",
                        "answer": ["a1b2"],
                        "move": "a1b2",
                    }
                    | {"outcome": "illegal" if rule else "solved", "rule": rule, "is_mistake": bool(rule)}
                    | {"created_at": clock.now()}
                )
        with transaction(site.database.engine, Begin.ALONE) as connection:
            connection.execute(insert(runs), new_runs)
            connection.execute(insert(attempts), new_attempts)


class School:
    def __init__(self, site: Site, other_attempts: int) -> None:
        accounts = Accounts(site.database)
        token = accounts.join(accounts.invite_first() or "", "teacher", "a long password")
        teacher = accounts.teacher(token)
        assert teacher
        others = other_attempts // (PUPILS * STEPS * ATTEMPTS_A_STEP)
        rooms = [start_class(site, teacher.id, "class", "ar", "UTC") for _ in range(1 + others)]
        for room in rooms:
            add_pupils(room, [f"pupil {number}" for number in range(PUPILS)])
        fill(site, rooms)
        self._address = f"/teach/classes/{rooms[len(rooms) // 2].group.id}"
        self._client = create_app(site).test_client()
        self._client.set_cookie("teacher", token)

    def seconds_for(self, page: str) -> float:
        started = time.perf_counter()
        assert self._client.get(self._address + page).status_code == 200
        return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--others", type=int, default=1_000_000)
    others = parser.parse_args().others
    with TemporaryDirectory() as folder:
        site = Site(Course([paths.COURSE]), Database(Path(folder) / "alone.sqlite3"), "key")
        crowded = replace(site, database=Database(Path(folder) / "crowded.sqlite3"))
        schools = School(site, 0), School(crowded, others)
        for page in PAGES:
            # In turn, so that both meet the same load on the machine.
            rounds = [[school.seconds_for(page) for school in schools] for _ in range(ROUNDS)]
            alone, among = (1000 * statistics.median(times) for times in zip(*rounds, strict=True))
            print(
                f"{page or '/':14} alone {alone:5.1f} ms, among others {among:5.1f} ms: {among / alone:.2f}"
            )
        site.close()
        crowded.close()


if __name__ == "__main__":
    main()
