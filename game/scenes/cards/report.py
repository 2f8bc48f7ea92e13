"""What a check has found in a deck or a board, page by page."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.scenes.cards.card_row import SUMMARY
from game.scenes.cards.tiles import Pages, draw_picture
from game.text.messages import Message
from game.ui.items import Item
from game.ui.layout import BODY, FORWARD_BUTTON, grid, inset
from game.ui.menu import Menu

_LINES = inset(BODY, top=24)


class ReportScene(Menu):
    name = "report"

    def __init__(
        self, heading: Message | str, verdict: Message, faults: Sequence[Message], remarks: Sequence[Message]
    ) -> None:
        self.heading, self._verdict, self._pages = heading, verdict, Pages(6)
        self._lines = [(line, "buzzed", theme.RED) for line in faults]
        self._lines += [(line, "warning", theme.YELLOW) for line in remarks]
        self._pages.of(self._lines)

    def items(self) -> list[Item]:
        return [*self._pages.stepper(FORWARD_BUTTON), self.back_item()]

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(self._verdict, theme.label(42, theme.YELLOW), SUMMARY)
        place = grid(_LINES, 1, 98, gap=14)
        for row, (line, icon, colour) in enumerate(self._pages.of(self._lines)):
            canvas.slab(place(row), theme.CREAM, depth=4)
            canvas.badge(icon, 66, colour, midleft=place(row).move(18, 0).midleft)
            canvas.text(line, theme.prose(36, theme.INK), inset(place(row), 104, 8, 24, 8), LEFT)
        if not self._lines:
            draw_picture(canvas, "packs/stars", _LINES.inflate(0, -200))


def draw_problem(canvas: Canvas, problem: Message, panel: Rect) -> None:
    """Why a file cannot be read, in place of what it holds."""
    canvas.slab(panel, theme.CREAM, radius=44)
    canvas.badge("warning", 130, theme.YELLOW, midtop=panel.move(0, 44).midtop)
    canvas.text(problem, theme.prose(44, theme.INK), inset(panel, 80, 190, 80, 40))
