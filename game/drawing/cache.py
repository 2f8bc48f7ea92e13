"""What a canvas keeps from frame to frame: rendered sprites, and how parts of the picture were laid out."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface

from game.drawing.compositor import Blit

#: The fullest screens show 9 MB of sprites at once, and their animations need a few more.
BUDGET_BYTES = 13 << 20


class SpriteCache:
    """Past its budget it forgets the least recently used, so memory stays flat however long the game runs."""

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = budget

    def find(self, key: Hashable) -> Surface | None:
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        return sprite

    def add(self, key: Hashable, sprite: Surface) -> Surface:
        self._sprites[key] = sprite
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._sprites.popitem(last=False)[1])
        return sprite


class Replays:
    """The blits of parts of the picture. One is forgotten as soon as a frame goes without it."""

    def __init__(self) -> None:
        self._last: dict[Hashable, list[Blit]] = {}
        self._current: dict[Hashable, list[Blit]] = {}

    def next_frame(self) -> None:
        self._last, self._current = self._current, {}

    def find(self, key: Hashable) -> list[Blit] | None:
        blits = self._last.get(key)
        return self._current.get(key) if blits is None else self._current.setdefault(key, blits)

    def add(self, key: Hashable, blits: list[Blit]) -> None:
        self._current[key] = blits


def _weight(sprite: Surface) -> int:
    """A part of another sprite has no pixels of its own."""
    return 512 + (0 if sprite.get_parent() else sprite.get_pitch() * sprite.height)
