"""A cache of rendered sprites."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface

BUDGET_BYTES = 44 << 20


class SpriteCache:
    """Past its budget it forgets the least recently used, so memory stays flat however long the game runs."""

    def __init__(self, budget: int = BUDGET_BYTES) -> None:
        self._sprites: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = budget

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        sprite = self._sprites.get(key)
        if sprite is not None:
            self._sprites.move_to_end(key)
            return sprite
        sprite = self._sprites[key] = make()
        self._room -= _weight(sprite)
        while self._room < 0:
            self._room += _weight(self._sprites.popitem(last=False)[1])
        return sprite


def _weight(sprite: Surface) -> int:
    return 4 * sprite.width * sprite.height + 512
