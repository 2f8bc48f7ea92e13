"""A turn of a packaged game, with a phone in Chromium and real keys, in the default data folder."""

import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as NoSuchButton
from playwright.sync_api import sync_playwright

from packages.trial import LOOPBACK, until
from tests.support.browser import OFFLINE_FLAGS, Phone


class Describer:
    """On a busy machine a frame can take a second, and the game then pauses. This player carries on."""

    def __init__(self, trial, phone):
        self._trial, self._phone = trial, phone

    def _stage(self):
        return self._phone.page.locator("body").get_attribute("data-stage")

    def wait_for(self, stage):
        def has_come():
            for action in ("describe", "confirm") if self._stage() in ("ready", "pause") else ():
                if self._phone.button(action).is_visible():
                    with suppress(NoSuchButton):
                        self._phone.tap(action)
            return self._stage() == stage

        until(has_come, f"the stage {stage}")

    def file(self, press):
        """Returns the card that the phone showed, and the pile that it went to."""
        while not self._trial.events("filed"):
            self.wait_for("turn")
            word = self._phone.page.locator("#word").text_content()
            time.sleep(1.5)  # A buzz just after a card appears would be for the one before.
            with suppress(NoSuchButton):
                press()
            until(lambda: self._trial.events("filed") or self._stage() == "pause", "a filing")
        assert self._trial.event("filed")["word"] == word
        return word, self._trial.event("filed")["pile"]


def play_kill_and_resume(trial, desktop):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=desktop.chromium, args=OFFLINE_FLAGS)
        with trial.playing("--quick", "--card-view", "phone", "--turn-seconds", "40", *LOOPBACK):
            phone = Phone(browser, trial.event("phones")["url"], (390, 844))
            phone.tap("join-0")
            describer = Describer(trial, phone)
            assert describer.file(lambda: phone.tap("found")) == (trial.event("card")["word"], "found")
            in_hand = until(lambda: trial.events("card")[1:], "the next card")[0]["word"]
            time.sleep(3)  # The save is written beside the loop.
        phone.wait_for_stage("offline")
        with trial.playing("--resume", *LOOPBACK):
            assert describer.file(lambda: desktop.press("space")) == (in_hand, "buzzed")
            describer.wait_for("review")
            until(lambda: desktop.press("Return") or trial.events("scored"), "the score")
            assert trial.event("scored")["positions"] == [1, 1]
        browser.close()
    print("A turn with a phone in Chromium was killed, resumed on the same card, and scored.")
