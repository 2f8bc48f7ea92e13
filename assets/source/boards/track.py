"""Lays a track on a map: its road, its cells, their arrows and the line that the game follows."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from .cells import DIRECTIONS, cell_sheet
from .svg import Point, at, disc, line, through
from .tilemap import Square, TileMap
from .tilesets import TILE, Sheet

KINDS = {
    "S": "start",
    ".": "plain",
    "d": "double",
    "s": "solo",
    "x": "double_solo",
    "f": "final",
    "F": "finish",
}
ROAD_ONLY = "="
ROAD_OVERHANG = 48

# One stripe of a road, from the widest to the narrowest: colour, width and opacity.
Stripe = tuple[str, float, float]
# Decorates an arm of road that runs from the origin along the x axis, given its length and a side (1 or -1).
Trim = Callable[[float, int], str]


def _piece(ways: Sequence[Square], stripes: Sequence[Stripe], trim: Trim) -> str:
    drawing = ""
    for index, (colour, width, alpha) in enumerate(stripes):
        # Solid stripes overlap the next piece to hide the seam, and the top one covers the inside of bends.
        overlap = 10 if index == len(stripes) - 1 else 0.5 * index
        reach = TILE / 2 + (overlap if alpha == 1 else 0)
        ends: list[Point] = [(dx * reach, dy * reach) for dx, dy in ways]
        if len(ways) == 1:
            drawing += disc(0, 0, width / 2 + 8, colour, 0, alpha)
        drawing += line(through([ends[0], (0, 0), *ends[1:]]), colour, width, alpha, cap="butt")
    for way in ways:
        length = TILE / 2 * (2**0.5 if all(way) else 1)
        index = DIRECTIONS.index(way)
        for side in (1, -1):
            if DIRECTIONS[(index + 2 * side) % len(DIRECTIONS)] not in ways:
                drawing += at(0, 0, trim(length, side), turn=45 * index)
    return at(TILE / 2, TILE / 2, drawing)


def road_sheet(source: str, stripes: Sequence[Stripe], trim: Trim) -> Sheet:
    """A piece of road for each dead end, straight and bend, up to a right angle."""
    sheet = Sheet(source, columns=7, overhang=ROAD_OVERHANG)
    bends = [(a, b) for a, b in combinations(DIRECTIONS, 2) if a[0] * b[0] + a[1] * b[1] <= 0]
    for ways in [*((way,) for way in DIRECTIONS), *bends]:
        sheet.draw(frozenset(ways), _piece(ways, stripes, trim))
    return sheet


def _heading(start: Square, end: Square) -> Square:
    return (end[0] > start[0]) - (end[0] < start[0]), (end[1] > start[1]) - (end[1] < start[1])


def _walk(turns: Sequence[Square]) -> list[Square]:
    squares = [turns[0]]
    for start, end in pairwise(turns):
        dx, dy = _heading(start, end)
        steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]))
        squares += [(start[0] + dx * step, start[1] + dy * step) for step in range(1, steps + 1)]
    return squares


def lay_track(board: TileMap, road: Sheet, turns: Sequence[Square], letters: str) -> None:
    """`letters` has one letter of KINDS, or ROAD_ONLY, for each square along the way."""
    squares = _walk(turns)
    kinds = {
        here: KINDS[letter] for here, letter in zip(squares, letters, strict=True) if letter != ROAD_ONLY
    }
    onward = {here: _heading(here, ahead) for here, ahead in pairwise(squares)}
    back = {here: _heading(here, behind) for behind, here in pairwise(squares)}
    pieces = {here: frozenset(ways[here] for ways in (onward, back) if here in ways) for here in squares}
    cells = cell_sheet()
    board.tile_layer("Road", road, pieces)
    board.tile_layer("Cells", cells, kinds)
    board.tile_layer("Arrows", cells, {here: onward[here] for here in onward if kinds.get(here) == "plain"})
    board.track_line(turns)
