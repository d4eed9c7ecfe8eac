"""`make windows-test`: a teacher's first day with the zip, under Wine."""

import io
import json
import secrets
import shutil
import socket
import subprocess
import time
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from werkzeug.datastructures import FileStorage

from benchmarks.forms import Visitor
from tutor.text.editions import EDITIONS
from tutor.text.workbooks import workbook_bytes
from windows.launch import REPORT
from windows.layout import FORGOT, PROGRAM, READ_ME, START, ZIP
from windows.tools import require
from windows.wine import PATIENCE_SECONDS, TOOLS, Wine, new_wine, wait_for

_TEACHER, _PUPILS = "سلمى", ["ليلى حداد", "يوسف العلمي"]
# What launcher.nsi exits with after each of its dialogs.
_NOT_EXTRACTED, _BROKEN = 2, 3


class Trial:
    """Its public methods are the steps, in their order. Each goes on from the one before."""

    def __init__(self, wine: Wine) -> None:
        self.wine = wine
        self.top = wine.home / "Desktop" / "معلّم الشطرنج (1)"
        self.documents = wine.home / "أوراق الصف"
        self.data = wine.home / "AppData/Local/arabic-chess-tutor"
        self.password = secrets.token_hex()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port: int = probe.getsockname()[1]

    def unpack(self) -> None:
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.top)
        assert {each.name for each in self.top.iterdir()} == {START, FORGOT, READ_ME, PROGRAM}
        self.unpacked = self._files()
        self.documents.mkdir()

    def put_another_python_in_the_way(self) -> None:
        other, users = self.wine.drive / "other", self.wine.home / "AppData/Roaming/Python"
        version = next((self.top / PROGRAM).glob("*._pth")).stem
        for folder in (other, users / version / "site-packages"):
            folder.mkdir(parents=True)
            for module in ("tutor", "json", "chess", "python_calamine", "sitecustomize", "usercustomize"):
                (folder / f"{module}.py").write_text("import os; os._exit(99)")
        self.wine.environment |= dict.fromkeys(("PYTHONPATH", "PYTHONHOME"), self.wine.path(other))

    def start(self) -> None:
        self.launcher, self.first_page = self._double_click(START)

    def become_the_first_teacher(self) -> None:
        self.teacher = teacher = Visitor(self.port)
        teacher.get(self.first_page)
        assert teacher.path.startswith("/teach/join/"), teacher.path
        teacher.submit(teacher.path, name=_TEACHER, password=self.password, again=self.password)
        assert teacher.path == "/teach", teacher.path

    def find_the_running_site(self) -> None:
        running = (self.data / "running.json").read_bytes()
        second, page = self._double_click(START)
        assert second.wait(PATIENCE_SECONDS) == 0
        assert (self.data / "running.json").read_bytes() == running
        self.teacher.get(page)
        assert self.teacher.path == "/teach", self.teacher.path

    def solve_an_exercise(self) -> None:
        self.learner = Visitor(self.port)
        assert self._answer("first-rook/steps/up", "d2e3") == "illegal"
        assert self._answer("first-rook/steps/up", "d2d6") == "solved"

    def prove_a_mate_in_two(self) -> None:
        step = "mate-in-two/steps/pawn-helps-the-queen"
        assert self._answer(step, "a7a6") == "wrong"
        assert self._answer(step, "d8h4") == "continue"
        assert self._answer(step, "d8h4", "h4h2") == "solved"
        # A pool whose workers can't start would do the work in the server, and say nothing.
        assert self._workers()

    def play_the_computer(self) -> None:
        workers = self._workers()
        game = self.learner.ask("/play", {"level": 2})["url"]
        assert len(self.learner.ask(game, {"move": "e2e4", "version": 0})["moves"]) == 2
        assert self._workers() > workers

    def read_a_roster(self) -> None:
        roster = workbook_bytes({"الصف": [[name] for name in _PUPILS]}, right_to_left=True)
        self.teacher.submit("/teach/classes", name="الخامس", edition="ar", time_zone="Africa/Casablanca")
        self.roster_page = self.teacher.path
        preview = self.teacher.submit(self.roster_page, file=FileStorage(io.BytesIO(roster), "الصف.xlsx"))
        assert all(name in preview for name in _PUPILS), preview
        (file := self.documents / "الصف.xlsx").write_bytes(roster)
        assert json.loads(self._tutor("roster", file, "--json"))["names"] == _PUPILS

    def open_pages_in_each_edition(self) -> None:
        """Those with dates and time zones need the part of Babel's data that the build keeps."""
        pages = ("/", "/glossary", "/teach/classes", "/teach/site", "/teach/site/backups", "/teach/guide")
        for edition in EDITIONS:
            for page in (*pages, self.roster_page.removesuffix("/pupils")):
                assert self.teacher.download(f"{page}?lang={edition}")

    def export_a_lesson(self) -> None:
        self._tutor("pocket", file := self.documents / "القلعة.html", "--lesson", "first-rook")
        assert file.read_text("utf-8").rstrip().endswith("</html>")

    def back_up_and_restore_in_pages(self) -> None:
        teacher = self.teacher
        backup = teacher.download("/teach/site/backup")
        teacher.submit(self.roster_page, names=_PUPILS[0], confirmed="")
        assert _PUPILS[0] in teacher.get(self.roster_page)
        teacher.submit("/teach/site/backups", file=FileStorage(io.BytesIO(backup), "نسخة.sqlite3"))
        teacher.submit(teacher.path)
        assert teacher.path == "/teach/site/restored", teacher.path
        teacher.submit("/teach/sign-in", name=_TEACHER, password=self.password)
        assert _PUPILS[0].encode() not in teacher.download(self.roster_page)
        assert teacher.path == self.roster_page, teacher.path

    def replace_a_forgotten_password(self) -> None:
        launcher, page = self._double_click(FORGOT)
        assert launcher.wait(PATIENCE_SECONDS) == 0
        self.teacher, self.password = Visitor(self.port), secrets.token_hex()
        self.teacher.submit(page, name=_TEACHER, password=self.password, again=self.password)
        assert self.teacher.path == "/teach", self.teacher.path

    def stop(self) -> None:
        assert all("pythonw.exe" in command for command in self.wine.pythons()), "python.exe has a console"
        assert not self.wine.windows()
        self.teacher.submit("/teach/site/stop")
        assert self.launcher.wait(PATIENCE_SECONDS) == 0
        wait_for("the workers to end", lambda: not self.wine.pythons())
        log = (self.data / "site.log").read_text("utf-8")
        assert "Traceback" not in log, log

    def back_up_and_restore_by_commands(self) -> None:
        self._tutor("backup", backup := self.documents / "نسخة.sqlite3")
        shutil.rmtree(self.data)
        self._tutor("restore", backup)

    def start_again(self) -> None:
        self.launcher, _ = self._double_click(START)

    def find_the_work_and_stop(self) -> None:
        assert len(json.loads(self.learner.get("/api/v1/progress"))["solved"]) == 2
        self.teacher.submit("/teach/sign-in", name=_TEACHER, password=self.password)
        self.stop()
        # So it can run from a read-only stick, and no module was compiled.
        assert self._files() == self.unpacked

    def explain_a_damaged_database_in_a_page(self) -> None:
        (self.data / "tutor.sqlite3").write_text("This is no database. " * 100)
        before = len(self.wine.opened())
        assert self.wine.double_click(self.top / START).wait(PATIENCE_SECONDS) == 0
        wait_for("the browser", lambda: self.wine.opened()[before:])
        (page,) = self.wine.drive.glob("users/**/chess-tutor-*.html")
        assert all(f'lang="{language}"' in page.read_text("utf-8") for language in ("ar", "fr"))

    def explain_missing_files_in_a_dialog(self) -> None:
        assert self._dismiss_dialog(Path(shutil.copy(self.top / START, self.documents))) == _NOT_EXTRACTED
        program = self.top / PROGRAM
        for part in ("lib/tutor/paths.py", next(program.glob("python*.zip")).name, "pythonw.exe"):
            (program / part).unlink()
            assert self._dismiss_dialog(self.top / START) == _BROKEN, part
        (report,) = self.wine.drive.glob(f"users/**/{REPORT}")
        assert "ImportError" in report.read_text("utf-8")

    def _double_click(self, name: str) -> tuple[subprocess.Popen[bytes], str]:
        """Gives the launcher, and the page that the browser is sent to."""
        before = len(self.wine.opened())
        launcher = self.wine.double_click(self.top / name, "--port", str(self.port))
        address = urlsplit(wait_for("the browser", lambda: self.wine.opened()[before:])[0])
        assert address.netloc == f"127.0.0.1:{self.port}", address
        return launcher, address.path

    def _dismiss_dialog(self, file: Path) -> int:
        launcher = self.wine.double_click(file)
        dialog = wait_for("a dialog", self.wine.windows)[0]

        def is_dismissed() -> bool:
            self.wine.press_enter(dialog)
            return launcher.poll() is not None

        wait_for("the dialog to close", is_dismissed)
        return launcher.returncode

    def _tutor(self, *arguments: str | Path) -> str:
        return self.wine.run(self.top / PROGRAM / "python.exe", "-m", "tutor", *arguments)

    def _answer(self, step: str, *moves: str) -> str:
        return str(self.learner.ask(f"/api/v1/lessons/{step}/attempts", {"answer": moves})["outcome"])

    def _workers(self) -> int:
        return sum("--multiprocessing-fork" in command for command in self.wine.pythons())

    def _files(self) -> dict[Path, int]:
        return {file: file.stat().st_mtime_ns for file in self.top.rglob("*")}


def main() -> None:
    require(TOOLS)
    with TemporaryDirectory() as folder, new_wine(Path(folder)) as wine:
        trial = Trial(wine)
        steps = [name for name in vars(Trial) if not name.startswith("_")]
        for name in steps:
            print(f"{name.replace('_', ' '):40}", end="", flush=True)
            started = time.perf_counter()
            getattr(trial, name)()
            print(f"{time.perf_counter() - started:5.1f} s")
    print(f"{len(steps)} passed, 0 failed")


if __name__ == "__main__":
    main()
