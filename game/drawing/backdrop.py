"""The painted stage and logo. A thread decodes them while the game is imported, which hides their cost."""

from __future__ import annotations

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache

import pygame
from pygame import Surface

from game.resources import heap
from game.resources.paths import ASSETS


def _load(name: str, flags: int = 0) -> Surface:
    # No window is open yet to lend its pixel format.
    return pygame.image.load(ASSETS / "art" / f"{name}.png").convert(Surface((1, 1), flags, depth=32))


@cache
def start_loading() -> Future[tuple[Surface, Surface]]:
    heap.share_between_threads()  # This is the first.
    return ThreadPoolExecutor(1, "backdrop").submit(lambda: (_load("stage"), _load("logo", pygame.SRCALPHA)))


def picture() -> Surface:
    return start_loading().result()[0]


def logo() -> Surface:
    return start_loading().result()[1]
