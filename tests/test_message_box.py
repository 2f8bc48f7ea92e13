"""Who gets a message box. `.ci/try_package.py` sees the real one."""

import os
import sys

import pygame
import pytest

from game.cli import main


@pytest.fixture
def boxes(monkeypatch, tmp_path):
    """Starts the game with a deck that is missing, and returns the text of each box."""

    def boxes(output, *, frozen):
        shown = []
        with monkeypatch.context() as patch:
            patch.setattr(pygame.display, "message_box", lambda title, text, kind: shown.append(text))
            patch.setattr(sys, "frozen", frozen, raising=False)
            patch.setattr(sys, "stdout", output)
            patch.setattr(sys, "stderr", output)
            assert main(["--data-dir", str(tmp_path), "--lang", "fr", "--deck", "perdu.csv"]) == 2
        return shown

    return boxes


def test_with_no_console_a_launch_error_is_shown(boxes):
    (text,) = boxes(None, frozen=True)
    assert "perdu.csv" in text
    assert max(text) <= "\xff", "X11's fonts have Latin-1 alone"


def test_a_script_that_keeps_the_output_is_never_stopped_by_a_box(boxes, tmp_path):
    with (tmp_path / "log").open("w") as log:
        assert boxes(log, frozen=True) == []
    assert "perdu.csv" in (tmp_path / "log").read_text(encoding="utf-8")


@pytest.mark.skipif(os.name == "nt", reason="these are the other desktops' ways")
@pytest.mark.parametrize("sink", [os.devnull, ".xsession-errors", "journal"])
def test_a_package_started_from_the_desktop_shows_it_too(boxes, monkeypatch, tmp_path, sink):
    monkeypatch.setenv("HOME", str(tmp_path))
    with (tmp_path / sink).open("w") as output:
        if sink == "journal":
            file = os.fstat(output.fileno())
            monkeypatch.setenv("JOURNAL_STREAM", f"{file.st_dev}:{file.st_ino}")
        assert len(boxes(output, frozen=True)) == 1
        assert boxes(output, frozen=False) == []
