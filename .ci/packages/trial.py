"""Uses a packaged game from outside, as a player and as a script would."""

import json
import subprocess
import time
from contextlib import contextmanager
from urllib.request import ProxyHandler, build_opener

from packages.project import TITLE, VERSION, data_files

PATIENCE_SECONDS = 120
LOOPBACK = ("--listen", "127.0.0.1:0")
#: One for each reader but the spreadsheets', which is given the game's own template.
DECKS = {
    "excel.csv": "Été;congés;à la plage\nÉcole;élève;maître\nThé;théière;goûter\n".encode("cp1252"),
    "notes.txt": "Été : congés, à la plage\nÉcole : élève, maître\n".encode("utf-16"),
    "deck.json": '[{"word": "Été", "forbidden": ["congés", "à la plage"]}]'.encode(),
    "deck.js": "const deck = [{word: 'Été', taboo: ['congés', 'à la plage']}];".encode(),
}


def until(condition, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.1)
    return result


class Trial:
    """`start(*arguments)` gives the program's process, with its output in a pipe."""

    def __init__(self, start, folder):
        self._start, self.folder = start, folder
        self._events, self._process = folder / "events.jsonl", None
        self._data = ("--data-dir", folder / "données")

    def command(self, *arguments):
        with self._start(*arguments) as process:
            output = process.communicate(timeout=5 * PATIENCE_SECONDS)[0].decode()
        assert process.returncode == 0, output
        return output

    @contextmanager
    def playing(self, *flags):
        """The game runs until the block ends, and is then killed, with no chance to save."""
        self._events.write_bytes(b"")
        with self._start(*flags, "--events", self._events) as self._process:
            try:
                yield
            except AssertionError as failure:
                failure.add_note(self._events.read_text(encoding="utf-8")[-2000:])
                raise
            finally:
                self._process.kill()

    def events(self, name):
        assert self._process.poll() is None, self._process.stdout.read().decode()
        events = map(json.loads, self._events.read_bytes().split(b"\n")[:-1])
        return [each for each in events if each["event"] == name]

    def event(self, name):
        """Wait for the first of this kind."""
        return until(lambda: self.events(name), f"the event {name}")[0]

    def use_every_library(self):
        """Most are imported late, so a package could lack one and still reach the title."""
        assert VERSION in self.command("--version")
        self._read_decks()
        self.command("level", "show", "classic", "--png", self.folder / "board.png", *self._data)
        assert (self.folder / "board.png").read_bytes().startswith(b"\x89PNG")
        with self.playing("--demo", *self._data):
            self.event("filed")
        with self.playing("--quick", "--card-view", "phone", *LOOPBACK, "--data-dir", self.folder / "other"):
            url = self.event("phones")["url"]
            self.event("said")
            assert b"data-action" in build_opener(ProxyHandler({})).open(url).read()
        figures = self.command("-m", "game.benchmark.trials", "rest", self.folder / "benchmark")
        assert any(json.loads(line) for line in figures.splitlines() if line.startswith("{")), figures
        print("Its subcommands, its demo, its host, its phone server and a trial of its benchmark work.")

    def _read_decks(self):
        for name, content in DECKS.items():
            (self.folder / name).write_bytes(content)
            assert self._entries(self.folder / name)[0]["forbidden"] == ["congés", "à la plage"], name
        self.command("deck", "new", template := self.folder / "modèle.xlsx", *self._data)
        assert len(self._entries(template)) == 3
        self.command("deck", "print", template, pdf := self.folder / "cartes.pdf", *self._data)
        assert pdf.read_bytes().startswith(b"%PDF")

    def _entries(self, deck):
        return json.loads(self.command("deck", "show", deck, "--json", *self._data))["entries"]


class Desktop:
    """An X server's windows and keyboard."""

    def __init__(self, environment, chromium):
        self._environment, self.chromium = environment, chromium

    def _ask(self, *command):
        return subprocess.run(command, env=self._environment, capture_output=True, check=False)

    def press(self, key, window=None):
        """There is no window manager. The game takes the focus itself, but a message box does not."""
        focus = ("windowfocus", window) if window else ("mousemove", "640", "360")
        self._ask("xdotool", *focus, "key", key, "sleep", "0.5")

    def dismiss_message_box(self, process):
        """The process must show a box, and wait until it is closed."""
        try:
            box = until(lambda: self._ask("xwininfo", "-name", TITLE).stdout, "a message box").split()[3]
            assert process.poll() is None
            until(lambda: self.press("Return", box) or process.poll() is not None, "the box to close")
        finally:
            process.kill()
        print("Started with no terminal, it shows a launch error in a message box.")


def check_contents(internal, licences):
    missing = [file for file in data_files() if not (internal / file).is_file()]
    assert not missing, missing
    # The LGPL's terms: both libraries can be replaced, and come with their licence and their source.
    assert (internal / "pygame" / "__init__.py").is_file() and (internal / "pytmx" / "pytmx.py").is_file()
    for text in (
        "pygame-ce/LGPL.txt",
        "pygame-ce/*.tar.gz",
        "pygame-ce/*sdl2*",
        "PyTMX/LICENSE",
        "python/LIC*",
    ):
        assert list(licences.glob(text)), text
    print("It holds every asset and board, and the licences.")
