"""The pawns: they breathe, blink, squash, cheer and sulk."""

from __future__ import annotations

import pygame
from pygame import Surface, Vector2

from game.drawing import motion, shapes
from game.drawing.canvas import Canvas, Point
from game.resources.pawn_art import Mood as Mood
from game.resources.pawn_art import pawn_svg

_ASPECT = 200 / 280


def _portrait(pawn: str, team: int, mood: Mood, height: int, rim: int) -> Surface:
    portrait = shapes.rasterise(pawn_svg(pawn, team, mood), (round(height * _ASPECT), height))
    if not rim:
        return portrait
    white = portrait.copy()
    white.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    rimmed = Surface((portrait.width + 2 * rim, portrait.height + 2 * rim), pygame.SRCALPHA)
    rimmed.fblits((white, Vector2(rim) + Vector2(rim, 0).rotate(angle)) for angle in range(0, 360, 30))
    rimmed.blit(portrait, (rim, rim))
    return rimmed


def draw_pawn(
    canvas: Canvas,
    pawn: str,
    team: int,
    feet: Point,
    height: int,
    *,
    age: float | None = None,
    mood: Mood = Mood.IDLE,
    lift: float = 0.0,
    stretch: float = 0.0,
    rim: int = 0,
) -> None:
    """With an `age` the pawn is animated. `lift` is in pixels; `stretch` is a share of its height.

    A white `rim` sets it off from busy scenery.
    """
    if age is not None and not canvas.reduced_motion:
        beat = age + team * 1.3
        if mood is Mood.CHEER:
            jump = motion.arc(beat % 0.55, 0.55)
            lift, stretch = lift + jump * height * 0.1, stretch + 0.08 * (jump - 0.6)
        else:
            stretch += 0.015 * motion.wave(beat, 2.2)
        if mood is Mood.IDLE and beat % 3.7 < 0.14:
            mood = Mood.BLINK
    sprite = canvas.shape(_portrait, pawn, team, mood, height, rim)
    # A few fixed sizes, so that each is scaled once.
    step = max(2, height // 110)
    if taller := step * round(stretch * height / step):
        upright, size = sprite, (sprite.width - round(taller * _ASPECT), sprite.height + taller)
        sprite = canvas.sprite(
            (pawn, team, mood, rim, size), lambda: pygame.transform.smoothscale(upright, size)
        )
    canvas.put(canvas.shape(shapes.shadow, round(height * 0.62)), center=(feet[0], feet[1] - height * 0.04))
    canvas.put(sprite, midbottom=(feet[0], feet[1] - lift))
