"""What a site needs in the open: proxies, logs, caches and bounds on guests."""

import gzip
import json
import re
from dataclasses import replace

import pytest
from flask import request

from tests.support import Group, attempt, post_form, stored
from tutor.services.accounts.teachers import Accounts
from tutor.web import create_app

STEP = "/lessons/every-kind/either-rook-mates"
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1, 192.0.2.2"}


@pytest.mark.parametrize(("proxies", "address"), [(0, "127.0.0.1"), (1, "192.0.2.2"), (2, "192.0.2.1")])
def test_only_the_declared_proxies_are_believed(site, proxies, address):
    with create_app(replace(site, proxies=proxies)).test_client() as client:
        cookie = client.get("/", headers=FORWARDED).headers["Set-Cookie"]
        assert ("Secure" in cookie, request.remote_addr) == (bool(proxies), address)


def test_a_failure_is_logged_without_names_pins_or_tokens(teacher, client, monkeypatch, caplog):
    card = Group(teacher, "سلمى").cards[0]

    def fail(*arguments):
        raise ValueError(arguments[1:])

    monkeypatch.setattr("tutor.web.views.accounts.learners.pupil_by_pin", fail)
    monkeypatch.setattr(Accounts, "check_invitation", fail)
    assert (
        post_form(client, "/join", code=card["code"], name=card["name"], pin=card["pin"]).status_code == 500
    )
    assert client.get(f"/teach/join/{card['token']}").status_code == 500
    logged = "".join(caplog.messages)
    assert (logged.count("ValueError on"), [record.exc_info for record in caplog.records]) == (2, [None] * 2)
    assert [value for value in card.values() if re.search(rf"(?<![\w/]){re.escape(value)}\b", logged)] == []


def test_a_kept_page_holds_nothing_of_the_reader_who_caused_it(app, teacher, client):
    group = Group(teacher, "سلمى")
    pupil = group.sign_in(0)
    attempt(pupil, "either-rook-mates", "e1e8")
    (common, own), (again, guests) = (each.get(STEP).text.split('<span id="own"') for each in (pupil, client))
    assert (
        common
        == again
        == create_app(app.extensions["site"]).test_client().get(STEP).text.partition('<span id="own"')[0]
    )
    assert re.match(rf' hidden data-pupil="{group.ids[0]}" data-done="\d+" data-pulse', own)
    assert guests.startswith(' hidden data-pupil="" data-done="">')
    for name, value in (("lang", "fr"), ("theme", "dark"), ("digits", "arabic"), ("notation", "en")):
        other = app.test_client()
        other.set_cookie(name, value)
        assert not other.get(STEP).text.startswith(common)


@pytest.mark.parametrize("path", [STEP, "/", "/static/any/site.css", "/static/any/learn/step-page.bundle.js"])
def test_a_compressed_response_says_the_same(client, path):
    packed, plain = (client.get(path, headers={"Accept-Encoding": each}) for each in ("gzip", "identity"))
    assert gzip.decompress(packed.data) == plain.data
    assert (packed.content_encoding, "Accept-Encoding" in packed.vary) == ("gzip", True)


def test_clients_without_cookies_cannot_fill_the_disk(site):
    stranger = create_app(replace(site, max_guests=5)).test_client(use_cookies=False)
    padded = ["e1f2", *["x" * 200] * 400]
    saved = [
        attempt(stranger, "either-rook-mates", *padded, key="k" * 128).get("saved", True) for _ in range(8)
    ]
    assert saved == [True] * 5 + [False] * 3
    assert len(json.dumps(stored(site.database.engine), ensure_ascii=False, default=str).encode()) < 5 * 5000


@pytest.mark.parametrize("odd", ["a%00b", "9" * 30, "2147483648", "x" * 300])
def test_an_id_that_no_column_could_hold_is_the_askers_fault(teacher, odd):
    group = Group(teacher, "سلمى")
    for path in (
        "/play/",
        "/teach/classes/",
        "/teach/lessons/",
        f"{group.url}/pupils/",
        f"{group.url}/lessons/",
    ):
        assert teacher.get(path + odd).status_code in (400, 404)
    assert post_form(teacher, "/teach/classes", name="a\0b", edition="ar", time_zone="UTC").status_code < 500
