"""The stage behind every scene, and what passes in front of it: veil, wipe and confetti."""

from __future__ import annotations

import math
from random import Random

import pygame
from pygame import Surface

from game.drawing import backdrop, motion, shapes, theme
from game.drawing.canvas import Canvas

_STARS = ((60, 150), (1862, 96), (48, 620), (1872, 560), (520, 30), (1420, 26), (1850, 850), (66, 900))
_CONFETTI_COLOURS = (theme.YELLOW, theme.PINK, theme.GREEN, theme.CREAM, *theme.TEAM_COLOURS)
_BAND_WIDTH = 260


def draw_stage(canvas: Canvas, age: float = 0.0) -> None:
    canvas.put(backdrop.picture(), topleft=(0, 0))
    for index, place in enumerate(_STARS):
        glow = motion.wave((0 if canvas.reduced_motion else age) + index * 0.7, 3.1)
        canvas.put(canvas.shape(shapes.sparkle, 26 + 4 * round(2.5 * glow), theme.LILAC), center=place)


def draw_veil(canvas: Canvas) -> None:
    """Dim whatever is behind a dialog."""
    strip = canvas.shape(_veil_strip)
    for y in range(0, theme.SCREEN.height, strip.height):
        canvas.put(strip, topleft=(0, y))
    canvas.cover()


def _veil_strip() -> Surface:
    strip = Surface((theme.SCREEN.width, 108), pygame.SRCALPHA)
    strip.fill((14, 8, 40, 215))
    return strip


def draw_wipe(canvas: Canvas, done: float) -> None:
    """A striped band sweeps across, taking the last scene away with it."""
    edge = round(done * (theme.SCREEN.width + _BAND_WIDTH))
    canvas.put(canvas.shape(_band), topright=(edge, 0))
    canvas.reach = min(edge, theme.SCREEN.width)


def _band() -> Surface:
    band = Surface((_BAND_WIDTH, theme.SCREEN.height))
    band.fill(theme.INK)
    for x, width, colour in (
        (6, 40, theme.TEAM_COLOURS[1]),
        (52, 156, theme.YELLOW),
        (214, 40, theme.TEAM_COLOURS[0]),
    ):
        band.fill(colour, (x, 0, width, band.height))
    star = shapes.sparkle(96, theme.CREAM)
    band.fblits((star, (82, y)) for y in range(20, band.height, 156))
    return band


class Confetti:
    """Falls for ever: each piece is a function of time."""

    def __init__(self, pieces: int) -> None:
        rng = Random(pieces)
        self._pieces = [
            (
                rng.uniform(0, 1920),
                rng.uniform(0, 1150),
                rng.uniform(190, 380),
                rng.choice(_CONFETTI_COLOURS),
            )
            for _ in range(pieces)
        ]

    def draw(self, canvas: Canvas, age: float) -> None:
        time = 6.0 if canvas.reduced_motion else age
        for x, head_start, speed, colour in self._pieces:
            fallen = time * speed - head_start + 300
            if fallen > 0:
                spin = int(time * speed / 28 + x) % 12
                place = x + 40 * math.sin(time * 2 + x), fallen % 1150 - 30
                canvas.put(canvas.shape(_confetto, colour, spin), center=place)


def _confetto(colour: str, spin: int) -> Surface:
    height = 7 + 12 * abs(math.cos(spin * math.pi / 6))
    scrap = f'<rect x="-15" y="{-height / 2}" width="30" height="{height}" rx="3" fill="{colour}"/>'
    return shapes.drawing((36, 36), f'<g transform="translate(18 18) rotate({spin * 15})">{scrap}</g>')
