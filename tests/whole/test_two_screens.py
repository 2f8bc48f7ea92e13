"""The real command on an X server with two outputs and a window manager."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.support import programs
from tests.support.autoplay import read_events
from tests.support.phone_loop import until

CONFIG = """
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16000
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    SubSection "Display"
        Virtual 1824 768
    EndSubSection
EndSection
"""
#: Left, top, width and height.
LAPTOP, TV = (0, 0, 800, 600), (800, 0, 1024, 768)
SHOW, CARD = "Mots interdits", "Mots interdits (2)"


class Desktop:
    def __init__(self, folder, processes):
        self._folder, self._processes, self.environment = folder, processes, dict(os.environ)
        for program in ("Xorg", "openbox", "xrandr", "xdotool", "xwininfo"):
            programs.need(program)
        (folder / "xorg.conf").write_text(CONFIG)
        files = ["-config", folder / "xorg.conf", "-logfile", folder / "xorg.log"]
        # Debian's Xorg is a wrapper that refuses to start away from the console.
        xorg = shutil.which("/usr/lib/xorg/Xorg") or "Xorg"
        server = self._start(xorg, "-displayfd", "1", "-noreset", "-nolisten", "tcp", *files)
        self.environment |= {
            "DISPLAY": f":{int(server.stdout.readline())}",
            "SDL_VIDEODRIVER": "x11",
            "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_RENDER_DRIVER": "software",
        }
        self.ask("xrandr", "--output", "DUMMY0", "--primary", "--mode", "800x600")
        self._start("openbox")
        until(lambda: self.ask("xdotool", "get_num_desktops"))

    def _start(self, *command):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        process = self._processes.enter_context(subprocess.Popen(command, env=self.environment, **streams))
        self._processes.callback(process.terminate)
        return process

    def ask(self, *command):
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=False
        ).stdout

    def plug_tv(self):
        self.ask("xrandr", "--addmode", "DUMMY1", "1024x768")
        self.ask("xrandr", "--output", "DUMMY1", "--mode", "1024x768", "--pos", "800x0")
        self.ask("xrandr", "--query")  # Only now does the dummy output say that it is connected.

    def launch(self, *flags):
        (events := self._folder / "events.jsonl").unlink(missing_ok=True)
        game = self._start(sys.executable, "main.py", "--data-dir", self._folder, "--events", events, *flags)
        until(lambda: read_events(events))
        return game

    def window(self, title):
        return self.ask("xwininfo", "-name", title).split()[3]

    def place_of(self, title):
        lines = self.ask("xwininfo", "-name", title).splitlines()
        wanted = ("Absolute", "Width", "Height")
        return tuple(int(line.split()[-1]) for line in lines if line.strip().startswith(wanted))


@pytest.fixture
def desktop(tmp_path):
    with ExitStack() as processes:
        yield Desktop(tmp_path, processes)


def test_f11_fills_the_screen_that_the_window_was_dragged_to_and_it_is_remembered(desktop):
    desktop.plug_tv()
    game = desktop.launch("--windowed", "640x360", "--card-view", "window")
    desktop.ask("xdotool", "windowmove", desktop.window(SHOW), "1000", "100")
    until(lambda: desktop.place_of(SHOW)[0] > TV[0])
    desktop.ask("xdotool", "windowactivate", "--sync", desktop.window(SHOW), "key", "F11")
    until(lambda: (desktop.place_of(SHOW), desktop.place_of(CARD)) == (TV, LAPTOP))
    game.terminate()
    game.wait()
    desktop.launch()
    until(lambda: desktop.place_of(SHOW) == TV)


def test_the_card_window_goes_to_a_screen_that_is_plugged_in_later(desktop):
    desktop.launch("--card-view", "window")
    until(lambda: desktop.place_of(SHOW) == LAPTOP and desktop.place_of(CARD)[2:] == (800, 450))
    desktop.plug_tv()
    until(lambda: (desktop.place_of(SHOW), desktop.place_of(CARD)) == (LAPTOP, TV))


def test_the_show_goes_to_its_tv_when_that_is_switched_on_and_the_card_makes_way(desktop, tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 1, "screen": 1}')
    desktop.launch("--card-view", "window")
    until(lambda: desktop.place_of(SHOW) == LAPTOP)
    desktop.plug_tv()
    until(lambda: (desktop.place_of(SHOW), desktop.place_of(CARD)) == (TV, LAPTOP))
