"""What the trials share: the game on a stepped clock, its options, and a key press."""

from __future__ import annotations

import time
from pathlib import Path
from typing import Any, Unpack

import pygame

from game.app.app import App
from game.app.loop import FRAME_SECONDS
from game.app.options import Opening, Options
from game.table.choices import FlagChoices
from game.text.translator import Translator

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
Figures = dict[str, Any]


class Rig:
    """The clock jumps over the time that the loop would spend asleep."""

    def __init__(self, options: Options) -> None:
        self._skipped = 0.0
        self.app = App(options, Translator(options.language), lambda: time.perf_counter() + self._skipped)

    def frame(self) -> float:
        """Returns its length in milliseconds."""
        start = time.perf_counter()
        self.app.frame()
        seconds = time.perf_counter() - start
        self._skipped += max(FRAME_SECONDS - seconds, 0)
        return seconds * 1000

    def close(self) -> None:
        self.app.close()


def press_key(key: int) -> None:
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=key))


def quick_match(folder: Path, **choices: Unpack[FlagChoices]) -> Options:
    return Options(
        folder, "fr", Opening.QUICK, FULL_HD, {"glass_seconds": 600, **choices}, ("127.0.0.1", 0), seed=1
    )
