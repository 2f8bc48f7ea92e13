"""Draws a board once, then repaints only its animated tiles. Also makes its thumbnail."""

from __future__ import annotations

import functools
import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import pygame

from game.boards.board import Board, Timing
from game.boards.painter import PIXEL_ART_SIDE, Painter, Piece, Viewport, draw_pieces, paint

STAGE_COLOUR = "#2a1a66"

_OVERVIEW = (560, 336)  # The largest thumbnail.
_BLOCK = 128  # pixels
# A patch with more pieces than this caches its pictures, since one blit beats many small ones.
_CROWDED = 12
_CACHED_PICTURES = 8
_PIECES_A_STEP = 50
# Pixel art is enlarged a whole number of times, unless that wastes more of the space than this.
_AFFORDABLE_LOSS = 0.2
# Pawns stand taller than their cells, so a track that is scaled to fit leaves this much above it.
PAWN_HEADROOM = 72  # pixels


def _fit_viewport(board: Board, screen: pygame.Rect, area: pygame.Rect) -> Viewport:
    whole, track = pygame.FRect((0, 0), board.size), board.track_bounds
    viewport = Viewport.centring(whole, screen, 1)
    if viewport.to_screen(*whole).contains(screen) and area.contains(viewport.to_screen(*track)):
        return viewport
    area = area.clip(area.move(0, PAWN_HEADROOM))
    scale = min(area.width / track.width, area.height / track.height)
    side = board.tile_size[0]
    if max(board.tile_size) <= PIXEL_ART_SIDE and math.floor(scale) >= scale * (1 - _AFFORDABLE_LOSS):
        scale = math.floor(scale)
    elif side * scale >= 16:
        scale = math.floor(side * scale) / side  # Tiles all of one size.
    return Viewport.centring(track, area, scale)


