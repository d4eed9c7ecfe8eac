import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tutor.caching import cached_property
from tutor.engine import pool
from tutor.engine.opponent import LEVELS, hurried
from tutor.text.reasons import InputError


def test_a_proof_goes_ahead_while_the_computer_is_asked_for_all_that_it_takes():
    begun, done = threading.Barrier(43), threading.Event()
    with ThreadPoolExecutor(42) as players:
        for _ in range(42):
            players.submit(pool.offload_game, lambda: (begun.wait(), done.wait()))
        try:
            begun.wait(30)
            with pytest.raises(InputError, match="busy"):
                pool.offload_game(abs, -1)
            assert pool.offload(abs, -1) == pool.offload_defence(abs, -1) == 1
            assert hurried(LEVELS[3], pool.games_waiting()).nodes <= LEVELS[3].nodes / 5
        finally:
            done.set()
    assert hurried(LEVELS[3], pool.games_waiting()) == LEVELS[3]


def test_one_objects_slow_property_holds_up_no_other():
    together = threading.Barrier(2)

    class Step:
        @cached_property
        def route(self):
            return together.wait(30)

    steps = [Step(), Step()]
    with ThreadPoolExecutor(2) as learners:
        assert set(learners.map(lambda step: step.route, steps)) == {0, 1}
    assert {step.route for step in steps} == {0, 1}


def test_work_that_comes_while_the_server_stops_is_told_to_try_again():
    stopping = pool.Pool(1, at_once=1, niceness=0)
    stopping.start()
    stopping._executor.shutdown()
    with pytest.raises(InputError, match="busy"):
        stopping.run(abs, -1)
