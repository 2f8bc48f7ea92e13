"""A dialog box over the scene that opened it: the host or a pawn asks, above a row of answers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.stage import draw_veil
from game.table.intents import Nav
from game.text.messages import Message
from game.ui.host_view import host_face
from game.ui.items import Item
from game.ui.layout import FILL, band, columns, grid, inset, rows
from game.ui.menu import Menu

Answer = tuple[Message | str, Callable[[], None] | None]

_ANSWER_HEIGHT, _GAP = 96, 32
_HOST = (300, 330)


class Dialog(Menu):
    """The first answer is the main one and has the focus, so it should be harmless. Back gives no answer.

    `pawn` is a pawn and its team's number, to show in place of the host.
    """

    see_through = True

    def __init__(
        self,
        name: str,
        heading: Message | str,
        body: Message | str,
        answers: Sequence[Answer],
        pawn: tuple[str, int] | None = None,
    ) -> None:
        self.name, self.heading, self.focus = name, heading, 0
        self._body, self._answers, self._pawn = body, answers, pawn
        self._across = len(answers) if len(answers) <= 3 else 2
        height = -(-len(answers) // self._across) * (_ANSWER_HEIGHT + _GAP) - _GAP
        self._panel = band(270 - height // 2, 540 + height).inflate(-168, 0)
        above, self._row = rows(inset(self._panel, 50, 40, 50, 50), (FILL, height), gap=_GAP)
        self._picture, words = columns(above, (350, FILL), gap=36)
        self._title, self._text = rows(words, (130, FILL), gap=4)

    def items(self) -> list[Item]:
        row = self._row.inflate(min(730 * self._across - self._row.width, 0), 0)
        place, items = grid(row, self._across, _ANSWER_HEIGHT, _GAP), []
        for index, (label, then) in enumerate(self._answers):
            key = Nav.CONFIRM if index == self.focus else None if then else Nav.BACK
            prompt = self.stack.prompt(key) if key else None
            answer, colour = partial(self._answer, then), None if index else theme.GREEN
            items.append(Item(index, label, place(index), answer, colour=colour, prompt=prompt))
        return items

    def _answer(self, then: Callable[[], None] | None) -> None:
        self.stack.pop()
        if then:
            then()

    def draw_background(self, canvas: Canvas) -> None:
        draw_veil(canvas)
        canvas.slab(self._panel, theme.CREAM, radius=44, depth=14)
        canvas.slab(self._picture, theme.PURPLE, radius=36, depth=0)
        if self._pawn:
            feet = self._picture.centerx, self._picture.bottom - 20
            draw_pawn(canvas, *self._pawn, feet, 370, age=self.age, mood=Mood.SULK)
        else:
            canvas.put(canvas.shape(host_face, "shut", _HOST), center=self._picture.center)
        canvas.text(self.heading, theme.label(68), self._title)
        canvas.text(self._body, theme.prose(42, theme.INK), self._text)
