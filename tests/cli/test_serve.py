import json
import socket
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener
from zipfile import ZipFile

import pytest

from tests.support import LESSONS, ROOT, run_tutor, serving


def visitor():
    return build_opener(ProxyHandler({}), HTTPCookieProcessor())


def fetch(opener, url, body=None):
    with opener.open(Request(url, body, {"Content-Type": "application/json"}), timeout=30) as response:
        return response.read().decode()


def test_a_guests_work_survives_a_restart(tmp_path):
    guest, arguments = visitor(), ("--data", tmp_path / "new" / "folder", "--lessons", LESSONS)
    with serving(*arguments) as address:
        fetch(
            guest, f"{address}/api/v1/lessons/every-kind/steps/who-starts/attempts", b'{"answer": ["white"]}'
        )
    with serving(*arguments) as address:
        assert json.loads(fetch(guest, f"{address}/api/v1/progress")) == {"solved": ["every-kind/who-starts"]}
        with pytest.raises(HTTPError) as caught:
            fetch(guest, f"{address}/api/v1/judge", b" " * 10_000_000)
        with caught.value as response:
            assert json.load(response)["error"] == "too-large"


def test_a_lesson_that_takes_a_course_id_stops_the_start(tmp_path):
    (tmp_path / "mine.yaml").write_text(
        "format: 1\nid: rook\ntitle: a\nsteps: [{id: a, kind: explain, text: a}]"
    )
    code, _, errors = run_tutor("serve", "--data", tmp_path, "--lessons", tmp_path, "--lang", "en")
    assert (code, "mine.yaml:2: The id “rook” already belongs" in errors) == (1, True)


def test_a_port_in_use_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        code, _, errors = run_tutor("serve", "--data", tmp_path, "--port", taken.getsockname()[1])
    assert (code, errors.partition(":")[0]) == (1, "bad-address")


def test_a_wheel_serves_the_whole_site_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    # `python -m` puts the working folder first on the path, ahead of the checkout.
    where = [sys.executable, "-c", "from tutor import paths; print(paths.COURSE)"]
    assert str(tmp_path) in subprocess.check_output(where, cwd=tmp_path / "installed", text=True)
    with serving("--data", tmp_path / "data", cwd=tmp_path / "installed") as address:
        assert "تلميح" in fetch(visitor(), f"{address}/lessons/rook/first-star")
        assert "data-piece" in fetch(visitor(), f"{address}/static/any/site.css")
        assert "mountStep" in fetch(visitor(), f"{address}/static/any/learn/mount.js")
