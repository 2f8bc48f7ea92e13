"""The board shown when a saved match's map is missing: its track in rows, with no scenery."""

from __future__ import annotations

from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, tostring

from game.boards.board import Board
from game.boards.tiled.reader import read_board
from game.boards.tiled.tilesets import attributes
from game.boards.tiled.track_finder import Square
from game.boards.tiled.track_writer import CELL_TILESET, add_tile_layer, add_track
from game.resources.paths import BOARDS
from game.rules.track import Cell, Track

_SIDE = 96
# The tiles of the cell tileset that point right, down and left.
_ARROWS = {(1, 0): 8, (0, 1): 10, (-1, 0): 12}
# The space for cells is about this many times wider than it is high.
_ASPECT = 2.5


def winding(count: int, columns: int) -> list[Square]:
    """The squares of a track that runs back and forth, with one cell between each row and the next."""
    squares = []
    for position in range(count):
        lap, step = divmod(position, columns + 1)
        along = min(step, columns - 1)
        squares.append(Square(columns - 1 - along if lap % 2 else along, 2 * lap + (step == columns)))
    return squares


def fallback_board(track: Track) -> Board:
    def width_needed(columns: int) -> float:
        return max(columns, _ASPECT * (winding(len(track), columns)[-1].row + 1))

    columns = min(range(3, 60), key=width_needed)
    squares = winding(len(track), columns)
    root = Element(
        "map", attributes(width=columns, height=squares[-1].row + 1, tilewidth=_SIDE, tileheight=_SIDE)
    )
    SubElement(root, "tileset", firstgid="1", source=CELL_TILESET)
    add_track(root, track, squares)
    steps = zip(track, squares, squares[1:], strict=False)
    add_tile_layer(
        root, "Arrows", {at: _ARROWS[at.towards(to)] for cell, at, to in steps if cell is Cell.PLAIN}
    )
    return replace(read_board(BOARDS / "plain.tmx", tostring(root)), files=())
