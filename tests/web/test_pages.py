import re

import pytest

PAGES = [
    "/",
    "/lessons/rook",
    "/lessons/player/markup",
    "/glossary",
    "/glossary/rook",
    "/play",
    "/certificate",
    "/lessons/placement",
]


@pytest.mark.parametrize("url", PAGES)
def test_pages_are_arabic_private_and_under_a_strict_policy(client, url):
    response = client.get(url)
    assert '<html lang="ar" dir="rtl"' in response.text
    assert response.headers["Cache-Control"] == "no-store"
    policy = response.headers["Content-Security-Policy"]
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy
    assert not re.search(r'(src|href)="(https?:)?//', response.text)


@pytest.mark.parametrize(
    "url", ["/nowhere", "/lessons/<b>", "/lessons/rook/none", "/glossary/none", "/static/1/../../x"]
)
def test_a_missing_page_leads_home(client, url):
    response = client.get(url)
    assert (response.status_code, "<b>" in response.text) == (404, False)
    assert "العودة إلى الدروس" in response.text


def test_choices_are_remembered_and_unknown_ones_ignored(client):
    client.get("/?lang=fr&theme=dark")
    assert '<html lang="fr" dir="ltr" data-theme="dark"' in client.get("/?lang=xx&theme=<b>").text
    assert ">١٢<" in client.get("/lessons/board?lang=ar&digits=arabic").text


def test_the_cookie_is_secure_under_https(client):
    assert "Secure" in client.get("https://localhost/").headers["Set-Cookie"]
    assert "Secure" not in client.get("/").headers["Set-Cookie"]


def test_the_impossible_button_gives_nothing_away(client):
    steps = (
        "every-kind/wrong-colour",
        "every-kind/two-stars",
        "every-kind/win-the-queen",
        "player/went-and-came-back",
    )
    assert ['id="impossible"' in client.get(f"/lessons/{step}").text for step in steps] == [
        True,
        True,
        False,
        False,
    ]


def test_a_page_does_not_hold_its_answer(client):
    assert not re.search("e4d6|Nd6|♘d6", client.get("/lessons/every-kind/win-the-queen").text)


def test_assets_are_compressed_and_kept_for_good(client):
    url = re.search(r'href="([^"]+site\.css)"', client.get("/").text)[1]
    headers = client.get(url, headers={"Accept-Encoding": "gzip"}).headers
    assert (headers["Content-Encoding"], "immutable" in headers["Cache-Control"]) == ("gzip", True)


def test_the_history_of_an_exercise_does_not_say_whether_it_is_check_or_mate(client):
    assert ">1. Rd8</button>" in client.get("/lessons/back-rank-mate/is-it-over?notation=en").text


def test_moves_are_pictures_until_notation_is_taught(client):
    assert (
        'aria-label="قلعة بيضاء"></span>d8</button>' in client.get("/lessons/back-rank-mate/is-it-over").text
    )
    assert ">2. ♘f3</button>" in client.get("/lessons/reading-moves/pawns-and-numbers").text
