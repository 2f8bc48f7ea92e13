"""Debian's Firefox and WebKit, behind the four calls that a test needs: `go`, `run`, `click` and `fill`.

Playwright only promises to drive its own builds of them, so each is driven by its own protocol.
"""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support import programs
from tests.support.phone_loop import until

PATIENCE_SECONDS = 90


class Firefox:
    """Marionette: WebDriver's commands over a socket, each as its length, a colon and JSON."""

    def __init__(self, line):
        self._line = line
        self._read()  # Its greeting.
        self._ask("NewSession")

    def _read(self):
        length = b"".join(iter(lambda: self._line.read(1).strip(b":"), b""))
        return json.loads(self._line.read(int(length)))

    def _ask(self, command, **fields):
        request = json.dumps([0, 0, f"WebDriver:{command}", fields])
        self._line.write(f"{len(request)}:{request}".encode())
        self._line.flush()
        *_, error, answer = self._read()
        assert error is None, error
        return answer.get("value")

    def _element(self, selector):
        (element,) = self._ask("FindElement", using="css selector", value=selector).values()
        return element

    def go(self, url):
        self._ask("Navigate", url=url)

    def run(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        self._ask("ElementClick", id=self._element(selector))

    def fill(self, selector, text):
        self._ask("ElementSendKeys", id=self._element(selector), text=text)


class WebKit:
    """WebDriver's own HTTP protocol."""

    def __init__(self, port):
        self._port, self._path = port, "/session"
        self._path += "/" + self._post("", capabilities={})["sessionId"]

    def _post(self, path, **fields):
        driver = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(driver):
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
def firefox():
    program, port = programs.need("firefox-esr"), _free_port()
    offline = {"network.dns.disabled": True, "network.captive-portal-service.enabled": False}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        settings = (offline | {"marionette.port": port, "network.proxy.type": 0}).items()
        Path(profile, "user.js").write_text(
            "".join(f'user_pref("{k}", {json.dumps(v)});\n' for k, v in settings)
        )
        with (
            _running([program, "--headless", "--marionette", "--no-remote", "--profile", profile], port),
            socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS) as connection,
            connection.makefile("rwb") as line,
        ):
            yield Firefox(line)


@contextlib.contextmanager
def webkit():
    port = _free_port()
    with _running(
        [programs.need("xvfb-run"), "-a", programs.need("WebKitWebDriver"), f"--port={port}"], port
    ):
        yield WebKit(port)


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextlib.contextmanager
def _running(command, port):
    """Waits until the program listens. At the end, stops it and all that it started."""

    def is_listening():
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen(command, start_new_session=True) as process:
        try:
            until(is_listening, PATIENCE_SECONDS)
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)
