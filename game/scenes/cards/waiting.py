"""Slow work, done beside the loop while a screen says so."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.scenes.cards.tiles import draw_picture
from game.text.messages import Message, Problem
from game.ui.items import Item
from game.ui.layout import BODY, FILL, rows
from game.ui.menu import Menu

T = TypeVar("T")

_PICTURE, _WORDS = rows(BODY.inflate(0, -120), (380, FILL))


class WaitingScene(Menu, Generic[T]):
    """Gives way to `then`. Back stops the waiting, and lets the work finish unseen."""

    name = "waiting"

    def __init__(self, words: Message, work: Callable[[], T], then: Callable[[T], None]) -> None:
        self._words, self._then = words, then
        self._result: Future[T] = Future()
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def _run(self, work: Callable[[], T]) -> None:
        try:
            self._result.set_result(work())
        except Exception as error:  # It is raised again in the loop, which guards against it.
            self._result.set_exception(error)

    def items(self) -> list[Item]:
        return [self.back_item()]

    def update(self, seconds: float) -> None:
        if self._result.done():
            self.stack.pop()
            try:
                self._then(self._result.result())
            except Problem as problem:
                self.stack.notify(problem.message)

    def draw_foreground(self, canvas: Canvas) -> None:
        bounce = 0 if canvas.reduced_motion else -24 * motion.wave(self.age, 0.9)
        draw_picture(canvas, "packs/base", _PICTURE.move(0, bounce))
        canvas.text(self._words, theme.shout(64), _WORDS)
