"""Starting the servers that are measured, on loopback."""

import os
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

from tutor.cli.server import THREADS

WAITRESS, GRANIAN = SERVERS = "tutor serve", "granian"
_START_SECONDS, _STOP_SECONDS = 120, 30


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    started_at: float

    def megabytes(self) -> list[float]:
        """The resident memory of its process, and of each that this started."""
        found, waiting = [], [str(self.pid)]
        for pid in waiting:
            folder = Path("/proc", pid)
            found.append(int((folder / "statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6)
            waiting += [
                child for file in folder.glob("task/*/children") for child in file.read_text().split()
            ]
        return found


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


@contextmanager
def running(
    kind: str, settings: Mapping[str, str] | None = None, *, bare: bool = False, workers: int = 1
) -> Iterator[Server]:
    """The site, in a new data folder unless the settings name one; or the bare route."""
    port = free_port()
    if kind == GRANIAN:
        target = "benchmarks.baseline:app" if bare else "tutor.wsgi:app"
        command = (
            f"granian --interface wsgi --workers {workers} --blocking-threads {THREADS} --backpressure 4096"
        )
        command += f" --no-log --port {port} {target}"
    else:
        command = f"benchmarks.baseline {port}" if bare else f"tutor serve --port {port}"
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("TUTOR_")}
    # A benchmark's learner answers far faster than a child.
    inherited["TUTOR_ANSWERS_PER_HOUR"] = str(10**9)
    if kind == GRANIAN:
        # As in deploy/tutor.service.
        inherited["MALLOC_ARENA_MAX"] = "2"
    with TemporaryDirectory() as folder:
        environment, started = {**inherited, "TUTOR_DATA": folder, **(settings or {})}, time.perf_counter()
        with subprocess.Popen(
            [sys.executable, "-m", *command.split()], env=environment, stdout=subprocess.DEVNULL
        ) as process:
            try:
                while not answers(port, "/healthz"):
                    if process.poll() is not None or time.perf_counter() - started > _START_SECONDS:
                        raise SystemExit(f"{command} did not start")
                    time.sleep(0.02)
                yield Server(port, process.pid, started)
            finally:
                process.terminate()
                try:
                    process.wait(_STOP_SECONDS)
                finally:
                    process.kill()


def answers(port: int, path: str) -> bool:
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=_START_SECONDS)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return bool(response.read()) and response.status == 200
    return False
