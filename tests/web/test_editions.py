import re

import pytest

from tests.support import TWO_BISHOPS, attempt, hint
from tutor import paths
from tutor.lessons.course import Course
from tutor.wording.speaker import speaker_for


def edition_of(page):
    return re.search(r'<html lang="([\w-]+)" dir="(\w+)"', page.text).groups()


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("", "ar"),
        ("ar-DZ,fr;q=0.8", "ar-MA"),
        ("fr-FR,fr;q=0.9,ar-TN;q=0.5", "ar-MA"),
        ("ar,ar-ma;q=0.9", "ar-MA"),
        ("ar-Arab-MA", "ar-MA"),
        ("ar-EG,ar-MA;q=0.5", "ar"),
        ("ar-MA;q=0,en", "ar"),
        ("fr-MA,fr", "ar"),
        ("*;q=x,,;", "ar"),
    ],
)
def test_a_browsers_languages_choose_between_the_two_arabic_editions(client, header, language):
    assert edition_of(client.get("/", headers={"Accept-Language": header})) == (language, "rtl")


def test_a_choice_outlasts_the_browsers_languages(client):
    client.get("/?lang=fr")
    assert edition_of(client.get("/", headers={"Accept-Language": "ar-MA"})) == ("fr", "ltr")


@pytest.mark.parametrize(
    ("url", "link"),
    [
        ("/glossary?q=tour&lang=en", "?q=tour&amp;lang=fr"),
        ("/play?game=knights", "?game=knights&amp;lang=fr"),
        ("/nowhere", "?lang=fr"),
    ],
)
def test_the_switch_keeps_the_place(client, url, link):
    assert f'href="{link}"' in client.get(url).text


@pytest.mark.parametrize(
    ("edition", "words"),
    [("ar", "تتحرك القلعة على صفها"), ("ar_MA", "يتحرك الرخ على صفه"), ("fr", "La tour"), ("en", "rook")],
)
def test_the_referee_speaks_each_edition(client, edition, words):
    reply = client.post("/api/v1/judge", json={"fen": TWO_BISHOPS, "move": "a1b2", "lang": edition}).json
    assert words in reply["message"]


def test_progress_is_the_same_in_every_edition(client, site):
    lesson = site.course.path[0]
    step = lesson.exercises[0]
    french = site.in_edition("fr").course.lesson(lesson.id).step(step.id)
    assert hint(client, step.id, lesson=lesson.id, lang="fr")["message"] == french.hints[0] != step.hints[0]
    assert attempt(client, step.id, *step.solve(), lesson=lesson.id, lang="ar_MA")["stars"] == 2


def test_a_lesson_from_outside_the_course_stays_as_it_was_written(client):
    page = client.get("/lessons/player/knight-out?lang=fr").text
    assert 'id="prompt" lang="ar" dir="rtl"' in page


def test_a_sentence_that_awaits_translation_keeps_its_direction(site):
    course = Course([paths.COURSE / "01-first-moves" / "01-rook.yaml"]).translated(
        "fr", lambda context, text: text
    )
    lesson = next(iter(course.lessons.values()))
    assert lesson.language == "fr"
    assert (
        speaker_for("fr")
        .authored(next(iter(lesson.steps.values())).text)
        .startswith('<div lang="ar" dir="rtl">')
    )


def test_arabic_words_in_a_french_sentence_are_set_apart():
    html = speaker_for("fr").authored("On dit كش ملك 2 fois pour la [[rook]].", inline=True)
    assert '<bdi lang="ar" dir="rtl">كش ملك</bdi> 2 fois' in html
    assert ">tour</a>" in html


@pytest.mark.parametrize(
    ("query", "label", "letters"),
    [
        ("lang=fr", "♖a3", "fr"),
        ("lang=fr&notation=en", "Ra3", "en"),
        ("notation=fr", "Ta3", "fr"),
        ("notation=ar", "ق\u200ea3", "ar"),
        ("notation=ar&lang=ar_MA", "ر\u200ea3", "ar"),
    ],
)
def test_moves_are_written_and_typed_in_the_readers_letters(client, query, label, letters):
    assert f'"letters":"{letters}"' in client.get(f"/play?{query}").text
    url = client.post("/play", json={"fen": TWO_BISHOPS, "level": 0}).json["url"]
    assert client.post(url, json={"move": "a1a3", "version": 0}).json["moves"][0]["label"] == f"1. {label}"
