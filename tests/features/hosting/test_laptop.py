"""The room's switch and the launcher, with real sockets. Other loopback addresses stand for networks."""

import json
import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect

from tests.browser.learner import WIDE, Learner
from tests.support import PASSWORD, TEACHER, post_form
from tutor.cli import laptop, network
from tutor.services.hosting.own_server import Network

WIFI, HOTSPOT = Network("Wi-Fi", "127.0.0.2", "wireless"), Network("Hotspot", "127.0.0.3", "hotspot")
on_sqlite = pytest.mark.parametrize("dialect", ["sqlite"])


def test_windows_adapters_are_ranked_for_a_classroom(monkeypatch):
    found = {
        "TAP-Windows Adapter V9": "10.8.0.6",
        "Realtek PCIe GbE Family Controller": "169.254.10.2",
        "Microsoft Wi-Fi Direct Virtual Adapter": "169.254.77.1",
        "Bluetooth Device (Personal Area Network)": "169.254.5.5",
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "Intel(R) Wireless-AC 9560": "192.168.1.5",
        "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1",
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.local_addresses()[:2] == ["192.168.137.1", "192.168.1.5"]


def status_at(host, port):
    with closing(HTTPConnection(host, port, timeout=30)) as connection:
        try:
            connection.request("GET", "/healthz")
        except ConnectionRefusedError:
            return None
        return connection.getresponse().status


@pytest.fixture
def present(monkeypatch):
    found = [WIFI]
    monkeypatch.setattr(laptop, "networks", lambda: list(found))
    return found


@contextmanager
def laptop_of(app, folder, host="127.0.0.1"):
    server = laptop.Laptop(app, host, 0, folder)
    (thread := threading.Thread(target=server._main.run)).start()
    try:
        yield server
    finally:
        server._listen_on(None)
        server._main.stop()
        thread.join()


@on_sqlite
def test_the_switch_opens_one_network_follows_it_and_is_remembered(app, teacher, tmp_path, present):
    def reached():
        return [each for each in (WIFI, HOTSPOT) if status_at(each.address, server.port)]

    with laptop_of(app, tmp_path) as server:
        assert reached() == []
        post_form(teacher, "/teach/site/room", open="on")
        assert reached() == [WIFI]
        assert app.extensions["site"].public_url == f"http://127.0.0.2:{server.port}"
        present.insert(0, HOTSPOT)
        assert 'id="networks"' in teacher.get("/teach/site").text
        assert reached() == [HOTSPOT]
        post_form(teacher, "/teach/site/room", open="on", network=WIFI.name)
        assert reached() == [WIFI]
        present.remove(WIFI)
        assert "Waiting for a network" in teacher.get("/teach/site?lang=en").text
        assert reached() == []
    present.append(WIFI)
    with laptop_of(app, tmp_path) as server:
        assert reached() == [WIFI]
        post_form(teacher, "/teach/site/room", open="off")
        assert (reached(), app.extensions["site"].public_url, status_at("127.0.0.1", server.port)) == (
            [],
            "",
            200,
        )


@on_sqlite
def test_phones_are_counted_and_a_closed_room_asks_them_to_try_again(app, teacher, tmp_path, present):
    def visit(address):
        return app.test_client().get("/api/v1/progress", environ_base={"REMOTE_ADDR": address}).status_code

    with laptop_of(app, tmp_path) as server:
        server.switch_room(is_open=True, network="")
        assert 'id="help"' in teacher.get("/teach/site/state").text
        assert [visit(each) for each in ("192.168.1.7", "192.168.1.7", "192.168.1.8")] == [200] * 3
        present.insert(0, HOTSPOT)
        page = teacher.get("/teach/site/state?lang=en").text
        assert ("arrived: 2" in page, 'id="help"' in page, server.room().network) == (True, False, WIFI)
        server.switch_room(is_open=False, network="")
        assert visit("192.168.1.7") == 503


@on_sqlite
def test_an_address_that_is_taken_is_explained(app, teacher, tmp_path, present):
    with laptop_of(app, tmp_path) as server, socket.create_server((WIFI.address, server.port)):
        post_form(teacher, "/teach/site/room", open="on")
        assert "Choose another network" in teacher.get("/teach/site?lang=en").text


class Desktop:
    """Runs the launcher with a browser that only notes what it is asked to open."""

    def __init__(self, folder):
        self.data, self.opened, self.seen = folder / "بياناتي", folder / "opened.txt", 0
        self.opened.touch()
        (browser := folder / "browser").write_text(f'#!/bin/sh\necho "$1" >> {self.opened}\n')
        browser.chmod(0o700)
        self.environment = {**os.environ, "BROWSER": str(browser), "TMPDIR": str(folder)}
        self.processes = []

    def double_click(self, *options, port=0):
        command = [sys.executable, "-m", "tutor", "start", "--data", self.data, "--port", str(port), *options]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self.processes.append(subprocess.Popen(command, env=self.environment, **quiet))
        return self.processes[-1]

    def next_address(self):
        for _ in range(1200):
            if lines := self.opened.read_text().splitlines()[self.seen :]:
                self.seen += 1
                return lines[0]
            time.sleep(0.1)
        pytest.fail("no browser was opened")


@pytest.fixture
def desktop(tmp_path):
    yield (desktop := Desktop(tmp_path))
    for process in desktop.processes:
        process.terminate()
        process.wait()


def test_from_the_first_double_click_to_stopping(desktop, browser):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        busy = taken.getsockname()[1]
        twice = [desktop.double_click(port=busy), desktop.double_click(port=busy)]
        first, second = desktop.next_address(), desktop.next_address()
    assert urlsplit(first).port == urlsplit(second).port != busy
    with browser.new_context(viewport=WIDE) as context:
        teacher = Learner(context)
        page = teacher.page
        page.goto(first)
        for name, value in {"name": TEACHER, "password": PASSWORD, "again": PASSWORD}.items():
            page.fill(f"[name={name}]", value)
        page.press("[name=again]", "Enter")
        expect(page.locator("#site")).to_be_visible()
        context.clear_cookies()
        assert desktop.double_click("--forgot-password").wait() == 0
        page.goto(desktop.next_address())
        for name in ("password", "again"):
            page.fill(f"[name={name}]", "another password")
        page.press("[name=again]", "Enter")
        page.click("#site")
        assert teacher.violations() == []
        with page.expect_download() as download:
            page.click("#backup")
        page.click("#restore")
        page.set_input_files("[name=file]", download.value.path())
        page.click("main .primary")
        expect(page.locator("#preview")).to_contain_text(TEACHER)
        page.dblclick("main .primary")
        page.click("#restored")
        page.click("#site")
        page.click("#stop summary")
        page.click("#stop button")
        expect(page.locator(".stopped h1")).to_be_visible()
        assert teacher.errors == []
    assert [process.wait(60) for process in twice] == [0, 0]
    assert not (desktop.data / "running.json").exists()
    assert len(list(desktop.data.glob("backups/daily-*"))) == 1


def test_a_failure_is_shown_in_arabic_and_french_after_a_crashs_note(desktop):
    desktop.data.mkdir()
    (desktop.data / "tutor.sqlite3").write_bytes(b"not a database" * 100)
    with socket.create_server(("127.0.0.1", 0)) as gone:
        (desktop.data / "running.json").write_text(
            json.dumps({"port": gone.getsockname()[1], "instance": "x"})
        )
    assert desktop.double_click().wait(120) == 1
    page = Path(url2pathname(urlsplit(desktop.next_address()).path)).read_text("utf-8")
    assert all(words in page for words in ("لم يُمسح شيء", "Rien n’a été effacé", "بياناتي"))
