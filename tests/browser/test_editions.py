"""A lesson in each edition, and the glossary."""

import pytest
from playwright.sync_api import expect

from tutor.wording.markdown import to_text


@pytest.mark.parametrize(
    ("edition", "direction", "name"),
    [("ar", "rtl", "القلعة"), ("ar_MA", "rtl", "الرخ"), ("fr", "ltr", "tour"), ("en", "ltr", "القلعة")],
)
def test_a_lesson_is_walked_in_each_edition(learner, shared_site, edition, direction, name):
    lesson = shared_site.in_edition(edition).course.lesson(
        "arabian-mate" if edition == "fr" else "first-check"
    )
    learner.open(f"{lesson.id}/{next(iter(lesson.steps))}")
    learner.click(".settings summary", f'.switch-lang [lang="{edition.replace("_", "-")}"]')
    expect(learner.page.locator("html")).to_have_attribute("dir", direction)
    expect(learner.page.locator("#prompt")).to_contain_text(name)
    for step in lesson.steps.values():
        learner.page.wait_for_url(f"**/{step.id}*")
        learner.started()
        expect(learner.page.locator("#prompt")).to_have_text(to_text(step.text))
        assert learner.centre("a1")[0] < learner.centre("h1")[0] or not step.bottom_color
        assert learner.out_of_sight() == []
        learner.solve(step)
        if step.is_exercise:
            learner.hears("solved", to_text(step.success))
        learner.click("#next")
    expect(learner.page.locator(".prize .earned")).to_have_count(3)
    assert learner.violations() == []


def test_the_glossary_is_searched_as_one_types(learner):
    page = learner.page
    page.goto("/glossary")
    page.locator("[name=q]").press_sequentially("التبييث")
    expect(page.locator(".matches a").first).to_contain_text("roque")
    page.fill("[name=q]", "echec")
    expect(page.locator(".matches .warning").first).to_contain_text("كش ملك")
    assert learner.violations() == []
    learner.click(".settings summary", '.switch-lang [lang="fr"]')
    expect(page.locator("html")).to_have_attribute("dir", "ltr")
    expect(page.locator("[name=q]")).to_have_value("echec")


def test_search_and_the_quiz_work_without_javascript(new_learner):
    page = new_learner(java_script_enabled=False).page
    page.goto("/glossary")
    page.fill("[name=q]", "fourchete")
    page.press("[name=q]", "Enter")
    page.locator(".matches a").first.click()
    expect(page.locator(".still [data-piece]").first).to_be_visible()
    page.goto("/glossary/quiz")
    page.select_option("[name=subject]", "pieces")
    page.click("[value=fr]")
    for _ in range(9):
        page.locator(".stack a").first.click()
        page.click("#next")
    expect(page.locator("h1")).to_contain_text("من 9")


def test_the_glossarys_pages_have_no_violations(learner):
    found = []
    for url in (
        "?by=fr",
        "/deflection?lang=fr",
        "/sheet?subject=pieces",
        "/quiz",
        "/quiz?ask=ar&seed=1&answers=0&marking=1",
    ):
        learner.page.goto(f"/glossary{url}")
        found += learner.violations()
        assert learner.page.evaluate("document.documentElement.scrollWidth") == 360
    assert found == []
