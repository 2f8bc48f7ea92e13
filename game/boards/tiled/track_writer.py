"""Writes a track into a map's XML, for the boards that the game makes itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from xml.etree.ElementTree import Element, SubElement

from game.boards.tiled.tilesets import attributes
from game.boards.tiled.track_finder import Square
from game.boards.tiled.xml_files import XmlFiles
from game.resources.paths import BOARDS
from game.rules.track import Track

CELL_TILESET = "cells.tsx"


def _first_gid(root: Element) -> int:
    (entry,) = root.findall(f"tileset[@source='{CELL_TILESET}']")
    return int(entry.attrib["firstgid"])


def add_tile_layer(root: Element, name: str, tiles: Mapping[Square, int]) -> None:
    """`tiles` are numbered as in the cell tileset."""
    columns, rows, first_gid = int(root.attrib["width"]), int(root.attrib["height"]), _first_gid(root)
    gids = {square: first_gid + tile for square, tile in tiles.items()}
    lines = (",".join(str(gids.get(Square(x, y), 0)) for x in range(columns)) for y in range(rows))
    layer = SubElement(root, "layer", attributes(name=name, width=columns, height=rows))
    SubElement(layer, "data", encoding="csv").text = "\n" + ",\n".join(lines) + "\n"


def add_track(root: Element, track: Track, squares: Sequence[Square]) -> None:
    """Add a layer of cells, and the polyline through them, with a point at each turn."""
    tileset = XmlFiles().open(BOARDS / CELL_TILESET, "tileset")
    # Later tiles of a kind are frames of the first one's animation.
    tiles = {tile.cell_property(): tile.whole("id") for tile in reversed(tileset.children("tile"))}
    add_tile_layer(root, "Cells", {square: tiles[cell] for square, cell in zip(squares, track, strict=True)})

    turns = [
        here
        for before, here, after in zip(squares, squares[1:], squares[2:], strict=False)
        if before.towards(here) != here.towards(after)
    ]
    side = int(root.attrib["tilewidth"])
    points = " ".join(
        f"{(x + 0.5) * side:g},{(y + 0.5) * side:g}" for x, y in (squares[0], *turns, squares[-1])
    )
    layer = SubElement(root, "objectgroup", name="Track", color="#ff3d5e")
    SubElement(SubElement(layer, "object", name="track", x="0", y="0"), "polyline", points=points)
