"""A key or a button, drawn as it looks on the device."""

from __future__ import annotations

from pygame import Rect, Surface

from game.controls.prompts import Prompt
from game.drawing import shapes, theme
from game.drawing.canvas import CENTRE, Canvas

HEIGHT = 54
_WIDEST_LABEL = 250
_SYMBOLS = {
    "cross": '<path d="M18 18L36 36M36 18L18 36" {}/>',
    "circle": '<circle cx="27" cy="27" r="11" {}/>',
    "square": '<rect x="17" y="17" width="20" height="20" {}/>',
    "triangle": '<path d="M27 15L39 35H15Z" {}/>',
}


def prompt_width(canvas: Canvas, prompt: Prompt | None) -> int:
    if prompt is None:
        return 0
    if prompt.shape in _SYMBOLS or (prompt.shape == "round" and len(canvas.say(prompt.label)) == 1):
        return HEIGHT
    return max(
        canvas.lettering(prompt.label, theme.prose(30, theme.INK), (_WIDEST_LABEL, 40)).width + 34, HEIGHT
    )


def draw_prompt(canvas: Canvas, prompt: Prompt | None, x: float, y: float, align: float = CENTRE) -> Rect:
    """Centred on `y`; `align` says which part of it is at `x`."""
    width = prompt_width(canvas, prompt)
    rect = Rect(x - width * align, y - HEIGHT / 2, width, HEIGHT)
    if prompt is None:
        return rect
    canvas.slab(rect, prompt.colour, radius=12 if prompt.shape == "key" else HEIGHT, depth=0)
    if prompt.shape in _SYMBOLS:
        canvas.put(canvas.shape(_symbol, prompt.shape), center=rect.center)
    else:
        canvas.text(
            prompt.label,
            theme.prose(30, theme.INK),
            Rect(0, 0, _WIDEST_LABEL, 40).move_to(center=rect.center),
        )
    return rect


def _symbol(shape: str) -> Surface:
    pen = f'fill="none" stroke="{theme.INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
    return shapes.drawing((HEIGHT, HEIGHT), _SYMBOLS[shape].format(pen))
