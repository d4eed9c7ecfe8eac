"""The scripts' own tests, which need no browser. Playwright brings the Node that runs them."""

import subprocess
from pathlib import Path

import playwright
import pytest

NODE = next((Path(playwright.__file__).parent / "driver").glob("node*"))


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.test.js")), ids=lambda file: file.name)
def test_script(file):
    done = subprocess.run([NODE, "--test", file], capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
