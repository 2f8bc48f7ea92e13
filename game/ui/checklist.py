"""A screen of tick boxes, in pages when there are many."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FORWARD_BUTTON, grid, inset
from game.ui.menu import Menu

Key = TypeVar("Key")

_AREA = inset(BODY, top=60)
_ROWS = 5


class Checklist(Menu, Generic[Key]):
    """`toggle` may answer with a message, to refuse."""

    def __init__(
        self,
        name: str,
        heading: Message,
        caption: Callable[[], Message],
        options: Mapping[Key, Message | str],
        is_ticked: Callable[[Key], bool],
        toggle: Callable[[Key], Message | None],
        hints: Mapping[Key, Message] | None = None,
    ) -> None:
        self.name, self.heading = name, heading
        self._caption, self._is_ticked, self._toggle, self._hints = caption, is_ticked, toggle, hints or {}
        self._options = list(options.items())
        self._columns = 1 if len(options) <= _ROWS else 2 if len(options) <= 2 * _ROWS else 3
        self._page = 0

    def items(self) -> list[Item]:
        area = _AREA.inflate(-760, 0) if self._columns == 1 else _AREA
        place, per_page = grid(area, self._columns, 96, gap=28), self._columns * _ROWS
        items = []
        for index, (key, label) in enumerate(self._options[self._page * per_page :][:per_page]):
            tick, hint = partial(self._tick, key), self._hints.get(key)
            items.append(Item(index, label, place(index), tick, checked=self._is_ticked(key), hint=hint))
        pages = -(-len(self._options) // per_page)
        if pages > 1:
            page = f"{self._page + 1} / {pages}"
            turn = partial(self._turn_page, pages)
            items.append(Item("page", msg("Page"), FORWARD_BUTTON, step=turn, value=page))
        return [*items, self.back_item()]

    def _tick(self, key: Key) -> None:
        if refusal := self._toggle(key):
            self.refuse(refusal)

    def _turn_page(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(self._caption(), theme.prose(38), CAPTION)
