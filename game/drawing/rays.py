"""A sunburst that fills the screen, for the moments that take over the stage."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.drawing import theme

_STEP = 20


def rays(colour: str, centre: tuple[int, int]) -> Surface:
    """With a palette, it takes a quarter of the memory."""
    picture, bright = Surface(theme.SIZE, depth=8), theme.mix(colour, theme.WHITE, 0.13)
    picture.set_palette([pygame.Color(colour), pygame.Color(bright)])
    for angle in range(5, 365, _STEP):
        ends = [centre + Vector2(2400, 0).rotate(side) for side in (angle, angle + _STEP / 2)]
        pygame.draw.polygon(picture, bright, [centre, *ends])
    return picture
