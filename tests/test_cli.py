"""The command, as a process."""

import gc
import json
import os
import subprocess
import sys

import pytest

from game import __version__
from game.cli import main
from game.text.translator import system_language


@pytest.fixture
def command(tmp_path):
    def command(*arguments, without=(), **environment):
        environment = {
            name: value for name, value in (os.environ | environment).items() if name not in without
        }
        line = [sys.executable, "main.py", "--data-dir", tmp_path / "data", *arguments]
        return subprocess.run(
            line, env=environment, capture_output=True, encoding="utf-8", timeout=60, check=False
        )

    return command


def complaint(done):
    assert (done.returncode, done.stdout) == (2, "")
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--turn-seconds", "0"], "from 1 to 600"),
        (["--turn-seconds", "601"], "from 1 to 600"),
        (["--rule", "cheat"], "cheat"),
        (["--windowed", "big"], "1280x720"),
        (["--windowed", "0x0"], "1280x720"),
        (["--listen", "8000"], "HOST:PORT"),
        (["--quick", "--resume"], "--quick"),
        (["--colour"], "--colour"),
        (["deck"], "show"),
        (["--deck", "lost.csv"], "lost.csv"),
        (["--deck", "assets/art/stage.png"], "stage.png"),
        (["--level", "lost.tmx"], "lost.tmx"),
        (["--level", "pyproject.toml"], "pyproject.toml"),
        (["--events", "nowhere/events.jsonl"], "events.jsonl"),
        (["level", "show", "atlantis"], "atlantis"),
    ],
)
def test_bad_input_gets_exit_2_and_one_line(command, arguments, named):
    assert named in complaint(command("--lang", "en", *arguments))


@pytest.mark.skipif(sys.platform != "linux", reason="the other systems always have a desktop")
def test_no_display_gets_exit_2_and_one_line(command):
    done = command(
        "--lang", "en", without=("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    )
    assert "display" in complaint(done)


def test_help_and_version_do_not_load_pygame(command):
    for flag, expected in (("--help", "--turn-seconds"), ("--version", __version__)):
        done = command(flag, PYTHONPROFILEIMPORTTIME="1", LANGUAGE="en")
        assert done.returncode == 0 and expected in done.stdout
        assert "game.cli" in done.stderr and "pygame" not in done.stderr


def test_json_is_alone_on_standard_output_even_in_an_ascii_locale(command):
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    entries = json.loads(command("deck", "show", "fr", "--json", **ascii_only).stdout)["entries"]
    assert len(entries) == 2016 and "Déodorant" in {entry["word"] for entry in entries}
    assert len(json.loads(command("level", "show", "classic", "--json", **ascii_only).stdout)["cells"]) == 40


def test_a_new_board_can_be_added_and_shown(command, tmp_path):
    assert command("level", "new", tmp_path / "été").returncode == 0
    assert command("level", "add", tmp_path / "été" / "été.tmx").returncode == 0
    assert command("level", "show", "été", "--png", tmp_path / "été.png").returncode == 0
    assert (tmp_path / "été.png").read_bytes().startswith(b"\x89PNG")


def test_the_flag_beats_the_saved_language_which_beats_the_systems(command, tmp_path):
    def is_english(*flags):
        return "There is no deck" in command("deck", "show", "x", *flags, LANGUAGE="en_GB").stderr

    assert is_english()
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"version": 1, "language": "fr"}', encoding="utf-16")
    assert not is_english() and is_english("--lang", "en")


@pytest.mark.parametrize(
    ("system", "ours"),
    [("en_US.UTF-8", "en"), ("fr_CA", "fr"), ("de:en", "en"), ("de_DE", "fr"), ("C", "fr")],
)
def test_the_systems_language_if_we_have_it_else_french(monkeypatch, system, ours):
    monkeypatch.setenv("LANGUAGE", system)
    assert system_language() == ours


def test_the_garbage_collector_runs_during_a_command_and_after_a_refusal(monkeypatch, tmp_path):
    was_on = []
    monkeypatch.setattr("game.commands.deck.list_decks", lambda *_: was_on.append(gc.isenabled()))
    main(["deck", "list", "--data-dir", str(tmp_path)])
    assert was_on == [True]
    assert main(["--no-such-flag"]) == 2 and gc.isenabled()
