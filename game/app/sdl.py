"""Starting SDL."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress

from game.controls import controls
from game.drawing import display

_STDERR = 2


def set_hints() -> None:
    for name, value in (display.SDL_HINTS | controls.SDL_HINTS).items():
        os.environ.setdefault(name, value)


@contextmanager
def without_driver_noise() -> Iterator[None]:
    """While SDL tries its drivers, ALSA and Wayland fill standard error with complaints of their own."""
    with ExitStack() as undo:
        with suppress(OSError):  # A program started without a console has no standard error.
            undo.callback(os.close, original := os.dup(_STDERR))
            undo.callback(os.close, nowhere := os.open(os.devnull, os.O_WRONLY))
            undo.callback(os.dup2, original, _STDERR)
            os.dup2(nowhere, _STDERR)
        yield
