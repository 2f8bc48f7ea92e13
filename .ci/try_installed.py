"""Checks an installed game, from outside the checkout and in an ASCII locale. Argument: the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import game

COMMAND = Path(sys.executable).with_name("mots-interdits")
PACKAGE, CHECKOUT = Path(game.__file__).parent, Path(sys.argv[1])
ENVIRONMENT = os.environ | {
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "LC_ALL": "C",
    "PYTHONCOERCECLOCALE": "0",
    "PYTHONUTF8": "0",
}


def files(folder):
    return {
        path.relative_to(folder) for path in folder.rglob("*") if path.is_file() and path.suffix != ".pyc"
    }


def play_until(wanted, *flags, then=lambda event: None):
    with tempfile.TemporaryDirectory() as folder:
        events = Path(folder, "events.jsonl")
        events.touch()
        with subprocess.Popen(
            [COMMAND, *flags, "--data-dir", folder, "--events", events], env=ENVIRONMENT
        ) as run:
            try:
                deadline, found = time.monotonic() + 60, []
                while not found:
                    assert run.poll() is None and time.monotonic() < deadline, f"no {wanted} event"
                    time.sleep(0.2)
                    lines = events.read_bytes().split(b"\n")[:-1]
                    found = [event for event in map(json.loads, lines) if event["event"] == wanted]
                then(found[0])
            finally:
                run.terminate()
        assert run.returncode == 0


def open_phone_page(event):
    with build_opener(ProxyHandler({})).open(event["url"]) as page:
        assert b"data-action" in page.read()


assert not PACKAGE.is_relative_to(CHECKOUT)
for part in ("assets", "levels"):
    missing = {path for path in files(CHECKOUT / part) - files(PACKAGE / part) if path.parts[0] != "source"}
    assert not missing, missing

installed = files(PACKAGE)
play_until("filed", "--demo", "--lang", "fr")
play_until("phones", "--quick", "--card-view", "phone", "--listen", "127.0.0.1:0", then=open_phone_page)
deck = subprocess.check_output([COMMAND, "deck", "show", "fr", "--json"], env=ENVIRONMENT)
assert len(json.loads(deck)["entries"]) == 2016
assert files(PACKAGE) == installed, "the game wrote into its own folder"
print(f"The game installed in {PACKAGE} plays.")
