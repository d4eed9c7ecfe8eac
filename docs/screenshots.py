"""Takes the pictures of the teacher's guide, from a made-up class. `make screenshots` runs this."""

import os
import shutil
import threading
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, ViewportSize, sync_playwright

from tutor import paths
from tutor.cli.server import Listener
from tutor.lessons.course import Course
from tutor.services.accounts.teachers import Accounts
from tutor.services.classes.demo import make_up_class
from tutor.services.hosting.own_server import Network, Room
from tutor.services.parents.demo import make_up_notes
from tutor.services.register.demo import make_up_register
from tutor.services.site import Site
from tutor.services.tokens import new_token
from tutor.storage.database import Database
from tutor.text.editions import Edition
from tutor.text.reasons import Reason
from tutor.web import create_app
from tutor.wording.speaker import speaker_for

_HOTSPOT = Network("Microsoft Wi-Fi Direct Virtual Adapter", "192.168.137.1", "hotspot")
_SCREEN = ViewportSize(width=980, height=720)
_URL = f"http://{_HOTSPOT.address}:8000"


class _Classroom:
    """A laptop whose hotspot twelve phones have joined."""

    instance = ""
    backup_failure: Reason | None = None

    def room(self) -> Room:
        return Room([_HOTSPOT], is_open=True, network=_HOTSPOT, url=_URL, arrivals=12)

    def admits(self, address: str) -> bool:
        return True


def take(browser: Browser, site: Site, origin: str, language: Edition) -> None:
    accounts, speaker = Accounts(site.database), speaker_for(language)
    page = browser.new_page(base_url=origin, viewport=_SCREEN, locale=language)

    def picture(name: str, shown: str = "main") -> None:
        page.wait_for_selector(shown, timeout=120_000)
        page.wait_for_load_state("networkidle")
        page.screenshot(path=paths.DOCS / "guide" / language / f"{name}.png")

    page.goto(f"/teach/join/{(invitation := accounts.invite_first())}?lang={language}")
    picture("account")
    token = accounts.join(invitation or "", speaker.gettext("Demo teacher"), new_token())
    page.context.add_cookies([{"name": f"teacher-{site.tag}", "value": token, "url": origin}])
    teacher = accounts.teacher(token)
    assert teacher
    room = make_up_class(site.in_edition(language), teacher.id, speaker)
    make_up_register(room, speaker)
    make_up_notes(room, speaker)
    group = f"/teach/classes/{room.group.id}"
    pages = {"site": "/teach/site", "rules": group} | {
        each: f"{group}/{each}" for each in ("cards", "register")
    }
    for name, address in pages.items():
        page.goto(address)
        picture(name)
    page.goto(f"{group}/parents")
    page.set_viewport_size({"width": 980, "height": 1200})
    page.locator(".report").first.screenshot(path=paths.DOCS / "guide" / language / "parents.png")
    page.set_viewport_size(_SCREEN)
    page.goto("/teach/pocket?lesson=rook")
    picture("send-home", "#download")
    page.goto("/teach")
    page.select_option("[name=original]", "rook")
    page.click("form:has([name=original]) button")
    picture("editor", "#board")


def main() -> None:
    program = os.environ.get("TUTOR_CHROMIUM") or shutil.which("chromium")
    course, languages = Course([paths.COURSE]), list[Edition](("ar", "fr"))
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program, args=["--disable-background-networking"]
        )
        for language in languages:
            with TemporaryDirectory() as folder, closing(Database(Path(folder) / "site.sqlite3")) as database:
                app = create_app(site := Site(course, database, new_token(), public_url=_URL))
                app.extensions["own_server"] = _Classroom()
                listener = Listener(app, "127.0.0.1", 0)
                threading.Thread(target=listener.run, daemon=True).start()
                take(browser, site, f"http://127.0.0.1:{listener.port}", language)
                listener.stop()


if __name__ == "__main__":
    main()
