"""Goes into the zip, where the launchers run it in place of `python -m tutor`.

The command exits 1 when it has explained a failure in a page. But Python also exits 1 when one of its
own files is missing, or on any exception. Here the first becomes 0, so that the rest get a dialog.
"""

import os
import sys
from pathlib import Path

EXPLAINED = 1
CRASHED = 70
REPORT = "chess-tutor-error.txt"


def launch(arguments: list[str]) -> int:
    try:
        from tutor.cli import main

        code = main(arguments)
    except Exception:
        import traceback

        Path(os.environ["TEMP"], REPORT).write_text(traceback.format_exc(), "utf-8")
        return CRASHED
    return 0 if code == EXPLAINED else code


if __name__ == "__main__":
    sys.exit(launch(sys.argv[1:]))
