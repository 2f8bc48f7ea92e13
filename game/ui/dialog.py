"""A dialog box with a row of answers, over the scene that opened it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_veil
from game.text.messages import Message
from game.ui.items import Item
from game.ui.layout import FILL, band, columns, inset, rows
from game.ui.menu import Menu

Answer = tuple[Message | str, Callable[[], None] | None]

_PANEL = band(220, 620).inflate(-368, 0)
_TITLE, _TEXT, _ANSWERS = rows(inset(_PANEL, 50, 40, 50, 44), (90, FILL, 96), gap=14)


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
        row = _ANSWERS.inflate(min(600 * len(self._answers) - _ANSWERS.width, 0), 0)
        places = columns(row, len(self._answers), gap=36)
        return [
            Item(index, label, places[index], partial(self._answer, then))
            for index, (label, then) in enumerate(self._answers)
        ]

    def _answer(self, then: Callable[[], None] | None) -> None:
        self.stack.pop()
        if then:
            then()

    def draw_background(self, canvas: Canvas) -> None:
        draw_veil(canvas)
        canvas.slab(_PANEL, theme.CREAM, radius=44, depth=14)
        canvas.text(self.heading, theme.label(68), _TITLE)
        canvas.text(self._body, theme.prose(42, theme.INK), inset(_TEXT, 10, -4, 10, 10))
