"""Vowels and the feminine: how they are chosen, whom they follow, and where they show."""

import re
import unicodedata
from html import unescape

import pytest

from tests.support import MATE_STEP, Group, attempt, fault_codes, hint, make_step, own_lesson, post_form
from tests.wording.vowelling import faults_in

FIRST = "/lessons/first-rook/up"
PLAIN, GIRL = "حرّك القلعة إلى النجمة.", "حرّكي القلعة إلى النجمة."
VOWELLED, VOWELLED_GIRL = (
    unicodedata.normalize("NFC", f"{verb} الْقَلْعَةَ إِلَى النَّجْمَةِ.") for verb in ("حَرِّكِ", "حَرِّكِي")
)
# The names of the editions and a term's other names are as a dictionary has them. A date is Babel's.
NOT_OURS = re.compile(
    r'<script.*?</script>|<p class="switch switch-lang">.*?</p>|<h2 id="term-.*?</h2>|<dd>.*?</dd>'
    r'|<a [^>]*vowels=off.*?</a>|<section class="days.*?</section>',
    re.DOTALL,
)


def prompt(client, url=FIRST):
    return re.sub(
        "<.*?>", "", re.search('id="prompt".*?>(.*?)</div>', client.get(url).text, re.DOTALL)[1]
    ).strip()


def unmarked_words(client, url):
    return faults_in(unescape(NOT_OURS.sub(" ", client.get(url, follow_redirects=True).text)))


def test_a_guests_choices_are_remembered_one_by_one(client):
    assert prompt(client) == PLAIN
    assert (prompt(client, f"{FIRST}?you=f"), prompt(client)) == (GIRL, GIRL)
    assert (prompt(client, f"{FIRST}?vowels=on"), prompt(client)) == (VOWELLED_GIRL, VOWELLED_GIRL)
    assert prompt(client, f"{FIRST}?you=m&vowels=maybe") == VOWELLED


@pytest.mark.parametrize("vowels", ["on", True])
def test_the_api_takes_both_for_one_request(client, vowels):
    reply = attempt(client, "up", "d2d6", lesson="first-rook", vowels=vowels, you="f")
    assert reply["message"].startswith("أَحْسَنْتِ!")
    assert hint(client, "up", lesson="first-rook")["message"].startswith("اضغط على")
    judged = client.post(
        "/api/v1/judge", json={"fen": "8/8/8/8/8/8/8/R7 w", "move": "a1b2", "vowels": vowels}
    )
    assert faults_in(judged.json["message"]) == []


@pytest.mark.parametrize("fields", [{"vowels": "maybe"}, {"you": "girl"}])
def test_the_api_names_a_choice_that_it_cannot_take(client, fields):
    reply = attempt(client, "up", "d2d6", lesson="first-rook", lang="en", **fields)
    assert (reply["error"], next(iter(fields)) in reply["message"]) == ("bad-request", True)


def test_what_is_read_aloud_has_vowels_though_the_page_has_none(client):
    reply = attempt(client, "up", "d2e3", lesson="first-rook")
    assert (faults_in(reply["aloud"]), bool(faults_in(reply["message"]))) == ([], True)
    assert VOWELLED in client.get(FIRST).text


@pytest.mark.parametrize("dialect", ["sqlite"])
@pytest.mark.parametrize("edition", ["ar", "ar_MA"])
def test_no_word_on_a_learners_pages_lacks_its_vowels(client, site, edition):
    client.get(f"/?lang={edition}&vowels=on&you=f")
    kinds = {
        step.kind: (lesson, step)
        for lesson in site.course.path[: site.course.places["whole-game-test"]]
        for step in lesson.steps.values()
    }
    for step in site.course.lesson("bishop").steps.values():
        attempt(client, step.id, *step.solve(), lesson="bishop")
    game = client.post("/play", json={"game": "chess", "level": 1, "side": "black"}).json["url"]
    urls = [
        *(f"/lessons/{lesson.id}/{step.id}" for lesson, step in kinds.values()),
        *("/lessons/bishop", "/lessons/army", "/lessons/placement", "/worksheets/bishop", "/worksheets/army"),
        *("/certificate", "/join", "/join/code", "/play?game=chess", game, "/nowhere"),
        *("/practice", "/practice/progress", "/practice/drills/pin", "/practice/puzzles/fork"),
    ]
    assert {url: words for url in urls if (words := unmarked_words(client, url))} == {}


