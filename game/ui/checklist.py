"""A screen of small cards to tick, in pages when there are many."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.table.intents import Nav
from game.text.messages import Message, msg
from game.ui.gallery import draw_tick
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FORWARD_BUTTON, grid, inset
from game.ui.menu import Menu

Key = TypeVar("Key")

_AREA = inset(BODY, top=60)
_ACROSS, _DOWN = 4, 3


class Checklist(Menu, Generic[Key]):
    """`toggle` may answer with a message, to refuse."""

    focus = 0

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
        self._page = 0

    def items(self) -> list[Item]:
        per_page = _ACROSS * _DOWN
        shown, pages = self._options[self._page * per_page :][:per_page], -(-len(self._options) // per_page)
        across = min(max(len(shown), 1), _ACROSS) if pages <= 1 else _ACROSS
        area = _AREA.inflate(-(_ACROSS - across) * _AREA.width // _ACROSS, 0)
        place, items = grid(area, across, 168, gap=32), []
        for index, (key, label) in enumerate(shown):
            tick, face = partial(self._tick, key), partial(_draw_card, label, self._is_ticked(key), index)
            hint, prompt = self._hints.get(key), self.stack.prompt(Nav.CONFIRM)
            colour = theme.YELLOW if index == self.focus else theme.CREAM
            items.append(
                Item(index, label, place(index), tick, hint=hint, prompt=prompt, colour=colour, face=face)
            )
        if pages > 1:
            page = f"{self._page + 1} / {pages}"
            turn = partial(self._turn_page, pages)
            items.append(Item("page", msg("Page"), FORWARD_BUTTON, step=turn, value=page))
        else:
            items.append(self.forward_item("done", msg("Done"), self.back))
        return [*items, self.back_item()]

    def _tick(self, key: Key) -> None:
        if refusal := self._toggle(key):
            self.refuse(refusal)

    def _turn_page(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(self._caption(), theme.prose(38), CAPTION)


def _draw_card(word: Message | str, ticked: bool, index: int, canvas: Canvas, rect: Rect) -> None:
    colours = list(theme.CARD_COLOURS.values())
    canvas.slab(rect.move_to(height=50), colours[index % len(colours)], radius=24, depth=0)
    canvas.text(word, theme.label(48), inset(rect, 16, 52, 16, 8))
    draw_tick(canvas, ticked, rect.move(-8, -10).topleft)
