"""A long import beside python-chess's reading of the same file, and awkward rosters beside an ordinary one.

python -m benchmarks.files [games.pgn]
"""

import io
import os
import statistics
import sys
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory

import chess.pgn
import openpyxl
from werkzeug.datastructures import FileStorage

from benchmarks import work
from benchmarks.forms import Visitor, add_teacher, signed_in_teacher
from benchmarks.servers import WAITRESS, Server, running
from tutor.services.editor.importing import MAX_IMPORT_BYTES
from tutor.text.files import decode
from tutor.text.rosters import MAX_ROSTER_BYTES


def import_whole(teacher: Visitor, pgn: bytes) -> float:
    """The upload, the reading, the preview and its confirmation. Gives the longest of these requests."""
    times = [time.perf_counter()]
    teacher.submit("/teach/import", file=FileStorage(io.BytesIO(pgn), "games.pgn"))
    url, progress = teacher.path, {"done": 0, "total": 1}
    while progress["done"] < progress["total"]:
        times.append(time.perf_counter())
        progress = teacher.ask(f"{url}/progress", {})
    times.append(time.perf_counter())
    teacher.get(url)
    times.append(time.perf_counter())
    teacher.submit(url, confirmed="")
    assert "/import" not in teacher.path
    return max(end - start for start, end in zip(times, [*times[1:], time.perf_counter()], strict=True))


def time_import(teacher: Visitor, games: str) -> None:
    text = (
        (games * (1 + MAX_IMPORT_BYTES // len(games))).encode()[:MAX_IMPORT_BYTES].rpartition(b"[Event ")[0]
    )
    started, stream = time.perf_counter(), io.StringIO(text.decode())
    count = sum(1 for _ in iter(lambda: chess.pgn.read_game(stream), None))
    baseline, started = time.perf_counter() - started, time.perf_counter()
    longest = import_whole(teacher, text)
    print(
        f"importing {len(text) / 1e6:.1f} MB, {count} games: {time.perf_counter() - started:.0f} s, "
        f"the longest request {longest:.1f} s. python-chess only reads them in {baseline:.0f} s",
        flush=True,
    )


def _saved(book: openpyxl.Workbook) -> bytes:
    book.save(output := io.BytesIO())
    return output.getvalue()


def rosters() -> dict[str, bytes]:
    ordinary, sheets, far, numbers = (openpyxl.Workbook() for _ in range(4))
    for book in (ordinary, sheets, far):
        book.worksheets[0].append(["الرقم", "الاسم", "اللقب", "تاريخ الميلاد"])
        for number in range(40):
            book.worksheets[0].append([number, "سلمى", "العلوي", "2018-02-01"])
    with_logo = io.BytesIO(_saved(ordinary))
    with zipfile.ZipFile(with_logo, "a") as archive:
        archive.writestr("xl/media/image1.png", os.urandom(MAX_ROSTER_BYTES - 20_000))
    for _ in range(1000):
        sheets.create_sheet()
    far.worksheets[0]["Z1048576"] = "x"
    for row in range(4000):
        numbers.worksheets[0].append([row * column for column in range(50)])
    return {
        "an ordinary xlsx of 1 MB, with a logo": with_logo.getvalue(),
        "1,000 empty sheets": _saved(sheets),
        "a stray cell in the last row": _saved(far),
        "an xlsx of 200,000 numbers": _saved(numbers),
        "1 MB of numbers, one a line": b"1\n" * (MAX_ROSTER_BYTES // 2),
        "1 MB of numbers on one line": b"1," * (MAX_ROSTER_BYTES // 2),
    }


def time_rosters(teacher: Visitor, site: Server) -> None:
    teacher.submit("/teach/classes", name="class", edition="ar", time_zone="UTC")
    url = teacher.path
    for name, content in rosters().items():
        times = []
        for _ in range(5):
            started = time.perf_counter()
            page = teacher.submit(url, file=FileStorage(io.BytesIO(content), "roster"))
            times.append(time.perf_counter() - started)
        outcome = "read" if 'id="sheet"' in page else "refused"
        print(
            f"roster, {name}: {outcome} in {statistics.median(times):.2f} s, "
            f"server at {site.megabytes()[0]:.0f} MB"
        )


def main() -> None:
    with TemporaryDirectory() as folder:
        add_teacher(folder)
        with running(WAITRESS, {"TUTOR_DATA": folder}) as site:
            teacher = signed_in_teacher(site.port)
            time_rosters(teacher, site)
            time_import(teacher, decode(Path(sys.argv[1]).read_bytes()) if sys.argv[1:] else work.games(100))


if __name__ == "__main__":
    main()
