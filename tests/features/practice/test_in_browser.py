import json

from playwright.sync_api import expect

from tests.support import step_at


def questions(learner):
    return json.loads(learner.page.locator("#page-data").text_content())["questions"]


def open_game(learner, game):
    learner.page.goto(f"/practice/speed/{game}")
    learner.started()


def asks(learner, number):
    expect(learner.page.locator("#player")).to_have_attribute("data-asked", str(number))


def test_a_days_practice(learner, shared_site):
    page, course = learner.page, shared_site.course
    for topic in ("castle-through-check", "check", "stalemate", "hanging-pieces"):
        lesson = course.lesson_teaching(topic)
        step = next(step for step in lesson.steps.values() if step.teaches == [topic])
        page.request.post(
            f"/api/v1/lessons/{lesson.id}/steps/{step.id}/attempts", data={"answer": step.solve()}
        )
    page.goto("/")
    learner.click('[href="/practice"]')
    assert learner.violations() == []
    learner.click(".continue")
    for _ in range(10):
        learner.started()
        assert learner.out_of_sight() == []
        learner.solve(step_at(shared_site, page.url)[1])
        learner.hears("solved")
        with page.expect_navigation():
            learner.click("#next")
    learner.click(".continue")
    expect(page.locator("#learning a")).to_have_count(4)
    expect(page.locator("#days")).to_have_attribute("data-run", "1")
    assert learner.violations() == []
    page.goto("/practice")
    expect(page.locator("#today")).to_have_attribute("data-done", "true")


def test_finding_squares_against_the_clock(learner):
    learner.page.clock.install()
    open_game(learner, "find-square")
    learner.click("#timed", *(question["square"] for question in questions(learner)[:3]))
    asks(learner, 3)
    learner.page.clock.fast_forward(31_000)
    learner.hears("solved", "3 إجابات صحيحة", "أفضل نتيجة")
    learner.click("#again")
    expect(learner.page.locator("#timed .badge")).to_contain_text("3")


def test_naming_squares_ends_at_the_third_mistake(learner):
    learner.page.clock.install()
    open_game(learner, "name-square")
    learner.click("#untimed")
    assert (learner.violations(), learner.out_of_sight()) == ([], [])
    for number, question in enumerate(questions(learner)[:4]):
        asks(learner, number)
        name = next(name for name in question["options"] if (name == question["square"]) == (number == 1))
        learner.click(f'#answers :text("{name}")')
        learner.page.clock.fast_forward(2000)
    learner.hears("solved", "إجابة صحيحة واحدة")


def test_the_knight_goes_by_tap_or_drag_and_only_by_jumps(learner):
    open_game(learner, "knight-path")
    first, second = (question["path"] for question in questions(learner)[:2])
    learner.click("#untimed", first[-1])
    learner.hears("wrong", "لا يقفز الحصان")
    learner.click(*first[1:])
    learner.drag(*second[:2])
    learner.drag(*second[1:])
    asks(learner, 2)
    expect(learner.page.locator("#score")).to_have_text("2")
