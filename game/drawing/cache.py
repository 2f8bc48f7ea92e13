"""What a canvas keeps from frame to frame: rendered sprites, and how parts of the picture were laid out."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable
from weakref import WeakValueDictionary

from pygame import Surface

from game.drawing.compositor import Blit

BUDGET_BYTES = 12 << 20


class SpriteCache:
    """Past its budget it lets go of the least recently used, so memory stays flat all evening.

    It still finds a sprite that something else holds: the picture on screen, a replay or a preloader.
    """

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._alive: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._room = budget

    def find(self, key: Hashable) -> Surface | None:
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
        elif (sprite := self._alive.get(key)) is not None:
            self.add(key, sprite)
        return sprite

    def add(self, key: Hashable, sprite: Surface) -> Surface:
        self._sprites[key] = self._alive[key] = sprite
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
