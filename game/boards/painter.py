"""Turns a board's sprites into surfaces that are ready to blit, at any scale."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

import pygame

from game.boards import limits
from game.boards.board import WHITE, Board, Colour, Sprite, Timing
from game.boards.image import Image

# Tiles up to this size are pixel art, which is enlarged without smoothing.
PIXEL_ART_SIDE = 48
# Bigger than this, a picture is cropped to the screen before it is enlarged.
_LARGEST_SIDE = 2560
# The background colour is laid in bands, which share one small surface.
_BAND_HEIGHT = 64


class Viewport(NamedTuple):
    """Where the map's top left corner lands, and how much the map is enlarged."""

    left: float = 0
    top: float = 0
    scale: float = 1

    @classmethod
    def centring(cls, part: pygame.FRect, target: pygame.Rect, scale: float) -> Viewport:
        return cls(
            round(target.centerx - part.centerx * scale), round(target.centery - part.centery * scale), scale
        )

    def to_screen(self, x: float, y: float, width: float, height: float) -> pygame.Rect:
        """A map rectangle in screen pixels. Edges are rounded, not sizes, so that neighbours meet."""
        origin_x, origin_y, scale = self.left + 0.5, self.top + 0.5, self.scale
        left, top = math.floor(origin_x + x * scale), math.floor(origin_y + y * scale)
        right, bottom = (
            math.floor(origin_x + (x + width) * scale),
            math.floor(origin_y + (y + height) * scale),
        )
        return pygame.Rect(left, top, right - left, bottom - top)


class Piece(NamedTuple):
    """A sprite at its size and position on screen. Its frames have premultiplied alpha."""

    rect: pygame.Rect
    frames: tuple[pygame.Surface, ...]
    timing: Timing | None


def draw_pieces(
    surface: pygame.Surface, pieces: Iterable[Piece], current_frames: Mapping[Timing, int]
) -> None:
    """Draw each piece at the frame that `current_frames` gives, or else at its first."""
    blits = (
        (frames[current_frames.get(timing, 0) if timing else 0], rect.topleft)
        for rect, frames, timing in pieces
    )
    surface.fblits(blits, pygame.BLEND_PREMULTIPLIED)


def _filled(size: tuple[int, int], colour: Colour) -> pygame.Surface:
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(pygame.Color(colour).premul_alpha())
    return surface


def _trimmed(frames: tuple[pygame.Surface, ...], timing: Timing) -> Piece:
    """Crop the transparent margins, so that a twinkling star does not repaint its whole tile."""
    inked = pygame.Surface(frames[0].size, pygame.SRCALPHA)
    inked.fblits([(frame, (0, 0)) for frame in frames], pygame.BLEND_RGBA_MAX)
    rect = inked.get_bounding_rect()
    return Piece(rect, tuple(frame.subsurface(rect).copy() for frame in frames), timing)