def _blocks(rect: pygame.Rect) -> Iterator[tuple[int, int]]:
    return product(
        range(rect.left // _BLOCK, (rect.right - 1) // _BLOCK + 1),
        range(rect.top // _BLOCK, (rect.bottom - 1) // _BLOCK + 1),
    )


class _Patch:
    """The animated part of one screen block: a saved background, and the pieces to draw over it."""

    def __init__(self, surface: pygame.Surface, block: pygame.Rect, pieces: Sequence[Piece]) -> None:
        """`surface` must still show the bare backdrop in this block."""
        moving = [piece.rect for piece in pieces if piece.timing]
        self._rect = moving[0].unionall(moving).clip(block)
        pieces = [piece for piece in pieces if piece.rect.colliderect(self._rect)]
        lowest = next(index for index, piece in enumerate(pieces) if piece.timing)
        pieces = [piece._replace(rect=piece.rect.move(-self._rect.left, -self._rect.top)) for piece in pieces]
        self._window = surface.subsurface(self._rect)
        self._under = self._window.copy()
        draw_pieces(self._under, pieces[:lowest], {})
        self._over = pieces[lowest:]
        self._places = [piece.rect for piece in self._over]
        places = defaultdict(list)
        for piece in self._over:
            if piece.timing:
                places[piece.timing].append(piece.rect)
        self.regions = {timing: rects[0].unionall(rects) for timing, rects in places.items()}
        self._pictures: dict[tuple[int, ...], pygame.Surface] = {}

    def preload(self) -> None:
        """Compose a crowded animation now, so that its first cycle does not stutter. Ends on frame 0."""
        if len(self._over) > _CROWDED and len(self.regions) == 1:
            (timing,) = self.regions
            for frame in reversed(range(min(len(timing.durations), _CACHED_PICTURES))):
                self.repaint([timing], {timing: frame})

    def repaint(self, changed: Sequence[Timing], current_frames: Mapping[Timing, int]) -> pygame.Rect:
        """Redraw the animations that changed, and return the screen rectangle that they cover."""
        state = tuple([current_frames[timing] for timing in self.regions])
        stale = self.regions[changed[0]].unionall([self.regions[timing] for timing in changed])
        self._window.set_clip(stale)
        if state in self._pictures:
            self._window.blit(self._pictures[state])
        else:
            self._window.blit(self._under)
            draw_pieces(
                self._window,
                [self._over[index] for index in stale.collidelistall(self._places)],
                current_frames,
            )
            if len(self._over) > _CROWDED and len(self._pictures) < _CACHED_PICTURES:
                self._pictures[state] = self._window.copy()
        return self._window.get_clip().move(self._rect.topleft)


class BoardPicture:
    """`board` over `backdrop`, with its cells inside `area`. `cells` says where they are, in track order."""

    def __init__(self, board: Board, backdrop: pygame.Surface, area: pygame.Rect) -> None:
        screen = backdrop.get_rect()
        viewport = _fit_viewport(board, screen, area)
        self.cells = tuple(viewport.to_screen(*cell).clamp(area) for cell in board.cells)
        #: What the last call to `at` changed.
        self.repainted: list[pygame.Rect] = []
        self._patches: dict[Timing, list[_Patch]] = defaultdict(list)
        self._surface = backdrop
        #: Each step paints a little. `at` takes those that are left.
        self.painting = self._paint(Painter(board, viewport, screen, animated=True))

    def _paint(self, painter: Painter) -> Iterator[None]:
        self._surface = self._surface.copy()
        screen, pieces = self._surface.get_rect(), []
        for piece in painter.pieces():
            pieces.append(piece)
            yield

        animated_blocks = {
            block for piece in pieces if piece.timing for block in _blocks(piece.rect.clip(screen))
        }
        contents = defaultdict(list)
        for piece in pieces if animated_blocks else ():
            for block in animated_blocks.intersection(_blocks(piece.rect.clip(screen))):
                contents[block].append(piece)
        for (column, row), inside in contents.items():
            bounds = pygame.Rect(column * _BLOCK, row * _BLOCK, _BLOCK, _BLOCK).clip(screen)
            patch = _Patch(self._surface, bounds, inside)
            for timing in patch.regions:
                self._patches[timing].append(patch)
            yield

        self._current_frames = dict.fromkeys(self._patches, 0)
        for first in range(0, len(pieces), _PIECES_A_STEP):
            draw_pieces(self._surface, pieces[first : first + _PIECES_A_STEP], self._current_frames)
            yield
        for patch in {patch for patches in self._patches.values() for patch in patches}:
            patch.preload()
            yield

    def at(self, seconds: float) -> pygame.Surface:
        """The picture at this time. It is always the same surface: blit it, and do not draw on it."""
        for _ in self.painting:
            pass
        stale: dict[_Patch, list[Timing]] = defaultdict(list)
        for timing, patches in self._patches.items():
            frame = timing.frame_at(seconds)
            if frame != self._current_frames[timing]:
                self._current_frames[timing] = frame
                for patch in patches:
                    stale[patch].append(timing)
        self.repainted = [patch.repaint(changed, self._current_frames) for patch, changed in stale.items()]
        return self._surface


def overview_bounds(board: Board) -> pygame.FRect:
    """The part of the map to show: all of it, or only the track's surroundings if the map is huge."""
    track = board.track_bounds
    margin = max(*track.size, 16 * max(board.tile_size))
    return pygame.FRect((0, 0), board.size).union(track).clip(track.inflate(margin, margin))


def render_part(board: Board, part: pygame.FRect, scale: float) -> tuple[pygame.Surface, Viewport]:
    """An opaque picture of a part of the map, and the viewport that places things on it."""
    surface = pygame.Surface([max(1, round(side * scale)) for side in part.size], depth=32)
    surface.fill(STAGE_COLOUR)
    viewport = Viewport(-part.left * scale, -part.top * scale, scale)
    paint(surface, board, viewport)
    return surface, viewport


@functools.lru_cache(maxsize=4)
def overview(board: Board) -> pygame.Surface:
    """Kept, since it takes a frame or two to paint."""
    part = overview_bounds(board)
    return render_part(board, part, min(_OVERVIEW[0] / part.width, _OVERVIEW[1] / part.height))[0]


def preview(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """A still thumbnail that fits in `size`."""
    whole = overview(board)
    scale = min(size[0] / whole.width, size[1] / whole.height)
    return pygame.transform.smoothscale(whole, [max(1, round(side * scale)) for side in whole.size])
