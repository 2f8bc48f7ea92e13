"""The game's logo, with its chasing bulbs."""

from __future__ import annotations

from pygame import Rect, Surface

from game.drawing import backdrop, shapes, theme
from game.drawing.canvas import Canvas

SIGN = (1060, 430)


def draw_logo(canvas: Canvas, top: int, age: float) -> None:
    sign = canvas.put(backdrop.logo(), midtop=(theme.SCREEN.centerx, top))
    chase = 0 if canvas.reduced_motion else int(age * 2.5)
    for index, place in enumerate(bulb_places(Rect(sign.topleft, SIGN))):
        if (index - chase) % 3 == 0:
            canvas.put(canvas.shape(bulb, True), center=place)


def bulb_places(face: Rect) -> list[tuple[float, float]]:
    """Clockwise, leaving out the rounded corners."""
    frame = face.inflate(-50, -50)
    across = [frame.x + frame.width * step / 16 for step in range(1, 16)]
    down = [frame.y + frame.height * step / 7 for step in range(1, 7)]
    return [
        *((x, frame.top) for x in across),
        *((frame.right, y) for y in down),
        *((x, frame.bottom) for x in reversed(across)),
        *((frame.left, y) for y in reversed(down)),
    ]


def bulb(lit: bool) -> Surface:
    halo = '<circle cx="24" cy="24" r="23" fill="#fff3b0" opacity=".45"/>' * lit
    glass = f'<circle cx="24" cy="24" r="12" fill="{"#fffbe0" if lit else "#e0a030"}"'
    return shapes.drawing((48, 48), f'{halo}{glass} stroke="{theme.INK}" stroke-width="3"/>')
