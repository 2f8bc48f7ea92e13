"""Follows the author's polyline from cell to cell. Columns and rows count from 0, like Tiled's status bar."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.boards import limits
from game.boards.tiled.xml_files import shortened
from game.rules.track import Cell, Track
from game.text.messages import Message, Problem, msg

Point = tuple[float, float]

# In pixels. Tiled rounds what it saves, and a rotation adds errors of its own.
_ON_THE_LINE = 0.005


class Line(NamedTuple):
    name: str
    points: tuple[Point, ...]
    closed: bool = False


class PlacedCell(NamedTuple):
    """A tile with a `cell` property. `grid_origin` is its layer's offset; a tile object has none."""

    value: str
    box: pygame.FRect
    visible: bool = True
    grid_origin: Point | None = (0, 0)


class FoundTrack(NamedTuple):
    track: Track
    cells: tuple[pygame.FRect, ...]
    warnings: list[Message]


class Square(NamedTuple):
    column: int
    row: int

    @property
    def label(self) -> Message:
        return msg("column {column}, row {row}", column=self.column, row=self.row)

    def towards(self, other: Square) -> tuple[int, int]:
        return other.column - self.column, other.row - self.row

    def located(self, remark: Message) -> Message:
        return msg("at {place}, {remark}", place=self.label, remark=remark)


class _Grid(NamedTuple):
    origin: Point
    tile_size: tuple[int, int]
    map_size: tuple[int, int]

    def square(self, point: Point) -> Square:
        return Square(
            *(math.floor((point[axis] - self.origin[axis]) / self.tile_size[axis]) for axis in (0, 1))
        )

    def checked_square(self, point: Point) -> Square:
        square = self.square(point)
        for value, origin, side, length in zip(
            point, self.origin, self.tile_size, self.map_size, strict=True
        ):
            if abs(math.remainder(value - origin, side)) < _ON_THE_LINE:
                remark = msg(
                    "a point of the track is on a grid line, between two tiles. Choose View > Snapping > No "
                    "Snapping instead of Snap to Grid, and drag the point inside its cell."
                )
                raise Problem(square.located(remark))
            if not 0 < value - origin < length:
                raise Problem(
                    square.located(msg("a point of the track is off the map. Drag it inside a cell."))
                )
        return square


def choose_line(lines: Sequence[Line]) -> Line:
    polylines = [line for line in lines if not line.closed]
    named = [line for line in lines if line.name.strip().casefold() == "track"]
    candidates = [line for line in named if not line.closed] or named or polylines or lines
    if not candidates:
        raise Problem(
            msg(
                "there is no track. On an object layer, draw a polyline with Insert Polygon: click inside "
                "the start, each turn and the finish, then press Enter."
            )
        )
    if candidates[0].closed:
        raise Problem(
            msg(
                "the track is a closed polygon, and must be an open polyline. Draw it again, and press Enter "
                "on the finish instead of clicking the first point."
            )
        )
    if len(candidates) > 1:
        raise Problem(
            msg("there are {count} polylines. Give the Name “track” to exactly one.", count=len(candidates))
        )
    return candidates[0]


def _kind(cell: PlacedCell, square: Square) -> Cell:
    try:
        return Cell(cell.value.strip().casefold())
    except ValueError:
        remark = msg(
            "the tile’s “cell” property is “{value}”. In the tileset, make it a string among: {kinds}.",
            value=shortened(cell.value),
            kinds=", ".join(Cell),
        )
        raise Problem(square.located(remark)) from None


def _walk(corners: Sequence[Square]) -> Iterator[Square]:
    yield corners[0]
    for here, there in pairwise(corners):
        across, down = here.towards(there)
        if across and down and abs(across) != abs(down):
            raise Problem(
                msg(
                    "the track is slanted between {here} and {there}. Follow a row, a column or an exact "
                    "diagonal: add a point where it turns.",
                    here=here.label,
                    there=there.label,
                )
            )
        steps = max(abs(across), abs(down))
        for step in range(1, steps + 1):
            yield Square(here.column + across * step // steps, here.row + down * step // steps)


def _only(end: Cell, kinds: dict[Square, Cell]) -> Square:
    squares = [square for square, kind in kinds.items() if kind is end]
    if not squares:
        raise Problem(
            msg("there is no “{kind}” cell. Place a tile whose “cell” property is “{kind}”.", kind=end.value)
        )
    if len(squares) > 1:
        raise Problem(
            msg(
                "there is a “{kind}” cell at {here} and another at {there}. Keep only one.",
                kind=end.value,
                here=squares[0].label,
                there=squares[1].label,
            )
        )
    return squares[0]


def _in_order(kinds: dict[Square, Cell], corners: Sequence[Square]) -> list[Square]:
    start, finish = _only(Cell.START, kinds), _only(Cell.FINISH, kinds)
    if not limits.FEWEST_CELLS <= len(kinds) <= limits.MOST_CELLS:
        raise Problem(
            msg(
                "the map has {count} cells, and a track has from {fewest} to {most}.",
                count=len(kinds),
                fewest=limits.FEWEST_CELLS,
                most=limits.MOST_CELLS,
            )
        )
    visited: list[Square] = []
    for square in _walk(corners):
        if square in kinds:
            if square in visited:
                remark = msg("the track visits a cell twice. Move the line, or let it cross on scenery.")
                raise Problem(square.located(remark))
            visited.append(square)
    for square in kinds:
        if square not in visited:
            raise Problem(
                square.located(msg("the track misses a cell. Lead the line through it, or erase it."))
            )
    if visited.index(finish) < visited.index(start):
        visited.reverse()
    for end, square in ((start, visited[0]), (finish, visited[-1])):
        if end != square:
            remark = msg(
                "the “{kind}” cell is in the middle of the track. Move it to the end of the line, at "
                "{place}.",
                kind=kinds[end].value,
                place=square.label,
            )
            raise Problem(end.located(remark))
    return visited


def find_track(
    cells: Sequence[PlacedCell], line: Line, tile_size: tuple[int, int], map_size: tuple[int, int]
) -> FoundTrack:
    """`cells` come bottom layer first. Where several share a square, the top visible one counts."""
    warnings = []
    shown = [cell for cell in cells if cell.visible] or cells
    origin = next((cell.grid_origin for cell in shown if cell.grid_origin), (0, 0))
    grid = _Grid(origin, tile_size, map_size)
    kinds: dict[Square, Cell] = {}
    boxes: dict[Square, pygame.FRect] = {}
    covered = []
    for cell in shown:
        square = grid.square(cell.box.center)
        kind = _kind(cell, square)
        if kinds.get(square, kind) is not kind:
            covered.append(square)
        kinds[square], boxes[square] = kind, cell.box
    if covered:
        warnings.append(covered[0].located(msg("two different cells are piled up. The top one counts.")))
    if hidden := next((cell for cell in cells if not cell.visible), None):
        if shown is cells:
            remark = msg("the cells are hidden. They count, but are not drawn.")
        else:
            remark = msg("a cell is hidden. Hidden cells are left out of the track.")
        warnings.append(grid.square(hidden.box.center).located(remark))
    squares = _in_order(kinds, [grid.checked_square(point) for point in line.points])
    return FoundTrack(tuple(kinds[at] for at in squares), tuple(boxes[at] for at in squares), warnings)
