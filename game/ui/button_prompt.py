"""A key or a button, drawn as it looks on the device."""

from __future__ import annotations

from pygame import Rect, Surface

from game.controls.prompts import Prompt, meaning_name
from game.drawing import shapes, theme
from game.drawing.canvas import CENTRE, Canvas
from game.table.intents import Nav
from game.text.messages import Message

HEIGHT = 54
_WIDEST_LABEL = 250
_PEN = f'fill="none" stroke="{theme.INK}" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"'
_SYMBOLS = {
    "cross": '<path d="M18 18L36 36M36 18L18 36" {}/>',
    "circle": '<circle cx="27" cy="27" r="11" {}/>',
    "square": '<rect x="17" y="17" width="20" height="20" {}/>',
    "triangle": '<path d="M27 15L39 35H15Z" {}/>',
}
_ARROWS: dict[Message | str, int] = {
    meaning_name(nav): angle
    for nav, angle in ((Nav.RIGHT, 0), (Nav.UP, 90), (Nav.LEFT, 180), (Nav.DOWN, 270))
}


def prompt_width(canvas: Canvas, prompt: Prompt | None) -> int:
    if prompt is None:
        return 0
    is_one_letter = prompt.shape == "round" and len(canvas.tr(prompt.label)) == 1
    if is_one_letter or prompt.shape in _SYMBOLS or prompt.label in _ARROWS:
        return HEIGHT
    return max(
        canvas.text_sprite(prompt.label, theme.prose(30, theme.INK), (_WIDEST_LABEL, 40)).width + 34, HEIGHT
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
    elif prompt.label in _ARROWS:
        canvas.put(canvas.shape(_arrow, _ARROWS[prompt.label]), center=rect.center)
    else:
        canvas.text(prompt.label, theme.prose(30, theme.INK), rect.inflate(_WIDEST_LABEL - width, -14))
    return rect


def _symbol(shape: str) -> Surface:
    return shapes.drawing((HEIGHT, HEIGHT), _SYMBOLS[shape].format(_PEN))


def _arrow(angle: int) -> Surface:
    path = f'<path d="M15 27H39M29 17L39 27L29 37" transform="rotate({-angle} 27 27)" {_PEN}/>'
    return shapes.drawing((HEIGHT, HEIGHT), path)
