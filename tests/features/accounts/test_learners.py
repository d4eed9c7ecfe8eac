"""Pupils signing in, sharing a device, and bringing their work along."""

import re

import pytest

from tests.support import Group, attempt, cookie, post_form, rows
from tutor.storage.tables import carry_codes, learners, pupils, seats
from tutor.text.folding import arabic_indic_digits


@pytest.fixture
def group(teacher):
    return Group(teacher, "عبد الله", "سلمى", "سلمى", "هدى", edition="ar_MA")


def by_pin(client, card, **changes):
    return post_form(
        client, "/join", **{key: card[key] for key in ("code", "name", "pin")} | changes
    ).status_code


def solve(client, **fields):
    return attempt(client, "king-and-rook", "Nf6", lesson="fork", **fields)


def solved(client):
    return len(client.get("/api/v1/progress").json["solved"])


def test_a_child_may_type_loosely_and_gets_the_classs_edition(group, client, site):
    card = group.cards[0]
    client.get("/?lang=fr")
    assert (
        by_pin(client, card, name=" عبداللّه", pin=arabic_indic_digits(card["pin"]), code=f" {card['code']} ")
        == 302
    )
    page = client.get("/").text
    assert ('lang="ar-MA" dir="rtl" data-theme' in page, "عبد الله" in page) == (True, True)
    assert card["token"] not in str(rows(site, pupils))


def test_namesakes_are_told_apart_by_their_pins(group, app):
    first, second = app.test_client(), app.test_client()
    assert (by_pin(first, group.cards[1]), by_pin(second, group.cards[2])) == (302, 302)
    solve(first)
    assert (solved(first), solved(second)) == (1, 0)
    assert "سلمى (2)" in group.page("/pupils")


def test_wrong_pins_slow_one_pupil_and_the_teacher_can_unlock(wait, teacher, app):
    group = Group(teacher, *(f"تلميذ {letter}" for letter in "ابتثجحخدذرزسشصضطظعغفقكلمنهويxy"))
    unlucky, *others = group.cards
    wrong = f"{(int(unlucky['pin']) + 1) % 10000:04}"
    assert [by_pin(app.test_client(), unlucky, pin=wrong) for _ in range(6)] == [400] * 5 + [429]
    assert by_pin(app.test_client(), unlucky) == 429
    assert [by_pin(app.test_client(), card) for card in others] == [302] * 29
    assert group.page("/pupils").count('name="unlock"') == 1
    group.post(f"/pupils/{group.ids[0]}", unlock="")
    assert by_pin(app.test_client(), unlucky) == 302


def test_a_new_card_revokes_the_old_one_and_keeps_the_work(group, client):
    old, device = group.cards[0], group.sign_in(0)
    solve(device)
    group.post(f"/pupils/{group.ids[0]}", card="")
    assert (by_pin(client, old), post_form(client, "/join", token=old["token"]).status_code) == (400, 400)
    assert (solved(device), solved(group.sign_in(0))) == (0, 1)


@pytest.mark.parametrize("is_theirs", [True, False])
def test_a_guests_work_comes_along_only_when_claimed(group, client, site, is_theirs):
    solve(group.sign_in(0), key="same")
    attempt(client, "the-little-pawn", "e5", lesson="fork", key="same")
    group.sign_in(0, client)
    assert (client.get("/join/claim").status_code, solved(client)) == (200, 1)
    if is_theirs:
        post_form(client, "/join/claim")
    assert (solved(client), len(rows(site, learners))) == ((2, 4) if is_theirs else (1, 5))
    post_form(client, "/join/out")
    assert solved(client) == (not is_theirs)


def test_a_cookie_known_before_the_sign_in_is_not_signed_in(group, client, app):
    client.get("/")
    onlooker = app.test_client()
    onlooker.set_cookie("guest", cookie(client, "guest").value)
    solve(group.sign_in(0, client))
    assert solved(onlooker) == 0


def test_pupils_who_share_a_device_are_each_credited_with_their_own_steps(group):
    first, second, third, _ = group.ids
    tablet = group.sign_in(2, group.sign_in(1, group.sign_in(0), sharing=""), sharing="")
    assert post_form(tablet, "/join", token=group.cards[3]["token"], sharing="").status_code == 400
    assert (
        f'name="pupil" value="{first}"'
        in tablet.get("/lessons/fork/king-and-rook").text.partition('id="pass"')[2]
    )
    assert post_form(tablet, "/join/turn", pupil=first, onward="//elsewhere.example").location == "/"
    solve(tablet)
    attempt(tablet, "the-little-pawn", "e5", lesson="fork", pupil=second)
    assert [solved(group.sign_in(index)) for index in range(3)] == [1, 1, 0]
    group.sign_in(3, tablet)
    assert solve(tablet, pupil=third)["error"] == "signed-out"


def test_signing_out_leaves_nothing_behind(group, site):
    tablet = group.sign_in(1, group.sign_in(0), sharing="")
    solve(tablet)
    post_form(tablet, "/join/out")
    assert (rows(site, seats), solved(tablet), tablet.get_cookie("lang")) == ([], 0, None)
    assert "سلمى" not in tablet.get("/").text


@pytest.mark.parametrize(
    ("path", "fields", "status"), [("/sign-out", {}, 302), ("/settings", {"archived": "yes"}, 400)]
)
def test_the_teacher_signs_the_class_out_or_archives_it(group, client, path, fields, status):
    device = group.sign_in(0)
    group.post(path, **fields)
    assert device.post("/join/pulse", json={}).json == {"url": "/join?out=1"}
    assert (device.get_cookie("lang"), by_pin(client, group.cards[0])) == (None, status)


def test_a_code_carries_progress_to_another_device(group, app, client, site):
    def new_code(device):
        return re.search(r'id="code" dir="ltr">([\d ]+)<', post_form(device, "/join/code").text)

    assert new_code(client) is None
    solve(client)
    old, code, phone = new_code(client)[1], new_code(client)[1], app.test_client()
    assert code.replace(" ", "") not in str(rows(site, carry_codes))
    assert [post_form(phone, "/join/code", code=each).status_code for each in (old, code)] == [400, 302]
    attempt(phone, "the-little-pawn", "e5", lesson="fork")
    assert (solved(client), solved(phone)) == (2, 2)
    assert new_code(group.sign_in(0)) is None


def test_the_printed_cards_hold_what_signs_each_pupil_in(group):
    pattern = r'data-link="[^#]*#(?P<token>[^"]+)".*?<bdi>(?P<name>.*?)</bdi>'
    pattern += r'.*?"code">(?P<code>\d+).*?"pin">(?P<pin>\d+)'
    printed = re.finditer(pattern, group.page("/cards"), re.DOTALL)
    assert [card.groupdict() for card in printed] == group.cards
