"""Acts on the site as a learner does."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}
WIDE = {"width": 1280, "height": 800}

expect.set_options(timeout=20_000)


class Learner:
    def __init__(self, context):
        self.page = context.new_page()
        self.feedback = self.page.locator("[data-outcome]")
        # Script errors, and anything that the Content-Security-Policy blocks.
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))

    def open(self, step):
        self.page.goto(f"/lessons/{step}")
        self.started()

    def started(self):
        self.page.wait_for_selector("#player[data-started]")

    def square(self, name):
        return self.page.locator(f'[data-square="{name}"]')

    def centre(self, selector):
        box = (self.square(selector) if len(selector) == 2 else self.page.locator(selector)).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def settle(self):
        expect(self.page.locator(".busy:not(:has(dialog[open]))")).to_have_count(0)

    def click(self, *targets):
        """Each is a square, or a selector."""
        for target in targets:
            (self.square(target) if len(target) == 2 else self.page.locator(target)).click()
            self.settle()

    def drag(self, origin, target, *, wait=True):
        mouse = self.page.mouse
        mouse.move(*self.centre(origin))
        mouse.down()
        mouse.move(*self.centre(target), steps=4)
        mouse.up()
        if wait:
            self.settle()

    def swipe(self, origin, target):
        device = self.page.context.new_cdp_session(self.page)
        (x0, y0), (x1, y1) = self.centre(origin), self.centre(target)
        for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
            point = {"x": x0 + share * (x1 - x0), "y": y0 + share * (y1 - y0)}
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def switch(self, value):
        self.page.click(".settings summary")
        with self.page.expect_navigation():
            self.page.click(f'.switch :is([href$="={value}"], [formaction$="={value}"])')

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type_move(self, text):
        if not self.page.locator("#typed").is_visible():
            self.click("#type")
        self.page.fill("#typed", text)
        self.page.press("#typed", "Enter")
        self.settle()

    def solve(self, step):
        """By mouse, for the kinds that are answered with squares, options or moves."""
        if step.kind == "explain":
            while self.page.locator("#watch").is_visible():
                self.click("#watch")
        elif step.kind == "squares":
            self.click(*step.solve(), "#check")
        elif step.kind in ("arbiter", "choice"):
            self.click(*(f'[data-option="{option}"]' for option in step.solve()))
        else:
            for move in step.solve():
                self.drag(move[:2], move[2:4])

    def hears(self, outcome, *words):
        expect(self.feedback).to_have_attribute("data-outcome", outcome)
        for word in words:
            expect(self.feedback).to_contain_text(word)
        self.settle()

    def sees(self, **pieces):
        for name, piece in pieces.items():
            if piece:
                expect(self.square(name)).to_have_attribute("data-piece", piece)
            else:
                expect(self.page.locator(f'[data-square="{name}"][data-piece]')).to_have_count(0)

    def stars(self):
        return self.feedback.locator(".earned").count()

    def solved(self):
        return self.page.request.get("/api/v1/progress").json()["solved"]

    def violations(self):
        found = Axe().run(self.page).response["violations"]
        return [(self.page.url, each["id"], each["nodes"][0]["html"]) for each in found]

    def out_of_sight(self):
        """Those of the prompt, board, answers and feedback that are cut off or covered by the buttons."""
        return self.page.evaluate("""() => {
            const buttons = document.querySelector(".actions").getBoundingClientRect();
            return [...document.querySelectorAll("#prompt, #board, #answers, #feedback")].filter((part) => {
                const box = part.getBoundingClientRect();
                const above = box.right > buttons.left && box.left < buttons.right;
                const floor = above ? Math.min(buttons.top + 1, innerHeight) : innerHeight;
                return box.height > 0 && (box.bottom > floor || box.left < 0 || box.right > innerWidth);
            }).map((part) => part.id);
        }""")
