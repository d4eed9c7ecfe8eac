"""A Windows of the trial's own, with a screen that nobody sees and a browser that only notes addresses."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from windows.tools import run

TOOLS = {
    "wine": "apt-get install wine wine64",
    "x86_64-w64-mingw32-ld": "apt-get install binutils-mingw-w64-x86-64",
    "Xvfb": "apt-get install xvfb",
    "xdotool": "apt-get install xdotool",
}
PATIENCE_SECONDS = 120
_USER = "أستاذة سلمى"
Found = TypeVar("Found")


def wait_for(what: str, look: Callable[[], Found | None]) -> Found:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}.")
        time.sleep(0.05)
    return found


class Wine:
    def __init__(self, prefix: Path, display: str) -> None:
        self.drive = prefix / "drive_c"
        self.home = self.drive / "users" / _USER
        self.environment = {
            "USER": _USER,
            "PATH": os.environ["PATH"],
            "HOME": str(prefix.parent),
            "LANG": "C.UTF-8",
            "DISPLAY": display,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Or Wine offers to download .NET and a browser engine, and adds to the desktop's menus.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",
            "BROWSER": r"C:\browser.bat",
        }

    def set_up(self) -> None:
        self.run("winecfg", "-v", "win10")
        (self.drive / "browser.bat").write_text("@echo %*>>C:\\opened.txt\n", newline="\r\n")
        (self.drive / "opened.txt").touch()
        # Rust extensions need this DLL, which Wine 8 lacks.
        library, exports = self.drive / "windows/system32/bcryptprimitives.dll", self.drive / "exports.def"
        if not library.exists():
            exports.write_text(f"LIBRARY {library.name}\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
            run("x86_64-w64-mingw32-ld", "--dll", "--entry=0", "-o", library, exports)

    def path(self, file: Path) -> str:
        return "C:\\" + str(file.relative_to(self.drive)).replace("/", "\\")

    def run(self, *command: str | Path) -> str:
        """Python's streams must be pipes under Wine."""
        words = [self.path(each) if isinstance(each, Path) else each for each in command]
        done = subprocess.run(
            ["wine", *words], env=self.environment, input=b"", capture_output=True, timeout=PATIENCE_SECONDS
        )
        assert done.returncode == 0, (words, done.returncode, done.stderr.decode(errors="replace"))
        return done.stdout.decode(errors="replace")

    def double_click(self, file: Path, *arguments: str) -> subprocess.Popen[bytes]:
        command, nowhere = ["wine", self.path(file), *arguments], subprocess.DEVNULL
        return subprocess.Popen(command, env=self.environment, stdin=nowhere, stdout=nowhere, stderr=nowhere)

    def opened(self) -> list[str]:
        """The addresses that the browser has been given."""
        return [line.strip('" ') for line in (self.drive / "opened.txt").read_text().splitlines()]

    def pythons(self) -> list[str]:
        """The command lines of the Pythons that run here."""
        mark, found = f"WINEPREFIX={self.environment['WINEPREFIX']}\0".encode(), []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                command = (process / "cmdline").read_text(errors="replace").split("\0")
                is_python = command[0].endswith(("python.exe", "pythonw.exe"))
                if is_python and mark in (process / "environ").read_bytes():
                    found.append(" ".join(command))
        return found

    def windows(self) -> list[str]:
        return self._xdotool("search", "--onlyvisible", "--name", ".").split()

    def press_enter(self, window: str) -> None:
        self._xdotool("windowfocus", window, "key", "Return")

    def _xdotool(self, *arguments: str) -> str:
        command = ["xdotool", *arguments]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout


@contextmanager
def new_wine(folder: Path) -> Iterator[Wine]:
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        assert screen.stdout
        wine = Wine(folder / "prefix", f":{screen.stdout.readline().strip()}")
        try:
            wine.drive.parent.mkdir()
            # Left to start by itself, Wine's background would hold the first command's pipes open.
            for start in (["wineserver", "--persistent"], ["wine", "wineboot"]):
                nowhere = subprocess.DEVNULL
                subprocess.run(start, env=wine.environment, stdout=nowhere, stderr=nowhere, check=True)
            wine.set_up()
            yield wine
        finally:
            # This ends the programs of this prefix, and no others.
            subprocess.run(["wineserver", "--kill"], env=wine.environment)
            subprocess.run(["wineserver", "--wait"], env=wine.environment)
            screen.terminate()
