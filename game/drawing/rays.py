"""A sunburst that fills the screen, for the moments that take over the stage."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.drawing import theme

_STEP = 20


def rays(colour: str, centre: tuple[int, int]) -> Surface:
    """Whoever shows it keeps it: in the sprite cache it would push out much of the rest."""
    picture, bright = Surface(theme.SIZE), theme.mix(colour, theme.WHITE, 0.13)
    picture.fill(colour)
    for angle in range(5, 365, _STEP):
        ends = [centre + Vector2(2400, 0).rotate(side) for side in (angle, angle + _STEP / 2)]
        pygame.draw.polygon(picture, bright, [centre, *ends])
    return picture
