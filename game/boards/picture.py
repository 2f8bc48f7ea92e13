"""A board on the stage, kept up to date at a cost that depends on the screen and not on the map."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import product

import pygame

from game.boards.board import Board, Timing
from game.boards.painter import PIXEL_ART_SIDE, Painter, Piece, View, lay, paint

STAGE_COLOUR = "#2a1a66"

_BLOCK = 128  # pixels
# A patch with more pieces than this remembers its pictures, since one blit beats many small ones.
_CROWDED = 12
_REMEMBERED_PICTURES = 8
# Pixel art is enlarged a whole number of times, unless that wastes more of the room than this.
_AFFORDABLE_LOSS = 0.2
# Pawns stand taller than their cells, so a track that is scaled to fit leaves this much above it.
PAWN_HEADROOM = 72  # pixels


def _view(board: Board, screen: pygame.Rect, area: pygame.Rect) -> View:
    whole, track = pygame.FRect((0, 0), board.size), board.track_bounds
    view = View.centring(whole, screen, 1)
    if view.place(*whole).contains(screen) and area.contains(view.place(*track)):
        return view
    area = area.clip(area.move(0, PAWN_HEADROOM))
    scale = min(area.width / track.width, area.height / track.height)
    side = board.tile_size[0]
    if max(board.tile_size) <= PIXEL_ART_SIDE and math.floor(scale) >= scale * (1 - _AFFORDABLE_LOSS):
        scale = math.floor(scale)
    elif side * scale >= 16:
        scale = math.floor(side * scale) / side  # Tiles all of one size.
    return View.centring(track, area, scale)


def _blocks(rect: pygame.Rect) -> Iterator[tuple[int, int]]:
    return product(
        range(rect.left // _BLOCK, (rect.right - 1) // _BLOCK + 1),
        range(rect.top // _BLOCK, (rect.bottom - 1) // _BLOCK + 1),
    )


class _Patch:
    """What moves in one block of the screen: a still picture of all that lies under it, and the rest."""

    def __init__(self, surface: pygame.Surface, block: pygame.Rect, pieces: Sequence[Piece]) -> None:
        """`surface` must still show the bare backdrop in this block."""
        moving = [piece.rect for piece in pieces if piece.timing]
        self._rect = moving[0].unionall(moving).clip(block)
        pieces = [piece for piece in pieces if piece.rect.colliderect(self._rect)]
        lowest = next(index for index, piece in enumerate(pieces) if piece.timing)
        pieces = [piece._replace(rect=piece.rect.move(-self._rect.left, -self._rect.top)) for piece in pieces]
        self._window = surface.subsurface(self._rect)
        self._under = self._window.copy()
        lay(self._under, pieces[:lowest], {})
        self._over = pieces[lowest:]
        self._places = [piece.rect for piece in self._over]
        places = defaultdict(list)
        for piece in self._over:
            if piece.timing:
                places[piece.timing].append(piece.rect)
        self.regions = {timing: rects[0].unionall(rects) for timing, rects in places.items()}
        self._pictures: dict[tuple[int, ...], pygame.Surface] = {}

    def preload_turn(self) -> None:
        """Compose a crowded animation now, so that its first cycle does not stutter. Ends on frame 0."""
        if len(self._over) > _CROWDED and len(self.regions) == 1:
            (timing,) = self.regions
            for frame in reversed(range(min(len(timing.durations), _REMEMBERED_PICTURES))):
                self.repaint([timing], {timing: frame})

    def repaint(self, changed: Sequence[Timing], showing: Mapping[Timing, int]) -> pygame.Rect:
        """Returns the part of the screen that it painted."""
        state = tuple([showing[timing] for timing in self.regions])
        stale = self.regions[changed[0]].unionall([self.regions[timing] for timing in changed])
        self._window.set_clip(stale)
        if state in self._pictures:
            self._window.blit(self._pictures[state])
        else:
            self._window.blit(self._under)
            lay(self._window, [self._over[index] for index in stale.collidelistall(self._places)], showing)
            if len(self._over) > _CROWDED and len(self._pictures) < _REMEMBERED_PICTURES:
                self._pictures[state] = self._window.copy()
        return self._window.get_clip().move(self._rect.topleft)


class BoardPicture:
    """`board` over `backdrop`, with its cells inside `area`. `cells` says where they are, in track order."""

    def __init__(self, board: Board, backdrop: pygame.Surface, area: pygame.Rect) -> None:
        screen = backdrop.get_rect()
        view = _view(board, screen, area)
        self.cells = tuple(view.place(*cell).clamp(area) for cell in board.cells)
        #: What the last call to `at` changed.
        self.repainted: list[pygame.Rect] = []
        self._surface = backdrop.copy()
        pieces = list(Painter(board, view, screen, animated=True).pieces())

        lively = {block for piece in pieces if piece.timing for block in _blocks(piece.rect.clip(screen))}
        contents = defaultdict(list)
        for piece in pieces if lively else ():
            for block in lively.intersection(_blocks(piece.rect.clip(screen))):
                contents[block].append(piece)
        self._patches: dict[Timing, list[_Patch]] = defaultdict(list)
        for (column, row), inside in contents.items():
            bounds = pygame.Rect(column * _BLOCK, row * _BLOCK, _BLOCK, _BLOCK).clip(screen)
            patch = _Patch(self._surface, bounds, inside)
            for timing in patch.regions:
                self._patches[timing].append(patch)

        self._presenter = dict.fromkeys(self._patches, 0)
        lay(self._surface, pieces, self._presenter)
        for patch in {patch for patches in self._patches.values() for patch in patches}:
            patch.preload_turn()

    def at(self, seconds: float) -> pygame.Surface:
        """The picture at this time. It is always the same surface: blit it, and do not draw on it."""
        stale: dict[_Patch, list[Timing]] = defaultdict(list)
        for timing, patches in self._patches.items():
            frame = timing.frame_at(seconds)
            if frame != self._presenter[timing]:
                self._presenter[timing] = frame
                for patch in patches:
                    stale[patch].append(timing)
        self.repainted = [patch.repaint(changed, self._presenter) for patch, changed in stale.items()]
        return self._surface


def surroundings(board: Board) -> pygame.FRect:
    """The whole map, or the part around the track when that is lost in a vast one."""
    track = board.track_bounds
    margin = max(*track.size, 16 * max(board.tile_size))
    return pygame.FRect((0, 0), board.size).union(track).clip(track.inflate(margin, margin))


def still(board: Board, part: pygame.FRect, scale: float) -> tuple[pygame.Surface, View]:
    """An opaque picture of a part of the map, and the view that places things on it."""
    surface = pygame.Surface([max(1, round(side * scale)) for side in part.size], depth=32)
    surface.fill(STAGE_COLOUR)
    view = View(-part.left * scale, -part.top * scale, scale)
    paint(surface, board, view)
    return surface, view


def preview(board: Board, size: tuple[int, int]) -> pygame.Surface:
    """A still thumbnail that fits in `size`."""
    part = surroundings(board)
    return still(board, part, min(size[0] / part.width, size[1] / part.height))[0]