class Painter:
    """Prepares what `viewport` shows of a board inside `screen`."""

    def __init__(self, board: Board, viewport: Viewport, screen: pygame.Rect, animated: bool) -> None:
        self._board, self._viewport, self._screen = board, viewport, screen
        self._is_pixel_art = max(board.tile_size) <= PIXEL_ART_SIDE
        self._animation_pixels = limits.ANIMATION_MEGAPIXELS * 10**6 if animated else 0
        self._load = functools.cache(Image.load)

    def pieces(self) -> Iterator[Piece]:
        board, viewport = self._board, self._viewport
        if board.background:
            ground = viewport.to_screen(0, 0, *board.size).clip(self._screen)
            band = _filled((ground.width, _BAND_HEIGHT), board.background)
            for top in range(ground.top, ground.bottom, _BAND_HEIGHT):
                place = band.get_rect(topleft=(ground.left, top)).clip(ground)
                yield Piece(place, (band.subsurface((0, 0), place.size),), None)
        # Rounding gives a sprite up to four sizes on screen. Each is prepared once.
        prepared: dict[tuple[Sprite, tuple[int, int]], Piece] = {}
        previous, width, height = None, 0.0, 0.0
        for sprite, x, y in board.sprites:
            if sprite is not previous:
                previous, (width, height) = sprite, sprite.extent
            rect = viewport.to_screen(x - width / 2, y - height / 2, width, height)
            if not rect.colliderect(self._screen):
                continue
            if max(rect.size) > _LARGEST_SIDE:
                seen = rect.clip(self._screen)
                images, timing = self._frames_within_budget(sprite, seen)
                yield Piece(seen, tuple(self._cropped(image, rect) for image in images), timing)
                continue
            key = sprite, rect.size
            if key not in prepared:
                images, timing = self._frames_within_budget(sprite, rect)
                frames = tuple(self._resized(image, rect.size) for image in images)
                prepared[key] = (
                    _trimmed(frames, timing) if timing else Piece(frames[0].get_rect(), frames, None)
                )
            inked, frames, timing = prepared[key]
            if (rect := inked.move(rect.topleft)).colliderect(self._screen):
                yield Piece(rect, frames, timing)

    def _frames_within_budget(
        self, sprite: Sprite, rect: pygame.Rect
    ) -> tuple[Iterator[pygame.Surface], Timing | None]:
        """All the frames while there is memory for them, and after that the first alone."""
        frames, timing = sprite.frames[:1], None
        pixels = len(sprite.frames) * rect.width * rect.height
        if sprite.timing and pixels <= self._animation_pixels:
            self._animation_pixels -= pixels
            frames, timing = sprite.frames, sprite.timing
        images = (frame.cut_from(self._load(frame.image)) for frame in frames)
        return (self._transformed(image, sprite) for image in images), timing

    def _transformed(self, image: pygame.Surface, sprite: Sprite) -> pygame.Surface:
        """Flipped, tinted and turned, but not yet at its final size."""
        horizontal, vertical, diagonal = sprite.flips
        if diagonal:
            image = pygame.transform.flip(pygame.transform.rotate(image, -90), True, False)
        if horizontal or vertical:
            image = pygame.transform.flip(image, horizontal, vertical)
        if sprite.tint != WHITE:
            tinted = _filled(image.size, sprite.tint)
            tinted.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
            image = tinted
        if sprite.angle % 90:
            return self._turned(image, sprite)
        return pygame.transform.rotate(image, -sprite.angle) if sprite.angle else image

    def _turned(self, image: pygame.Surface, sprite: Sprite) -> pygame.Surface:
        scale = min(self._viewport.scale, _LARGEST_SIDE / max(sprite.size))
        width, height, outer_width, outer_height = (
            max(1, round(side * scale)) for side in (*sprite.size, *sprite.extent)
        )
        # A clear border gives rotozoom something to blend the edges with.
        bordered = pygame.Surface((width + 4, height + 4), pygame.SRCALPHA)
        bordered.blit(self._resized(image, (width, height)), (2, 2), special_flags=pygame.BLEND_RGBA_MAX)
        if self._is_pixel_art:
            turned = pygame.transform.rotate(bordered, -sprite.angle)
        else:
            turned = pygame.transform.rotozoom(bordered, -sprite.angle, 1)
        box = pygame.Rect(0, 0, outer_width, outer_height).move_to(center=turned.get_rect().center)
        return turned.subsurface(box.clip(turned.get_rect()))

    def _resized(self, image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
        if size == image.size:
            return image
        if self._is_pixel_art and size[0] >= image.width and size[1] >= image.height:
            return pygame.transform.scale(image, size)
        return pygame.transform.smoothscale(image, size)

    def _cropped(self, image: pygame.Surface, rect: pygame.Rect) -> pygame.Surface:
        """The part of `image` that is on screen, when the whole of it would fill `rect`."""
        seen = rect.clip(self._screen)
        across, down = rect.width / image.width, rect.height / image.height
        left, top = int((seen.left - rect.left) / across), int((seen.top - rect.top) / down)
        right, bottom = (
            math.ceil((seen.right - rect.left) / across),
            math.ceil((seen.bottom - rect.top) / down),
        )
        part = pygame.Rect(left, top, right - left, bottom - top).clip(image.get_rect())
        # Whole source pixels overhang the screen. Only absurdly large ones are squeezed back.
        cover = pygame.Rect(
            round(rect.left + left * across),
            round(rect.top + top * down),
            round(part.width * across),
            round(part.height * down),
        )
        cover = cover.clip(seen.inflate(512, 512)).union(seen)
        enlarged = self._resized(image.subsurface(part), cover.size)
        return enlarged.subsurface(seen.move(-cover.left, -cover.top))


def paint(surface: pygame.Surface, board: Board, viewport: Viewport) -> None:
    """Draw the board with every animation on its first frame."""
    draw_pieces(surface, Painter(board, viewport, surface.get_rect(), animated=False).pieces(), {})
