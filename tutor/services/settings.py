"""The operator's settings, from the environment. `docs/interface.md` lists them."""

import os
import re
from pathlib import Path

import platformdirs

from tutor.storage.database import Database
from tutor.text.reasons import InputError


def public_url_setting() -> str:
    url = os.environ.get("TUTOR_PUBLIC_URL", "").rstrip("/")
    if url and not re.fullmatch(r"https?://[^\s/?#]+", url):
        raise InputError("bad-setting.url", name="TUTOR_PUBLIC_URL")
    return url


def path_setting(name: str) -> Path | None:
    return Path(value) if (value := os.environ.get(name)) else None


def number_setting(name: str, default: int) -> int:
    if not re.fullmatch("[0-9]{1,18}", value := os.environ.get(name) or str(default)):
        raise InputError("bad-setting", name=name)
    return int(value)


def switch_setting(name: str) -> bool | None:
    if (value := os.environ.get(name, "").lower()) not in ("", "on", "off"):
        raise InputError("bad-setting.switch", name=name)
    return value == "on" if value else None


def data_folder(data: Path | None) -> Path:
    return data or path_setting("TUTOR_DATA") or platformdirs.user_data_path("arabic-chess-tutor", False)


def open_database(data: Path | None, *, must_exist: bool = False) -> Database:
    folder = data_folder(data)
    if url := os.environ.get("TUTOR_DATABASE_URL"):
        return Database(url, folder / "backups")
    file = folder / "tutor.sqlite3"
    try:
        if not file.exists():
            if must_exist:
                raise InputError("bad-data-folder.empty", folder=str(folder))
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
    except OSError as error:
        raise InputError("bad-data-folder", folder=str(folder), cause=error.strerror) from None
    return Database(file)
