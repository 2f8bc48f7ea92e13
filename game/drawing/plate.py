"""A team's plate. Each team has a pattern as well as a colour, for those who confuse colours."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface

from game.drawing import shapes, theme
from game.drawing.canvas import Canvas
from game.resources.pawn_art import PHANTOM

_TILE = 40
#: One tile of each team's pattern: stripes, dots, zigzags, checks, crosses, rings.
_PATTERNS = (
    '<path d="M0 0H12L0 12ZM40 0V12L12 40H0L40 0Z"/>',
    '<circle cx="10" cy="10" r="6.5"/><circle cx="30" cy="30" r="6.5"/>',
    '<path d="M0 8L20 24L40 8V19L20 35L0 19Z"/>',
    '<path d="M0 0H20V40H40V20H0Z"/>',
    '<path d="M16 7H24V16H33V24H24V33H16V24H7V16H16Z"/>',
    '<circle cx="20" cy="20" r="11" fill="none" stroke-width="6"/>',
)
_MIST = '<path d="M0 16Q10 6 20 16T40 16V25Q30 35 20 25T0 25Z"/>'


def draw_plate(
    canvas: Canvas, rect: Rect, team: int, pawn: str = "", *, radius: int = 26, depth: int = 8
) -> None:
    """Like `Canvas.slab`, in a team's colour and pattern. Given its `pawn`, the racing ghost gets its own."""
    radius = min(radius, rect.height // 2 - 3, rect.width // 2 - 3)
    pattern = _MIST if pawn == PHANTOM else _PATTERNS[team]
    plate = canvas.shape(_plate, rect.size, theme.team_colour(team, pawn), pattern, radius, depth)
    canvas.put(plate, topleft=rect.topleft)


def _plate(size: tuple[int, int], colour: str, pattern: str, radius: int, depth: int) -> Surface:
    # The pattern is paler than the plate, so that ink on it loses no contrast.
    pale = theme.mix(colour, theme.WHITE, 0.3)
    tile = shapes.drawing((_TILE, _TILE), f'<g fill="{pale}" stroke="{pale}" stroke-width="0">{pattern}</g>')
    face = Rect((0, 0), size).inflate(-2 * shapes.OUTLINE - 2, -2 * shapes.OUTLINE - 2)
    cloth, stencil = Surface(face.size, pygame.SRCALPHA), Surface(face.size, pygame.SRCALPHA)
    cloth.fblits((tile, (x, y)) for x in range(0, face.width, _TILE) for y in range(0, face.height, _TILE))
    pygame.draw.rect(stencil, theme.WHITE, stencil.get_rect(), border_radius=max(radius - 3, 0))
    cloth.blit(stencil, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    plate = shapes.slab(size, colour, radius, depth)
    plate.blit(cloth, face)
    return plate
