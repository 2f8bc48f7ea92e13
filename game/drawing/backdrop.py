"""The painted stage. A thread decodes it while the rest of the game is imported, which hides its cost."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame
from pygame import Surface

from game.resources.paths import ASSETS


def _load() -> Surface:
    # No window is open yet to lend its pixel format.
    return pygame.image.load(ASSETS / "art" / "stage.png").convert(Surface((1, 1), depth=32))


@cache
def start_loading() -> Future[Surface]:
    return ThreadPoolExecutor(1, "backdrop").submit(_load)


def picture() -> Surface:
    return start_loading().result()