def test_a_teacher_writes_both_forms(teacher, client):
    text = "[you:خذ|خذي] [[rook|[أنت: قلعتك | قلعتكِ ]]]"
    lesson = own_lesson(teacher, {**MATE_STEP, "text": text, "success": "يا [you:بطل|بطلة]"})
    url, step = f"/lessons/{lesson}/{MATE_STEP['id']}", make_step(**MATE_STEP)
    assert (prompt(client, url), prompt(client, f"{url}?you=f")) == ("خذ قلعتك", "خذي قلعتكِ")
    assert 'id="term-rook"' in client.get(url).text
    assert attempt(client, step.id, *step.solve(), lesson=lesson)["message"] == "أحسنتِ! يا بطلة"
    assert "you:" not in teacher.get(f"/teach/lessons/{lesson}/lesson.pgn").text


@pytest.mark.parametrize("text", ["[you:خذ] القلعة", "[you:خذ|خذي القلعة", "[أنت:أ|ب|ج]"])
def test_forms_that_cannot_be_read_are_a_fault(text):
    assert fault_codes(make_step("explain", text=text)) == ["bad-forms"]


def test_choices_follow_each_pupil_on_a_shared_tablet_and_to_another(teacher):
    group = Group(teacher, "ليلى", "عمر")
    tablet = group.app.test_client()
    tablet.get("/?you=f&vowels=on")
    group.sign_in(0, tablet)
    assert prompt(tablet) == PLAIN
    tablet.get("/?you=f")
    group.sign_in(1, tablet, sharing="on")
    assert (prompt(tablet), 'id="welcome"' in tablet.get("/").text) == (PLAIN, True)
    tablet.get("/?vowels=on")
    post_form(tablet, "/join/turn", pupil=group.ids[0])
    assert (prompt(tablet), 'id="welcome"' in tablet.get("/").text) == (GIRL, False)
    assert attempt(tablet, "up", "d2d6", lesson="first-rook")["message"].startswith("أحسنتِ!")
    assert prompt(group.sign_in(1)) == VOWELLED
    post_form(tablet, "/join/out")
    assert prompt(tablet) == PLAIN


def test_a_teacher_sets_vowels_for_the_class_and_a_pupil_may_differ(teacher):
    group = Group(teacher, "ليلى")
    pupil, settings = group.sign_in(0), {"name": "أ", "edition": "ar", "time_zone": "UTC"}
    pupil.get("/?vowels=off&you=f")
    post_form(teacher, f"/teach/classes/{group.id}/settings", vowels="on", **settings)
    assert prompt(pupil) == VOWELLED_GIRL
    assert 'data-vowels="on"' in teacher.get(f"/teach/classes/{group.id}/drills?drills=pin").text
    pupil.get("/?vowels=off")
    post_form(teacher, f"/teach/classes/{group.id}/settings", vowels="on", **settings)
    assert prompt(pupil) == GIRL
    assert teacher.get(f"{group.url}/pupils/{group.ids[0]}/data.json").json["addressed_as"] == "f"


def test_the_welcome_stays_for_a_second_choice_can_be_closed_and_blocks_nothing(client):
    def is_shown(url):
        return 'id="welcome"' in client.get(url).text

    assert (is_shown("/"), is_shown(FIRST)) == (True, False)
    assert (is_shown("/?welcome=1&you=f"), is_shown("/?vowels=off"), is_shown("/")) == (True, False, False)
