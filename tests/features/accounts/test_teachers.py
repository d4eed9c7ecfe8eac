import re
from contextlib import closing, suppress

import pytest

from tests.support import (
    PASSWORD,
    TEACHER,
    Group,
    attempt,
    cookie,
    own_lesson,
    post_form,
    rows,
    teacher_client,
)
from tutor.services.accounts.teachers import Accounts
from tutor.services.accounts.throttles import Throttle, guessing
from tutor.services.site import Site
from tutor.storage.tables import invitations, teacher_sign_ins, teachers, throttles
from tutor.text.reasons import InputError
from tutor.web import create_app


def join(client, token, name="سامي", password=PASSWORD, again=None):
    return post_form(client, f"/teach/join/{token}", name=name, password=password, again=again or password)


def sign_in(client, password=PASSWORD, name=TEACHER, address="127.0.0.1"):
    client.environ_base["REMOTE_ADDR"] = address
    return post_form(client, "/teach/sign-in", name=name, password=password).status_code


def is_signed_in(client):
    return client.get("/teach").status_code == 200


def test_the_first_link_works_once_and_only_while_there_is_no_teacher(app, client, site):
    accounts = Accounts(site.database)
    first, second = accounts.invite_first(), accounts.invite_first()
    assert first not in str(rows(site, invitations))
    assert (join(client, first).status_code, is_signed_in(client)) == (302, True)
    assert [join(app.test_client(), token, "آخر").status_code for token in (first, second)] == [404, 404]
    assert accounts.invite_first() is None
    assert rows(site, teachers)[0].password_hash.startswith("scrypt:")
    assert cookie(client, "teacher").value not in str(rows(site, teacher_sign_ins))


@pytest.mark.parametrize(
    "fields",
    [
        {"name": "الاستاذه  هدى"},
        {"name": " \u200f"},
        {"name": "x" * 81},
        {"password": "short"},
        {"again": "another password"},
    ],
)
def test_a_refused_form_leaves_the_invitation_good(teacher, client, fields):
    token = re.search(r'id="link" href="[^"]*/join/([^"]+)"', post_form(teacher, "/teach/invitations").text)[
        1
    ]
    refused = join(client, token, **fields)
    assert (refused.status_code, 'role="alert"' in refused.text) == (400, True)
    assert join(client, token).status_code == 302


def test_invitations_and_sign_ins_expire(wait, teacher, client):
    link = re.search(r'id="link" href="([^"]+)"', post_form(teacher, "/teach/invitations").text)[1]
    wait(days=8)
    assert (client.get(link).status_code, is_signed_in(teacher)) == (404, True)
    wait(days=23)
    assert not is_signed_in(teacher)


def test_a_name_and_a_passwords_digits_may_be_typed_either_way(site, client):
    Accounts(site.database).add_or_reset("Hélène", "secret ١٢٣٤")
    assert sign_in(client, "secret 1234", " helene") == 302
    kept = cookie(client, "teacher")
    assert (kept.http_only, kept.same_site, kept.expires) == (True, "Lax", None)


def test_guessing_slows_that_device_and_not_the_teacher(wait, teacher, app):
    pupil, laptop = app.test_client(), app.test_client()
    assert [sign_in(pupil, "wrong", address="10.0.0.9") for _ in range(6)] == [400] * 5 + [429]
    assert sign_in(pupil, address="10.0.0.9") == 429
    assert sign_in(laptop) == 302
    wait(seconds=31)
    assert [sign_in(pupil, "wrong", address="10.0.0.9") for _ in range(2)] == [400, 429]
    wait(seconds=31)
    assert sign_in(pupil, address="10.0.0.9") == 429
    wait(seconds=31)
    assert sign_in(pupil, address="10.0.0.9") == 302


def test_an_unknown_name_is_answered_like_a_wrong_password(teacher, client):
    assert [sign_in(client, name="nobody\0") for _ in range(6)] == [400] * 5 + [429]


def test_changing_the_password_ends_the_other_sign_ins(teacher, client):
    sign_in(client)
    new = {"password": "a new password", "again": "a new password"}
    assert post_form(teacher, "/teach/account", old="wrong", **new).status_code == 400
    assert is_signed_in(client)
    post_form(teacher, "/teach/account", old=PASSWORD, **new)
    assert (is_signed_in(teacher), is_signed_in(client)) == (True, False)
    assert (sign_in(client), sign_in(client, "a new password")) == (400, 302)


