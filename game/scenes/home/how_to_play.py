"""A few animated pages: the turn, the seats, the piles, the cells, the fouls and the ways to play."""

from __future__ import annotations

from functools import cached_property

from game.drawing.canvas import Canvas
from game.drawing.stage import draw_stage
from game.scenes.home.lessons import FOULS_PAGE as FOULS_PAGE
from game.scenes.home.lessons import Lesson, lessons
from game.table.intents import Intent, Nav, Press
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import BODY, FORWARD_BUTTON, HINT, inset
from game.ui.menu import Menu, draw_heading
from game.ui.routes import Route


class HowToPlay(Menu):
    name = "how_to_play"
    in_order = True

    def __init__(self, page: int = 0) -> None:
        self.page = page
        self._page_opened = 0.0

    @cached_property
    def _lessons(self) -> tuple[tuple[Message, Lesson], ...]:
        return lessons(self.stack.controls)

    def items(self) -> list[Item]:
        number = f"{self.page + 1} / {len(self._lessons)}"
        page = Item("page", msg("Page"), FORWARD_BUTTON, step=self.turn_page, value=number)
        practice = Item(
            "practice",
            msg("Try it: 30 seconds"),
            HINT.inflate(-160, 0),
            self.link(Route.PRACTICE),
            icon="pad",
        )
        return [page, practice, self.back_item()]

    def handle(self, intent: Intent) -> None:
        is_at_the_end = self.page == len(self._lessons) - 1 and self.focus != "practice"
        # Confirm reads on, and closes the book after its last page.
        if isinstance(intent, Press) and intent.nav is Nav.CONFIRM and is_at_the_end:
            self.back()
        else:
            super().handle(intent)

    def turn_page(self, step: int) -> None:
        self.page, self._page_opened = (self.page + step) % len(self._lessons), self.age

    def draw_background(self, canvas: Canvas) -> None:
        title, draw = self._lessons[self.page]
        draw_stage(canvas)
        draw_heading(canvas, title)
        draw(canvas, inset(BODY, top=-30), self.age - self._page_opened)
