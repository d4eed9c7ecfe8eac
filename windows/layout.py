"""What the zip and its parts are called."""

import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
VERSION: str = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
ZIP = ROOT / "dist" / f"chess-tutor-{VERSION}-windows.zip"

# Nothing depends on these three names, so an archiver that garbles them breaks nothing.
START = "ابدأ - Démarrer.exe"
FORGOT = "نسيت كلمة المرور - Mot de passe oublié.exe"
READ_ME = "اقرأني - Lisez-moi.txt"
PROGRAM = "program"
