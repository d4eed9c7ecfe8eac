"""`make windows`: build the zip."""

import re
import sys
import zipfile
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from windows.launchers import add_launchers, add_read_me
from windows.layout import PROGRAM, ROOT, ZIP
from windows.program import add_program
from windows.tools import require

_TOOLS = {
    "micromamba": "see https://mamba.readthedocs.io for how to install it",
    "makensis": "apt-get install nsis",
}
# Explorer stops at 259 characters, and the teacher's own folders need their share.
LONGEST_PATH = 120
_REFUSED = re.compile(r'[<>:"\\|?*]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)([./]|$)', re.IGNORECASE)


def main() -> None:
    require(_TOOLS)
    with TemporaryDirectory() as folder:
        work = Path(folder)
        top = work / "top"
        add_program(top / PROGRAM, work)
        add_launchers(top, work)
        add_read_me(top)
        _pack(top)


def unsafe_names(names: list[str]) -> list[str]:
    """Those that Windows may refuse or confuse, and those in the program that a code page could garble."""
    spellings = Counter(name.lower() for name in names)
    return [
        name
        for name in names
        if len(name) > LONGEST_PATH
        or _REFUSED.search(name)
        or spellings[name.lower()] > 1
        or ("/" in name and not name.isascii())
    ]


def _pack(top: Path) -> None:
    """With no folder around it all, since "Extract All" makes one."""
    files = {file.relative_to(top).as_posix(): file for file in sorted(top.rglob("*")) if file.is_file()}
    if unsafe := unsafe_names(list(files)):
        sys.exit("\n".join(["These names may not survive Windows:", *unsafe]))
    ZIP.parent.mkdir(exist_ok=True)
    with zipfile.ZipFile(ZIP, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for name, file in files.items():
            archive.write(file, name)
    unpacked = sum(file.stat().st_size for file in files.values())
    print(
        f"{ZIP.relative_to(ROOT)}: {ZIP.stat().st_size / 1e6:.1f} MB, and {unpacked / 1e6:.1f} MB unpacked. "
        f"{len(files)} files. The longest path has {max(map(len, files))} characters."
    )


if __name__ == "__main__":
    main()
