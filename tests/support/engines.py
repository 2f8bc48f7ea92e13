"""Debian's Firefox and WebKit, behind the few calls that a test of the page needs: `go`, `run`, `click`, `fill`."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess

from playwright.sync_api import sync_playwright

from tests.support import programs
from tests.support.phone_loop import until


class Firefox:
    def __init__(self, page):
        self.go, self.click, self.fill = page.goto, page.click, page.fill
        self._page = page

    def run(self, expression):
        return self._page.evaluate(f"() => {expression}")


@contextlib.contextmanager
def firefox():
    """Playwright drives a stock Firefox through WebDriver BiDi."""
    path = programs.need("firefox-esr", "firefox")
    with sync_playwright() as playwright:
        offline = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}
        browser = playwright.firefox.launch(
            channel="moz-firefox", executable_path=path, firefox_user_prefs=offline
        )
        yield Firefox(browser.new_page(viewport={"width": 390, "height": 700}))
        browser.close()


class WebKit:
    """WebDriver's own HTTP protocol: Playwright only drives its own build of WebKit."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._post("", capabilities={})["sessionId"]

    def _post(self, path, **fields):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self._port, timeout=90)) as driver:
            driver.request("POST", self._path + path, json.dumps(fields))
            answer = driver.getresponse()
            value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def _element(self, selector):
        (element,) = self._post("/element", using="css selector", value=selector).values()
        return f"/element/{element}"

    def go(self, url):
        self._post("/url", url=url)

    def run(self, expression):
        return self._post("/execute/sync", script=f"return {expression}", args=[])

    def click(self, selector):
        self._post(self._element(selector) + "/click")

    def fill(self, selector, text):
        self._post(self._element(selector) + "/value", text=text)


@contextlib.contextmanager
def webkit():
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [programs.need("xvfb-run"), "-a", programs.need("WebKitWebDriver"), f"--port={port}"]

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, start_new_session=True) as driver:
        try:
            until(is_listening)
            yield WebKit(port)
        finally:
            os.killpg(driver.pid, signal.SIGTERM)
