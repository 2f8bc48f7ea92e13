"""Short notices, over any scene. On a TV nobody sees a terminal."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg
from game.ui.layout import inset

_MOST_WAITING = 8
#: Wide enough to hide a heading whole, rather than its middle.
_NARROWEST = 820
_SECONDS_TO_NOTICE = 1.6
_LETTERS_READ_A_SECOND = 22


class Toasts:
    """A queue of notices. Each shows for as long as its translated text takes to read."""

    def __init__(self, translate: Callable[[Message], str]) -> None:
        self._translate = translate
        self.waiting: deque[Message] = deque()
        self._age = 0.0

    def add(self, message: Message) -> None:
        if message not in self.waiting and len(self.waiting) < _MOST_WAITING:
            self.waiting.append(message)

    def withdraw(self, message: Message) -> None:
        """It is no longer true."""
        if message in self.waiting:
            self._age = 0.0 if message == self.waiting[0] else self._age
            self.waiting.remove(message)

    def update(self, seconds: float) -> None:
        if self.waiting:
            self._age += seconds
            patience = _SECONDS_TO_NOTICE if len(self.waiting) == 1 else 0.0
            if self._age > patience + len(self._translate(self.waiting[0])) / _LETTERS_READ_A_SECOND:
                self.waiting.popleft()
                self._age = 0.0

    def draw(self, canvas: Canvas, area: Rect, *, low: bool) -> None:
        """At the top of `area`, or with `low` at its foot."""
        if not self.waiting:
            return
        words = canvas.text_sprite(self.waiting[0], theme.prose(38, theme.INK), (1650, 130))
        plate = Rect(0, 0, max(words.width + 72, _NARROWEST), max(words.height + 36, 92))
        plate = plate.move_to(midbottom=area.midbottom) if low else plate.move_to(midtop=area.midtop)
        away = 0 if canvas.reduced_motion else 1 - motion.overshoot(self._age, 0.25)
        with canvas.shifted(0, away * (160 if low else -160)):
            canvas.slab(plate, theme.WHITE, depth=8)
            canvas.put(words, center=plate.center)


def draw_not_saving(canvas: Canvas) -> None:
    """A small sign that stays, in the margin that every scene leaves clear."""
    words, style = msg("Not saving"), theme.prose(30, theme.INK)
    sign = Rect(0, 0, canvas.text_sprite(words, style).width + 84, 48).move_to(
        bottomright=theme.SAFE.topright
    )
    canvas.slab(sign, theme.YELLOW, radius=18, depth=0)
    canvas.icon("warning", 32, midleft=(sign.x + 16, sign.centery))
    canvas.text(words, style, inset(sign, 52, 0, 8, 0))
