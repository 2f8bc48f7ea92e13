"""Tells why the game stops, in a message box if it was started where nobody reads its output."""

from __future__ import annotations

import os
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import TextIO

_LINE_LENGTH = 80
#: X11's fonts draw these as other letters.
_PLAIN = str.maketrans({"’": "'", "“": '"', "”": '"', "…": "...", "\u202f": "\xa0"})


def show_if_unread(text: str) -> None:
    """A package that is double-clicked has no terminal. A script that reads the output never gets a box."""
    has_no_terminal = sys.stderr is None or getattr(sys, "frozen", False)
    if has_no_terminal and _is_unread(sys.stdout) and _is_unread(sys.stderr):
        import pygame

        lines = textwrap.fill(text.translate(_PLAIN), _LINE_LENGTH)
        with suppress(pygame.error):  # There may be no display either.
            pygame.display.message_box("Mots interdits", lines, "error")


def _is_unread(stream: TextIO | None) -> bool:
    """Windows gives no stream. Other desktops send it nowhere, to the journal or to the session's log."""
    if stream is None:
        return True
    with suppress(OSError):
        target = os.fstat(stream.fileno())
        return os.environ.get("JOURNAL_STREAM") == f"{target.st_dev}:{target.st_ino}" or any(
            os.path.samestat(target, sink.stat())
            for sink in (Path("/dev/null"), Path.home() / ".xsession-errors")
        )
    return False
