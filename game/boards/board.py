"""A loaded board: its track, and the sprites to draw, bottom first."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import pygame

from game.boards.image import Colour as Colour
from game.boards.image import Frame
from game.rules.track import Track
from game.text.messages import Message

WHITE: Colour = (255, 255, 255, 255)


class Flips(NamedTuple):
    horizontal: bool = False
    vertical: bool = False
    diagonal: bool = False


class Timing(NamedTuple):
    """How long each frame of an animation shows, in milliseconds."""

    durations: tuple[int, ...]

    def frame_at(self, seconds: float) -> int:
        elapsed = seconds * 1000
        # As in Tiled, a frame with no duration stops the animation there.
        if all(self.durations):
            elapsed %= sum(self.durations)
        for frame, duration in enumerate(self.durations):
            elapsed -= duration
            if elapsed < 0 or not duration:
                return frame
        return 0


@dataclass(frozen=True, slots=True)
class Sprite:
    """Frames to be flipped, stretched to `size`, tinted, then turned clockwise."""

    frames: tuple[Frame, ...]
    size: tuple[float, float]
    timing: Timing | None = None
    flips: Flips = Flips()  # noqa: RUF009 (immutable)
    tint: Colour = WHITE
    angle: float = 0

    @property
    def extent(self) -> tuple[float, float]:
        """The size of its bounding box, once turned."""
        width, height = self.size
        cos, sin = abs(math.cos(math.radians(self.angle))), abs(math.sin(math.radians(self.angle)))
        return width * cos + height * sin, width * sin + height * cos


class PlacedSprite(NamedTuple):
    """A sprite, and where its centre is on the map."""

    sprite: Sprite
    x: float
    y: float


@dataclass(frozen=True, eq=False)
class Board:
    """Positions and sizes are in map pixels. `files` starts with the map; a fallback board has none."""

    name: str
    track: Track
    cells: tuple[pygame.FRect, ...]
    size: tuple[int, int]
    tile_size: tuple[int, int]
    sprites: tuple[PlacedSprite, ...]
    background: Colour | None = None
    warnings: tuple[Message, ...] = ()
    files: tuple[Path, ...] = ()

    @property
    def track_bounds(self) -> pygame.FRect:
        return self.cells[0].unionall(self.cells[1:])
