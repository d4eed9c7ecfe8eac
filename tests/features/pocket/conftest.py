import os
import time

import pytest

from tests.features.pocket.support import json_in
from tests.support import run_tutor


@pytest.fixture(scope="session")
def whole_file(tmp_path_factory):
    """The course as `tutor pocket` exports it. The first worker that needs it makes it for all."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "pocket"
    try:
        folder.mkdir()
    except FileExistsError:
        while not (folder / "ended").exists():
            time.sleep(0.5)
        return folder / "course.html"
    try:
        code, _, complaints = run_tutor("pocket", folder / "course.html", timeout=400)
    finally:
        (folder / "ended").touch()
    assert (code, complaints) == (0, "")
    return folder / "course.html"


@pytest.fixture(scope="session")
def whole(whole_file):
    return json_in(whole_file.read_bytes())
