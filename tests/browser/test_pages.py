"""Accessibility, layout, and text that stays text."""

import pytest
from playwright.sync_api import expect

from tests.browser.learner import PHONE, WIDE
from tutor.wording.markdown import to_text

LEFT_EDGES = """([element, words]) => {
    const walker = document.createTreeWalker(document.querySelector(element), NodeFilter.SHOW_TEXT);
    while (!walker.nextNode().data.includes(words));
    const start = walker.currentNode.data.indexOf(words);
    return [...words].map((_, index) => {
        const range = new Range();
        range.setStart(walker.currentNode, start + index);
        range.setEnd(walker.currentNode, start + index + 1);
        return range.getBoundingClientRect().left;
    });
}"""


@pytest.mark.parametrize(("viewport", "theme"), [(PHONE, "light"), (WIDE, "dark")], ids=["phone", "wide"])
def test_axe_finds_no_violation(new_learner, shared_site, viewport, theme):
    learner, found = new_learner(viewport, color_scheme=theme), []
    for step in shared_site.course.lesson("every-kind").steps.values():
        learner.open(f"every-kind/{step.id}")
        if step.is_exercise and theme == "dark":
            learner.click("#hint", "#hint")
        found += learner.violations()
        assert learner.out_of_sight() == []
    learner.open("every-kind/not-a-queen")
    for action in (["f7", "g8"], ["f7", "f8"], ["#promotion [value=r]", "f8", "h8"]):
        learner.click(*action)
        found += learner.violations()
    for url in (
        "/",
        "/lessons/every-kind",
        "/glossary",
        "/glossary/rook",
        "/certificate",
        "/nowhere",
        "/?lang=fr",
    ):
        learner.page.goto(url)
        found += learner.violations()
    assert found == []


def test_the_longest_steps_of_the_course_fit_a_phone_with_vowels(learner, shared_site):
    learner.page.goto("/?vowels=on&you=f")
    steps = [(lesson.id, step) for lesson in shared_site.course.path for step in lesson.steps.values()]
    steps.sort(key=lambda pair: len(to_text(pair[1].text)))
    longest = {(step.kind, bool(step.after)): (lesson, step) for lesson, step in steps if step.has_board}
    for lesson, step in longest.values():
        learner.open(f"{lesson}/{step.id}")
        assert learner.out_of_sight() == [], step.id
        if step.is_exercise:
            learner.click("#hint")
            assert learner.out_of_sight() == [], step.id


@pytest.mark.parametrize("notation", ["1-0", "3. Bxf7+"])
def test_notation_keeps_its_order_in_arabic_text(new_learner, notation):
    learner = new_learner(WIDE)
    learner.open("player/knight-out")
    edges = learner.page.evaluate(LEFT_EDGES, ["#prompt", notation])
    assert edges == sorted(edges)


def test_markup_in_a_lesson_stays_text(new_learner):
    # With the policy off, so that this tests the escaping itself.
    learner = new_learner(bypass_csp=True)
    learner.open("player/markup")
    expect(learner.page.locator("#prompt")).to_contain_text("<script>")
    for button, words in (("#hint", "<b "), ("[data-option=wrong]", "<img "), ("[data-option=right]", "<i>")):
        learner.click(button)
        expect(learner.feedback).to_contain_text(words)
    expect(learner.page.locator("#player :is(img, script:not(#page-data), u, b), #prompt a")).to_have_count(0)
    assert learner.page.evaluate("window.hacked") is None


def test_a_term_opens_its_card_without_leaving_the_step(learner):
    learner.open("player/knight-out")
    learner.click("[data-term=knight]")
    expect(learner.page.get_by_role("dialog")).to_contain_text("cavalier")
    assert learner.violations() == []


def test_muting_is_remembered(learner):
    learner.open("every-kind/who-starts")
    learner.click(".settings summary", "#sound")
    learner.open("every-kind/two-stars")
    expect(learner.page.locator("#sound")).not_to_be_checked()
