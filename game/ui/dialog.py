"""A question or a piece of news, over the scene that raised it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_veil
from game.text.messages import Message
from game.ui.items import Item, grid
from game.ui.menu import Menu

Answer = tuple[Message | str, Callable[[], None] | None]

_PANEL = Rect(280, 220, 1360, 620)


class Dialog(Menu):
    """The first answer has the focus, so it should be the harmless one. Back closes it with no answer."""

    see_through = True

    def __init__(
        self, name: str, heading: Message | str, body: Message | str, answers: Sequence[Answer]
    ) -> None:
        self.name = name
        self.heading = heading
        self._body = body
        self._answers = answers

    def items(self) -> list[Item]:
        row = Rect(0, _PANEL.bottom - 140, min(600 * len(self._answers), _PANEL.width - 100), 96)
        place = grid(row.move_to(centerx=_PANEL.centerx), len(self._answers), row.height, gap=36)
        return [
            Item(label, place(index), partial(self._answer, then), key=index)
            for index, (label, then) in enumerate(self._answers)
        ]

    def _answer(self, then: Callable[[], None] | None) -> None:
        self.stack.pop()
        if then:
            then()

    def draw_background(self, canvas: Canvas) -> None:
        draw_veil(canvas)
        canvas.slab(_PANEL, theme.CREAM, radius=44, depth=14)
        canvas.text(self.heading, theme.label(68), Rect(_PANEL.x + 50, _PANEL.y + 40, _PANEL.width - 100, 90))
        canvas.text(
            self._body,
            theme.prose(42, theme.INK),
            Rect(_PANEL.x + 60, _PANEL.y + 140, _PANEL.width - 120, 316),
        )
