"""What a teacher sees: two launchers and a read-me."""

from pathlib import Path

from tutor.wording import windows as sentences
from tutor.wording.catalog import translations
from windows.layout import FORGOT, HERE, PROGRAM, READ_ME, ROOT, START, VERSION
from windows.tools import run

_COMMANDS = {START: "start", FORGOT: "start --forgot-password"}
_PICTURE = ROOT / "tutor/web/static/pocket/icon-512.png"
_ICON_SIZES = (16, 24, 32, 48, 256)
# Each language with the mark of its direction, which keeps a full stop at the right end of its line.
_MARKS = {"ar": "\u200f", "fr": "\u200e"}
_TITLE = "Chess Tutor"


def add_launchers(top: Path, work: Path) -> None:
    # Imported here, so that the tests need no Pillow.
    from PIL import Image

    icon = work / "icon.ico"
    Image.open(_PICTURE).convert("RGBA").save(icon, sizes=[(size, size) for size in _ICON_SIZES])
    for name, command in _COMMANDS.items():
        defined = {
            "TITLE": " - ".join(translations(language).gettext(_TITLE) for language in _MARKS),
            "ICON": str(icon),
            "OUT": str(work / "launcher.exe"),
            "VERSION": VERSION,
            "PROGRAM": PROGRAM,
            "COMMAND": command,
            "NOT_EXTRACTED": dialog(sentences.NOT_EXTRACTED),
            "BROKEN": dialog(sentences.BROKEN),
        }
        head = "".join(f"!define {key} {nsis_string(value)}\n" for key, value in defined.items())
        script = work / "launcher.nsi"
        script.write_text(head + (HERE / "launcher.nsi").read_text("utf-8"), "utf-8-sig")
        run("makensis", "-WX", script)
        (work / "launcher.exe").rename(top / name)


def add_read_me(top: Path) -> None:
    """With the byte order mark and the line ends that an old Notepad needs."""
    (top / READ_ME).write_text(read_me(), "utf-8-sig", newline="\r\n")


def read_me() -> str:
    blocks = [
        "\n".join(_line(each, language) for each in (_TITLE, *sentences.READ_ME)) for language in _MARKS
    ]
    return "\n\n".join(blocks) + "\n"


def dialog(message: str) -> str:
    return "\n\n".join(_line(message, language) for language in _MARKS)


def nsis_string(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\n") + '"'


def _line(message: str, language: str) -> str:
    """It calls a launcher by the half of its name that is in this language."""
    half = list(_MARKS).index(language)
    names = {key: Path(file).stem.split(" - ")[half] for key, file in (("start", START), ("forgot", FORGOT))}
    mark = _MARKS[language]
    return f"{mark}{translations(language).gettext(message) % names}{mark}"
