"""The game's logo, with its chasing bulbs."""

from __future__ import annotations

from pygame import Rect, Surface

from game.drawing import shapes, theme
from game.drawing.canvas import Canvas

_SIGN = (1060, 430)


def draw_logo(canvas: Canvas, top: int, age: float) -> None:
    sign = canvas.put(canvas.sprite("logo", lambda: _sign(canvas)), midtop=(theme.SCREEN.centerx, top))
    chase = 0 if canvas.reduced_motion else int(age * 2.5)
    for index, place in enumerate(_bulb_places(Rect(sign.topleft, _SIGN).inflate(-50, -50))):
        if (index - chase) % 3 == 0:
            canvas.put(canvas.shape(_bulb, True), center=place)


def _sign(canvas: Canvas) -> Surface:
    def draw(layer: Canvas) -> None:
        face = Rect((0, 0), _SIGN)
        layer.slab(face, theme.RED, radius=56, depth=16)
        layer.slab(face.inflate(-96, -96), "#3a2494", radius=24, depth=0)
        for place in _bulb_places(face.inflate(-50, -50)):
            layer.put(layer.shape(_bulb, False), center=place)
        layer.put(layer.text_sprite("MOTS", theme.shout(168, theme.YELLOW)), center=(face.centerx, 138))
        layer.put(layer.text_sprite("INTERDITS", theme.shout(184)), center=(face.centerx, 292))
        for x in (190, face.width - 190):
            layer.badge("ban", 112, theme.CREAM, center=(x, 134))

    return canvas.compose((_SIGN[0], _SIGN[1] + 16), draw)


def _bulb_places(frame: Rect) -> list[tuple[float, float]]:
    """Clockwise, leaving out the rounded corners."""
    across = [frame.x + frame.width * step / 16 for step in range(1, 16)]
    down = [frame.y + frame.height * step / 7 for step in range(1, 7)]
    return [
        *((x, frame.top) for x in across),
        *((frame.right, y) for y in down),
        *((x, frame.bottom) for x in reversed(across)),
        *((frame.left, y) for y in reversed(down)),
    ]


def _bulb(lit: bool) -> Surface:
    halo = '<circle cx="24" cy="24" r="23" fill="#fff3b0" opacity=".45"/>' * lit
    glass = f'<circle cx="24" cy="24" r="12" fill="{"#fffbe0" if lit else "#e0a030"}"'
    return shapes.drawing((48, 48), f'{halo}{glass} stroke="{theme.INK}" stroke-width="3"/>')
