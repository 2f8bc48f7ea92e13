"""Tile layers for the ground: fades, scattered details, and patches that Tiled's terrain brush can paint."""

import random
from collections.abc import Hashable, Sequence
from itertools import pairwise, product

from .svg import at, box, line, mix, shape
from .tilemap import SQUARES, Square, TileMap
from .tilesets import TILE, Sheet

VARIANTS = range(7)

# A line along a patch's edge: colour, width and opacity.
Band = tuple[str, float, float]

# The edge, then the way round the inside, for each pattern of corners, clockwise from the top left.
# The tile's centre is the origin, and the other patterns are these, turned.
_CORNER = ("M0 -50V-48C0 -16 -16 0 -48 0H-50", "V-50Z")
_OUTLINES = {
    (1, 0, 0, 0): _CORNER,
    (1, 1, 0, 0): ("M50 0H48C26 0 22 7 0 7C-22 7 -26 0 -48 0H-50", "V-50H50Z"),
    (0, 1, 1, 1): (_CORNER[0], "V50H50V-50Z"),
}


def _outlines(corners: tuple[int, ...]) -> list[tuple[str, str, int]]:
    if corners in ((1, 0, 1, 0), (0, 1, 0, 1)):
        return [(*_CORNER, 90 * index) for index, inside in enumerate(corners) if inside]
    turned = [corners[quarter:] + corners[:quarter] for quarter in range(4)]
    return [(*_OUTLINES[each], 90 * quarter) for quarter, each in enumerate(turned) if each in _OUTLINES]


def add_terrain(
    sheet: Sheet, name: str, fill: str, outside: Sequence[Band], inside: Sequence[Band] = (), alpha: float = 1
) -> None:
    """The `outside` bands go under the patch and show beyond it; the `inside` ones go over its edge."""
    wang_ids = {}
    for corners in list(product((0, 1), repeat=4))[1:]:
        drawing = box(0, 0, TILE, TILE, 0, fill, 0, alpha) if all(corners) else ""
        for edge, closing, turn in _outlines(corners):
            under, over = (
                "".join(line(edge, *band, cap="butt") for band in bands) for bands in (outside, inside)
            )
            drawing += at(TILE / 2, TILE / 2, under, shape(edge + closing, fill, 0, alpha), over, turn=turn)
        top_left, top_right, bottom_right, bottom_left = corners
        wang_id = f"0,{top_right},0,{bottom_right},0,{bottom_left},0,{top_left}"
        wang_ids[sheet.draw((name, corners), drawing)] = wang_id
    sheet.terrains[name] = (fill, wang_ids)


def patches(name: str, plan: Sequence[str], marks: str) -> dict[Square, Hashable]:
    """`plan` has a letter for each crossing of the grid; the terrain covers those that are in `marks`."""
    tiles: dict[Square, Hashable] = {}
    for column, row in SQUARES:
        around = ((column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1))
        corners = tuple(int(plan[y][x] in marks) for x, y in around)
        if any(corners):
            tiles[column, row] = (name, corners)
    return tiles


def add_fade(board: TileMap, name: str, source: str, colours: Sequence[str]) -> None:
    """A layer whose rows of tiles, from the top, each go from one of the colours to the next."""
    sheet = Sheet(source, columns=len(colours) - 1)
    for row, (top, bottom) in enumerate(pairwise(colours)):
        sheet.draw(
            row, "".join(box(0, y, TILE, 3, 0, mix(top, bottom, y / TILE), 0) for y in range(0, TILE, 3))
        )
    board.tile_layer(name, sheet, {(column, row): row for column, row in SQUARES if row in sheet.ids})


def scatter(name: str, rows: range, share: float) -> dict[Square, Hashable]:
    """One of the VARIANTS tiles of that name on a share of the squares, the same on every run."""
    chance = random.Random(name)
    chosen = [square for square in SQUARES if square[1] in rows and chance.random() < share]
    return {square: (name, chance.choice(VARIANTS)) for square in chosen}
