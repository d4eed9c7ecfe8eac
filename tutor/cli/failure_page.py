"""Telling a teacher why the site did not start, when there is no site to tell them."""

import sys
import tempfile
import webbrowser
from pathlib import Path

from tutor import paths
from tutor.text.reasons import Reason
from tutor.wording.speaker import speaker_for

# What is said instead to someone who has double-clicked, and can give no option.
_WITHOUT_A_TERMINAL = {
    "bad-data-folder": "launcher.folder",
    "bad-database": "launcher.database",
    "bad-address": "launcher.address",
}


def show_failure(reason: Reason, folder: Path, details: str = "") -> None:
    from jinja2 import Environment, FileSystemLoader

    if reason.code in _WITHOUT_A_TERMINAL:
        reason = Reason(_WITHOUT_A_TERMINAL[reason.code], **reason.details)
    template = Environment(loader=FileSystemLoader(paths.TEMPLATES), autoescape=True).get_template(
        "hosting/failure.html"
    )
    page = template.render(
        speakers=[speaker_for("ar"), speaker_for("fr")], reason=reason, folder=folder, details=details
    )
    with tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", prefix="chess-tutor-", suffix=".html", delete=False
    ) as file:
        file.write(page)
    # Windows opens a path as it is, and may misread the escapes of an Arabic name in a URL.
    webbrowser.open(file.name if sys.platform == "win32" else Path(file.name).as_uri())