def test_a_reset_unlocks_and_signs_out(teacher, client, site):
    for _ in range(5):
        sign_in(client, "wrong")
    assert not Accounts(site.database).add_or_reset(TEACHER, "a new password")
    assert (is_signed_in(teacher), sign_in(client, "a new password")) == (False, 302)


def test_signing_out_ends_the_token_itself(teacher):
    token = cookie(teacher, "teacher").value
    post_form(teacher, "/teach/sign-out")
    teacher.set_cookie("teacher", token)
    assert not is_signed_in(teacher)


def test_a_form_needs_its_token(teacher):
    assert teacher.post("/teach/lessons").status_code == 400
    assert teacher.post("/teach/lessons", data={"csrf_token": "x"}).status_code == 400


def test_a_password_page_warns_where_it_can_be_overheard(client):
    bases = ("http://localhost", "http://192.168.1.5:8000", "https://chess.example.org")
    assert ["overhear" in client.get("/teach/sign-in?lang=en", base_url=base).text for base in bases] == [
        False,
        True,
        False,
    ]


def test_one_typo_a_day_never_locks_a_school_out(site, wait):
    throttle = Throttle("any teacher", "school", free=30, forgives=False)
    for _ in range(60):
        with suppress(KeyError), guessing(site.database, throttle):
            raise KeyError
        for _ in range(2):
            with guessing(site.database, throttle):
                wait(hours=12)
    assert [row.failures for row in rows(site, throttles)] in ([0], [1])


def test_right_guesses_do_not_wipe_an_addresss_count(site, wait):
    throttle = Throttle("any teacher", "school", free=30, forgives=False)
    for _ in range(10):
        with suppress(KeyError), guessing(site.database, throttle):
            raise KeyError
    wait(hours=1)
    for _ in range(10):
        with guessing(site.database, throttle):
            pass
    assert [row.failures for row in rows(site, throttles)] == [10]


def test_a_clock_set_back_does_not_lengthen_the_wait(site, wait):
    for _ in range(5):
        with suppress(KeyError), guessing(site.database, Throttle("pin")):
            raise KeyError
    wait(hours=-5)
    with pytest.raises(InputError) as caught, guessing(site.database, Throttle("pin")):
        pass
    assert caught.value.reason.details == {"count": 1}
    wait(minutes=1)
    with guessing(site.database, Throttle("pin")):
        pass


def test_a_removed_teachers_lessons_and_classes_pass_to_a_colleague(site, app, teacher):
    heir, accounts = teacher_client(app, "Karim"), Accounts(site.database)
    lesson, group = own_lesson(teacher), Group(teacher, "سلمى")
    for named in (None, TEACHER, "nobody"):
        with pytest.raises(InputError, match=r"needs-heir|not-found"):
            accounts.remove(TEACHER, named)
    accounts.remove(TEACHER, "karim")
    assert teacher.get("/teach").location == "/teach/sign-in"
    assert [heir.get(url).status_code for url in (group.url, f"/teach/lessons/{lesson}")] == [200, 200]


def test_another_site_on_the_same_host_leaves_this_ones_cookies_alone(site, app, client, tmp_path):
    Accounts(site.database).add_or_reset(TEACHER, PASSWORD)
    post_form(client, "/teach/sign-in", name=TEACHER, password=PASSWORD)
    attempt(client, "either-rook-mates", "Re8")
    with closing(Site.open(tmp_path / "other")) as other:
        Accounts(other.database).add_or_reset(TEACHER, PASSWORD)
        client.application = create_app(other)
        client.get("/")
        post_form(client, "/teach/sign-in", name=TEACHER, password=PASSWORD)
        post_form(client, "/teach/sign-out")
    client.application = app
    assert (client.get("/teach").status_code, len(client.get("/api/v1/progress").json["solved"])) == (200, 1)


def test_signing_out_also_ends_a_sign_in_from_an_earlier_release(teacher):
    kept = cookie(teacher, "teacher")
    teacher.delete_cookie(kept.key)
    teacher.set_cookie("teacher", kept.value)
    assert teacher.get("/teach").status_code == 200
    post_form(teacher, "/teach/sign-in", name=TEACHER, password=PASSWORD)
    post_form(teacher, "/teach/sign-out")
    assert teacher.get("/teach").location == "/teach/sign-in"
