"""What each tab of the shelf has in common."""

from __future__ import annotations

from game.drawing.canvas import Canvas
from game.scenes.cards.picker import Picker
from game.text.messages import Message
from game.ui.items import Item

_TILES_A_SECOND = 60


class Tab:
    key: str
    label: Message | str

    def __init__(self, picker: Picker) -> None:
        self._picker, self._age = picker, 0.0

    def items(self) -> list[Item]:
        raise NotImplementedError

    def ticked(self) -> int:
        """How many of its decks are chosen."""
        return 0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def has_appeared(self, tile: int) -> bool:
        """The tiles are filled one after the other: all at once, their pictures would hold a frame up."""
        return tile < self._age * _TILES_A_SECOND

    def draw(self, canvas: Canvas) -> None:
        pass
