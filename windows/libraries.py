"""The DLLs that the program's binaries import. Wine has its own Visual C++ runtime, and hides a lack."""

import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

_IN_WINDOWS_10 = {
    *("advapi32", "bcrypt", "bcryptprimitives", "crypt32", "iphlpapi", "kernel32", "ntdll", "ole32"),
    *("oleaut32", "rpcrt4", "shell32", "user32", "userenv", "version", "ws2_32"),
}


def imports_of(binary: Path) -> list[str]:
    # Imported here, so that the tests need no pefile.
    import pefile

    with pefile.PE(binary, fast_load=True) as parsed:
        parsed.parse_data_directories([pefile.DIRECTORY_ENTRY["IMAGE_DIRECTORY_ENTRY_IMPORT"]])
        return [entry.dll.decode() for entry in getattr(parsed, "DIRECTORY_ENTRY_IMPORT", [])]


def add_libraries(
    program: Path, sources: Sequence[Path], imports: Callable[[Path], list[str]] = imports_of
) -> None:
    """Copies beside python.exe each DLL that is needed. One that is nowhere ends the build."""
    on_offer = {file.name.lower(): file for folder in sources for file in folder.glob("*.dll")}
    waiting = [file for file in program.rglob("*") if file.suffix in (".exe", ".dll", ".pyd")]
    present = {file.name.lower() for file in waiting}
    while waiting:
        binary = waiting.pop()
        for name in map(str.lower, imports(binary)):
            if name in present or name.startswith("api-ms-win-") or Path(name).stem in _IN_WINDOWS_10:
                continue
            if name not in on_offer:
                sys.exit(
                    f"{binary.name} needs {name}, which is neither in the zip nor known to be in Windows."
                )
            present.add(name)
            waiting.append(Path(shutil.copy(on_offer[name], program)))
