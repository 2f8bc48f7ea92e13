"""What each tab of the shelf has in common."""

from __future__ import annotations

from game.drawing.canvas import Canvas
from game.scenes.cards.picker import Picker
from game.text.messages import Message
from game.ui.items import Item


class Tab:
    key: str
    label: Message | str

    def __init__(self, picker: Picker) -> None:
        self._picker = picker

    def items(self) -> list[Item]:
        raise NotImplementedError

    def ticked(self) -> int:
        """How many of its decks are chosen."""
        return 0

    def update(self, seconds: float) -> None:
        pass

    def draw(self, canvas: Canvas) -> None:
        pass
