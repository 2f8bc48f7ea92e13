"""Phones played by a real Chromium. Import both fixtures into a conftest, then call `open_phone(url)`."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import programs

OFFLINE_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
PATIENCE_MS = 20_000


class Phone:
    """One device, with storage of its own. It keeps every frame that it gets and every error of its page."""

    def __init__(self, browser, url, size):
        viewport = dict(zip(("width", "height"), size, strict=True))
        self.context = browser.new_context(viewport=viewport, is_mobile=True, has_touch=True)
        self.context.set_default_timeout(PATIENCE_MS)
        self.frames, self.errors = [], []
        self.page = self.context.new_page()
        self.page.on("websocket", lambda link: link.on("framereceived", lambda f: self.frames.append(f)))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        self.page.goto(url)

    def button(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def tap(self, action):
        """Waits until the button is there and enabled."""
        self.button(action).tap()

    def wait_for_stage(self, stage):
        expect(self.page.locator("body")).to_have_attribute("data-stage", stage)

    def wait_for_card(self, word):
        expect(self.page.locator("#word")).to_have_text(word)

    def received(self):
        """Everything that the game has sent, with JSON's escapes undone."""
        return "\n".join(json.dumps(json.loads(frame), ensure_ascii=False) for frame in self.frames)

    def _note(self, message):
        # A line of either kind that the game closes is logged as an error, and the page mends it.
        is_the_line = message.text.startswith("WebSocket connection") or "?phone=" in message.location["url"]
        if message.type == "error" and not is_the_line:
            self.errors.append(message.text)


@pytest.fixture(scope="module")
def chromium():
    """By the module, since Playwright holds the thread's event loop for as long as it runs."""
    path = programs.need("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=OFFLINE_FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def open_phone(chromium):
    """The test fails if a page raised, broke its content policy or asked for a missing file."""
    phones = []

    def open_phone(url, size=(390, 844)):
        phones.append(Phone(chromium, url, size))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []
