"""Notes as they are typed, and reports as they leave the screen."""

import base64
import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.classes import add_sheet, class_of, expect_saving, open_page

LONG_NAME = ("عبد الرحمن بن محمد الصغير " * 4)[:80].strip()
LONG_NOTE = "\n".join(["MMMMMM WWWWWWW " * 6 + "MMMM"] * 5)
PASSED = (
    "game-and-board-test",
    "rook-bishop-queen-test",
    "light-and-heavy-test",
    "winning-test",
    "whole-game-test",
)
FAILED = ("castling-path", "pinned-pieces", "three-ways-out-of-check")
# For each section of the report, whether the image has dark pixels where the browser lays its text out.
IS_INKED = """async (data) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${data}` });
    await image.decode();
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
    pen.drawImage(image, 0, 0);
    const report = document.querySelector(".report");
    report.classList.add("as-image");
    const scale = image.width / report.offsetWidth;
    return [...report.querySelectorAll("h2, h3, .note p")].map((part) => {
        const { x, y, width, height } = part.getBoundingClientRect();
        const { data } = pen.getImageData(x * scale, y * scale, width * scale, height * scale);
        return data.some((level) => level < 99);
    });
}"""


def pages_in_print(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True)))


def test_the_fullest_report_and_a_diploma_fill_one_page_each(learner):
    url = class_of(learner, LONG_NAME, "Zoé Martin", title=LONG_NAME)
    page = open_page(learner.page, url + "/register")
    for lesson_id in (*PASSED, *FAILED):
        add_sheet(page, lesson_id)
        page.keyboard.type("9" if lesson_id in PASSED else "1")
    open_page(page, url + "/register")
    expect_saving(page)
    open_page(page, url + "/parents").locator("textarea").first.fill(LONG_NOTE)
    # As wide as the paper between its margins.
    page.set_viewport_size({"width": 703, "height": 900})
    page.emulate_media(media="print")
    for path, count in (("/parents", 2), ("/parents/diplomas", len(PASSED))):
        for language in ("ar", "fr"):
            page.goto(f"{url}{path}?in={language}")
            if path == "/parents":
                expect(page.locator(".note p").first).to_have_text(LONG_NOTE)
                expect(page.locator(".point")).to_have_count(8)
            else:
                page.set_viewport_size({"width": 1031, "height": 900})
            cut_off = page.locator("article").evaluate_all(
                "all => all.map(e => e.scrollHeight - e.clientHeight)"
            )
            assert (path, language, pages_in_print(page), cut_off) == (path, language, count, [0] * count)


def test_a_note_outlasts_a_switch_and_a_second_tab_and_is_in_the_image(learner):
    url = class_of(learner, "سلمى العلوي", "عمر بناني") + "/parents"
    page = open_page(learner.page, url)
    other = page.context.new_page()
    other.route("**/notes", lambda route: route.abort())
    open_page(other, url)
    page.locator("textarea").first.fill("أحسنتِ يا سلمى")
    page.click("main nav [lang=fr]")
    expect(page.locator(".report[lang=fr] .note p").first).to_have_text("أحسنتِ يا سلمى")
    expect_saving(page)
    other.locator("textarea").first.fill("كلمة أخرى")
    other.unroute("**/notes")
    other.reload()
    expect(other.locator("#refusals")).to_contain_text("أحسنتِ يا سلمى")
    expect(other.locator("textarea").first).to_have_value("كلمة أخرى")
    other.click("[data-give-up]")
    expect(other.locator("textarea").first).to_have_value("أحسنتِ يا سلمى")
    assert Axe().run(page).violations_count == 0
    with page.expect_download() as saved:
        page.locator("[data-save-image]").first.click()
    assert saved.value.suggested_filename == "سلمى العلوي.png"
    assert page.evaluate(IS_INKED, base64.b64encode(saved.value.path().read_bytes()).decode()) == [True] * 8
