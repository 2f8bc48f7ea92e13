"""A cache of rendered sprites."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable

from pygame import Surface

BUDGET_BYTES = 21 << 20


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


def _weight(sprite: Surface) -> int:
    """A part of another sprite has no pixels of its own."""
    return 512 + (0 if sprite.get_parent() else 4 * sprite.width * sprite.height)
