"""A board's images. They stay compressed until it is painted, since decoded they take some 10 MB a board."""

from __future__ import annotations

import io
from dataclasses import dataclass
from typing import NamedTuple

import pygame

Colour = tuple[int, int, int, int]


@dataclass(frozen=True, eq=False)
class Image:
    content: bytes
    #: The colour that stands for no pixel.
    transparent: Colour | None

    def load(self) -> pygame.Surface:
        # From memory, so that the content names the format and the path may be in any alphabet.
        return pygame.image.load(io.BytesIO(self.content))


class Frame(NamedTuple):
    """A part of an image, repeated across and down."""

    image: Image
    part: tuple[int, int, int, int]
    repeats: tuple[int, int] = (1, 1)

    @property
    def size(self) -> tuple[int, int]:
        return self.part[2] * self.repeats[0], self.part[3] * self.repeats[1]

    def cut_from(self, loaded: pygame.Surface) -> pygame.Surface:
        """With premultiplied alpha. `loaded` is its image's."""
        # Unlike convert_alpha, this needs no display.
        piece = loaded.subsurface(self.part).convert(pygame.Surface((1, 1), pygame.SRCALPHA))
        if self.image.transparent:
            keyed = pygame.mask.from_threshold(piece, self.image.transparent, (1, 1, 1, 255))
            keyed.to_surface(piece, setcolor=(0, 0, 0, 0), unsetcolor=None)
        piece = piece.premul_alpha()
        if self.repeats == (1, 1):
            return piece
        pattern, (across, down) = pygame.Surface(self.size, pygame.SRCALPHA), self.repeats
        places = [(x * piece.width, y * piece.height) for x in range(across) for y in range(down)]
        pattern.fblits([(piece, place) for place in places], pygame.BLEND_RGBA_MAX)
        return pattern
