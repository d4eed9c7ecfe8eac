"""Running the programs that the build and the trial need."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path


def require(tools: Mapping[str, str]) -> None:
    """Ends the command if a tool is missing. Each comes with the way to get it."""
    missing = [f"{tool} is missing: {remedy}" for tool, remedy in tools.items() if not shutil.which(tool)]
    if missing:
        sys.exit("\n".join(missing))


def run(*command: str | Path) -> None:
    """Shows the program's output only if it fails, which ends the command."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}This failed: {' '.join(map(str, command))}")
