"""A person at a browser."""

import json
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.support.commands import ROOT

TODAY = "2026-12-25"
PHONE = {"width": 390, "height": 844}
IN_THE_HEADER = ("help", "statistics", "menu")


class Player:
    def __init__(self, browser, host, *, time=f"{TODAY}T12:00", size=PHONE, script=None, **options):
        self.host, self.other_hosts = host, []
        options = {
            "service_workers": "block",
            "reduced_motion": "reduce",
            "timezone_id": "Europe/Paris",
            **options,
        }
        self.zone = ZoneInfo(options["timezone_id"])
        self.context = browser.new_context(viewport=size, **options)
        self.context.set_default_timeout(60_000)
        self.problems = []
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("console", self._note_console)
        self.context.on("request", self._note_request)
        self.set_time(time)
        if script:
            self.context.add_init_script(f"if (location.protocol === 'http:') {{ {script} }}")
        self.page = self.context.new_page()

    def _note_console(self, message):
        if "Content Security Policy" in message.text:
            self.problems.append(message.text)

    def _note_request(self, request):
        if not request.url.startswith((self.host.url, *self.other_hosts, "blob:")):
            self.problems.append(f"Left the site for {request.url}")

    def __call__(self, selector):
        return self.page.locator(selector)

    def set_time(self, time):
        self.context.clock.set_fixed_time(datetime.fromisoformat(time).replace(tzinfo=self.zone))

    def visit(self, path, *, close_help=True):
        self.page.goto(self.host.url + path)
        if close_help and self("#help[open]").count():
            self.press("Escape")
        return self

    def new_tab(self):
        self.page = self.context.new_page()
        return self

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def type(self, letters):
        for letter in letters:
            self.page.keyboard.type(letter) if letter.isascii() else self.send_key(letter)

    def send_key(self, key):
        """Playwright has only the keys of an American keyboard."""
        self("body").dispatch_event("keydown", {"key": key})

    def enter(self, *words):
        for word in words:
            self.type(word)
            self.press("Enter")

    def win(self, words):
        """Plays the words. A word that comes with a slot, as "cat 2", is slid there first."""
        for word, _, slot in (word.partition(" ") for word in words):
            self.type(word)
            self.press(*(["ArrowLeft"] * 2 + ["ArrowRight"] * int(slot) if slot else []), "Enter")

    def tap(self, *keys):
        for key in keys:
            self(f'[data-key="{key}"]').click()

    def open(self, dialog):
        if self("dialog[open]").count():
            self.press("Escape")
        opener = self(f'[data-opens="{dialog}"]:visible')
        if dialog not in IN_THE_HEADER and not opener.count():
            self.open("menu")
        opener.first.click()
        expect(self(f"#{dialog}")).to_be_visible()
        return self(f"#{dialog}")

    def expect_toast(self, text):
        expect(self(".toast:visible")).to_contain_text(text)

    def expect_figures(self, **figures):
        for name, value in figures.items():
            expect(self(f'#statistics [data-figure="{name}"]')).to_have_text(str(value))

    def shared_text(self):
        self.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self("[data-share-by]:visible").last.click()
        self.expect_toast("Copi")
        return self.page.evaluate("navigator.clipboard.readText()")

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def saves(self, game):
        start = f"wordworks:{self.host.base}:play:{game}:"
        stored = self.storage().items()
        return {key.removeprefix(start): json.loads(raw)[1] for key, raw in stored if key.startswith(start)}

    def wait_until_offline_ready(self):
        self.page.evaluate("""new Promise((resolve) => {
            if (navigator.serviceWorker.controller) resolve();
            navigator.serviceWorker.oncontrollerchange = () => resolve();
            setTimeout(resolve, 30000);
        })""")
        assert self.page.evaluate("navigator.serviceWorker.controller !== null")

    def is_whole_on_screen(self, selector):
        for part in self(selector).all():
            expect(part).to_be_in_viewport(ratio=0.98)
        return self(selector).count() > 0

    def crowded(self, selector):
        """The text of the parts that overlap another, or hold more than they show."""
        return self(selector).evaluate_all("""(all) => {
            const parts = all.filter((part) => part.checkVisibility());
            const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
                && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
            const isCut = (each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1;
            return parts.filter((part) => [part, ...part.querySelectorAll("h1, p")].some(isCut) || parts.some(
                (other) => other !== part && overlap(part.getBoundingClientRect(), other.getBoundingClientRect())
            )).map((part) => part.textContent);
        }""")

    def accessibility_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        violations = self.page.evaluate("axe.run(document, {preload: false}).then((r) => r.violations)")
        return [(v["id"], node["target"], node["failureSummary"]) for v in violations for node in v["nodes"]]
