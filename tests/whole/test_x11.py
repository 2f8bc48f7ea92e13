"""The real command, fullscreen on an X server of its own, with real key presses."""

import os
import subprocess
import sys

from tests.support import programs
from tests.support.autoplay import read_events
from tests.support.phone_loop import until


def test_a_turn_is_played_with_real_keys_and_no_sound_card(tmp_path):
    xvfb, xdotool, events = programs.need("Xvfb"), programs.need("xdotool"), tmp_path / "events.jsonl"
    server = subprocess.Popen(
        [xvfb, "-displayfd", "1", "-screen", "0", "1024x768x24", "-nolisten", "tcp"], stdout=subprocess.PIPE
    )
    environment = os.environ | {
        "DISPLAY": f":{int(server.stdout.readline())}",
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "none-such",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "SDL_RENDER_DRIVER": "software",
    }
    command = [sys.executable, "main.py", "--quick", "--data-dir", tmp_path, "--events", events]
    game = subprocess.Popen(command, env=environment, stderr=subprocess.PIPE)

    def ask(*arguments):
        return subprocess.check_output([xdotool, *arguments], env=environment, text=True)

    def told(name):
        return [event for event in read_events(events) if event["event"] == name]

    try:
        for awaited, key in (("ready", "Return"), ("card", "space"), ("filed", "BackSpace")):
            until(lambda awaited=awaited: told(awaited))
            ask("mousemove", "500", "20", "key", key)
        until(lambda: told("undone"))
        assert told("filed")[0]["pile"] == "buzzed"
        window = ask("search", "--onlyvisible", "--pid", str(game.pid)).strip()
        assert "1024x768" in ask("getwindowgeometry", window)
    finally:
        for process in (game, server):
            process.terminate()
            complaints = process.communicate(timeout=20)[1]
            assert not complaints
    assert game.returncode == 0
