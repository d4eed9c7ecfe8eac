"""Sets a class up in the browser, as its teacher does."""

from playwright.sync_api import expect

from tests.browser.author import Author
from tests.support import TEACHER


def class_of(teacher, *names, title="الثالث أ"):
    """Signs in, and gives the new class's address."""
    page = Author(teacher, TEACHER).page
    page.click("#new-class")
    page.fill("[name=name]", title)
    page.press("[name=name]", "Enter")
    page.locator("main textarea").fill("\n".join(names))
    page.click("main .primary")
    page.click("[name=confirmed]")
    page.wait_for_url("**/cards")
    return page.url.removesuffix("/cards")


def open_page(page, url):
    page.goto(url)
    page.wait_for_selector("main [data-started]")
    return page


def add_sheet(page, lesson_id):
    """On the register's page. The first pupil's cell is then chosen."""
    page.click("#new-column summary")
    page.select_option("[name=subject]", lesson_id)
    with page.expect_navigation():
        page.click("#new-column .primary")
    expect(page.locator("td input:focus")).to_have_count(1)


def expect_saving(page, state="saved"):
    expect(page.locator("#saving")).to_have_attribute("data-state", state)
