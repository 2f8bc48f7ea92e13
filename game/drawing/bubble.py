"""Speech bubbles."""

from __future__ import annotations

from pygame import Rect, Surface

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.text.messages import Message


def draw_bubble(
    canvas: Canvas, words: Message | str, box: Rect, tail_x: int, age: float, colour: str = theme.WHITE
) -> None:
    """It pops up at `age` 0, with its tail under `tail_x`."""
    if age < 0:
        return
    with canvas.shifted(0, 0 if canvas.reduced_motion else 26 * (1 - motion.overshoot(age, 0.22))):
        canvas.slab(box, colour, radius=36, depth=0)
        canvas.put(canvas.shape(_tail, colour), midtop=(tail_x, box.bottom - 7))
        canvas.text(words, theme.prose(42, theme.INK), box.inflate(-48, -20))


def _tail(colour: str) -> Surface:
    fill = f'<path d="M5 0V4L16 40L51 4V0Z" fill="{colour}"/>'
    return shapes.drawing((56, 46), f'{fill}<path d="M4 4L16 40L52 4" fill="none" {shapes.STROKE}/>')
