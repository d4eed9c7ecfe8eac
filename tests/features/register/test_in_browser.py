"""The register under a teacher's fingers."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.classes import add_sheet, class_of, expect_saving, open_page
from tests.browser.learner import WIDE

NAMES = ("سلمى العلوي", "عمر بناني", "هدى الفاسي")


def written(page):
    """Column by column."""
    cells = page.locator("#register td").evaluate_all("cells => cells.map(cell => cell.dataset.value)")
    width = len(cells) // len(NAMES)
    return [cells[column::width] for column in range(width)]


def press(page, *keys):
    for key in keys:
        if len(key) == 1 and not key.isascii():
            # Playwright's keyboard has no Arabic keys.
            event = {"type": "keyDown", "key": key, "text": key}
            page.context.new_cdp_session(page).send("Input.dispatchKeyEvent", event)
        else:
            page.keyboard.press(key)


def test_a_meeting_is_entered_from_the_keyboard(new_learner):
    teacher = new_learner(WIDE)
    page = open_page(teacher.page, class_of(teacher, *NAMES) + "/register")
    press(page, "غ", "٢")
    page.click("[data-all-present]")
    add_sheet(page, "bishop")
    press(page, "١", "٠", "Enter", *"-2 5", "Enter", *"11", "Enter")
    expect(page.locator("#refusals")).to_contain_text("عدد تمارين هذه الورقة 10")
    assert Axe().run(page).violations_count == 0
    press(page, "7", "ArrowUp", "3", "Escape", "ArrowRight", "Delete", "ArrowLeft", "ArrowUp", "9")
    page.reload()
    expect_saving(page)
    assert written(page) == [["absent", "", "present"], ["9", "-2 5", "7"]]
    expect(page.locator("td input").nth(1)).to_have_value("8")


def test_a_phone_needs_no_keyboard_and_a_double_tap_counts_once(new_learner):
    teacher = new_learner(has_touch=True)
    page = open_page(teacher.page, class_of(teacher, *NAMES) + "/register")
    add_sheet(page, "rook")
    page.locator('#numbers [value="6"]').evaluate("button => { button.click(); button.click(); }")
    page.tap("#ticks-wrong")
    for number in (4, 1):
        page.tap(f'#numbers [value="{number}"]')
    for part in ("td.chosen", "#pad", "#saving"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.9)
    page.locator("td button").last.tap()
    page.tap("#pad [value=excused]")
    expect_saving(page)
    assert written(page) == [["", "", "excused"], ["6", "-1 4", ""]]
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_nothing_is_lost_to_a_dead_network_or_a_second_tab(new_learner):
    teacher = new_learner(WIDE)
    url = class_of(teacher, *NAMES) + "/register"
    page = open_page(teacher.page, url)
    page.route("**/cells", lambda route: route.abort())
    other = open_page(page.context.new_page(), url)
    press(other, "0", "0")
    expect_saving(other)
    press(page, "2")
    page.click("[data-all-present]")
    expect_saving(page, "stuck")
    page.reload()
    expect_saving(page, "stuck")
    page.unroute("**/cells")
    open_page(page, url + "?lang=fr")
    expect(page.locator("#refusals .refusal")).to_have_count(1)
    assert written(page) == [["late", "absent", "present"]]
    page.click("[data-insist]")
    expect_saving(page)
    other.evaluate("dispatchEvent(new Event('focus'))")
    expect(other.locator("#register td")).to_have_text(["تأخّر", "غياب", "حضور"])


def test_undoing_a_tick_gives_no_mark_and_typing_replaces_after_a_click(new_learner):
    teacher = new_learner(has_touch=True)
    page = open_page(teacher.page, class_of(teacher, *NAMES) + "/register")
    add_sheet(page, "rook")
    page.tap("#ticks-wrong")
    for number in (3, 4, 3, 4):
        page.tap(f'#numbers [value="{number}"]')
    press(page, "Enter", "1", "Enter", "ArrowUp")
    page.locator("td input").nth(1).evaluate("box => box.setSelectionRange(0, 0)")
    press(page, "0", "Enter")
    expect_saving(page)
    assert written(page)[1] == ["", "0", ""]
