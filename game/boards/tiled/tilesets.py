"""A map's tilesets: checked, then written again with only what pytmx reads correctly."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import pygame

from game.boards import limits
from game.boards.tiled.images import ImageFile, Images
from game.boards.tiled.xml_files import Node, XmlFiles, shortened
from game.text.messages import Message, Problem, msg

# The top four bits of a gid are flips, and a rotation that only hexagonal maps use.
TILE_BITS = 2**28 - 1
FLIP_BITS = 0b111 << 29

# Which point of a tile object its x and y give, in parts of its width and height.
_ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


def attributes(**values: object) -> dict[str, str]:
    return {name: str(value) for name, value in values.items()}


@dataclass
class Tileset:
    """Tileset data that pytmx drops or misreads. `parts` gives a collection's images and rectangles."""

    first_gid: int
    offset: tuple[float, float]
    anchor: tuple[float, float]
    fits_grid: bool
    keeps_aspect: bool
    sheet: ImageFile | None = None
    sheet_tiles: int = 0
    parts: dict[int, tuple[ImageFile, pygame.Rect]] = field(default_factory=dict)

    def has(self, tile: int) -> bool:
        return tile < self.sheet_tiles or tile in self.parts


class Tilesets:
    """Reads the tilesets of `root`, and adds their clean versions to `clean`."""

    def __init__(self, root: Node, clean: Element, xml_files: XmlFiles, images: Images) -> None:
        self.warnings: list[Message] = []
        self._clean, self._xml_files, self._images = clean, xml_files, images
        self._tilesets: list[Tileset] = []
        self._by_file: dict[Path, Tileset] = {}
        self._tiles_left = limits.TILESET_TILES
        entries: dict[int, Node] = {}
        for node in root.children("tileset"):
            first_gid = node.whole("firstgid", low=1, high=TILE_BITS // 2)
            if entries.setdefault(first_gid, node) is not node:
                raise node.bad("firstgid")
        starts = sorted(entries)
        for first_gid, end in zip(starts, [*starts[1:], TILE_BITS], strict=False):
            self._add(entries[first_gid], first_gid, end - first_gid)

    def holding(self, gid: int) -> Tileset | None:
        gid &= TILE_BITS
        for tileset in reversed(self._tilesets):
            if gid >= tileset.first_gid:
                return tileset if tileset.has(gid - tileset.first_gid) else None
        return None

    def gid_in_map(self, gid: int, reference: Node) -> int:
        """A template numbers tiles by its own <tileset>, which the map may not even list."""
        tileset = self._by_file.get(reference.linked_file())
        if tileset is None:
            last = self._tilesets[-1].first_gid if self._tilesets else 0
            tileset = self._add(reference, last + limits.COORDINATE + 1, limits.COORDINATE)
        return max(0, gid - reference.whole("firstgid", low=1) + tileset.first_gid)

    def _add(self, entry: Node, first_gid: int, id_count: int) -> Tileset:
        node = self._xml_files.open(entry.linked_file(), "tileset") if "source" in entry.attrib else entry
        shift = node.child("tileoffset")
        tileset = Tileset(
            first_gid,
            offset=(0, 0) if shift is None else (shift.number("x", 0), shift.number("y", 0)),
            anchor=_ANCHORS[node.choice("objectalignment", list(_ANCHORS))],
            fits_grid=node.choice("tilerendersize", ("tile", "grid")) == "grid",
            keeps_aspect=node.choice("fillmode", ("stretch", "preserve-aspect-fit")) != "stretch",
        )
        self._tilesets.append(tileset)
        if node is not entry:
            self._by_file[node.file] = tileset
        clean = SubElement(self._clean, "tileset", attributes(firstgid=first_gid))
        tiles = {tile.whole("id", high=limits.COORDINATE): tile for tile in node.children("tile")}
        tiles = {number: tile for number, tile in tiles.items() if number < id_count}
        self._count(len(tiles) + 1, node)
        if (sheet := node.child("image")) is not None:
            self._cut_sheet(node, self._images.measure(sheet), tileset, clean)
        else:
            self._collect(tiles, tileset)
        for number, tile in tiles.items():
            if tileset.has(number):
                clean.append(self._clean_tile(number, tile, tileset, id_count))
        return tileset

    def _count(self, tiles: int, node: Node) -> None:
        self._tiles_left -= tiles
        if self._tiles_left < 0:
            raise Problem(
                msg(
                    "with “{tileset}”, the tilesets hold more than {limit} tiles. Remove the unused ones.",
                    tileset=shortened(node.get("name", "")),
                    limit=limits.TILESET_TILES,
                )
            )

    def _cut_sheet(self, node: Node, sheet: ImageFile, tileset: Tileset, clean: Element) -> None:
        width, height = (
            node.whole(side, low=1, high=limits.IMAGE_SIDE) for side in ("tilewidth", "tileheight")
        )
        margin, spacing = (node.whole(gap, 0, high=limits.IMAGE_SIDE) for gap in ("margin", "spacing"))
        # pytmx lets the last tile overhang by the margin, so it is told of an image that much smaller.
        usable_width, usable_height = (side - margin for side in sheet.size)
        columns = max(0, (usable_width + spacing) // (width + spacing))
        rows = max(0, (usable_height + spacing) // (height + spacing))
        self._count(columns * rows, node)
        tileset.sheet, tileset.sheet_tiles = sheet, columns * rows
        if node.whole("columns", 0) not in (0, columns):
            self.warnings.append(
                msg(
                    "{file} has changed width, so its tiles may be mixed up. Open the map in Tiled and let "
                    "it adjust them.",
                    file=sheet.path.name,
                )
            )
        clean.attrib |= attributes(tilewidth=width, tileheight=height, margin=margin, spacing=spacing)
        SubElement(clean, "image", attributes(source=sheet.path, width=usable_width, height=usable_height))

    def _collect(self, tiles: dict[int, Node], tileset: Tileset) -> None:
        for number, tile in tiles.items():
            if (source := tile.child("image")) is None:
                continue
            image = self._images.measure(source)
            width, height = image.size
            x, y = tile.whole("x", 0, high=width - 1), tile.whole("y", 0, high=height - 1)
            width = tile.whole("width", width - x, low=1, high=width - x)
            height = tile.whole("height", height - y, low=1, high=height - y)
            tileset.parts[number] = image, pygame.Rect(x, y, width, height)

    def _clean_tile(self, number: int, tile: Node, tileset: Tileset, id_count: int) -> Element:
        clean = Element("tile", attributes(id=number))
        if (cell := tile.cell_property()) is not None:
            # As an attribute it comes back as text, whatever its type. Other properties are not ours.
            clean.set("cell", cell)
        frames = tile.children("animation/frame")
        self._count(len(frames), tile)
        if len(frames) > limits.FRAMES:
            raise Problem(
                msg(
                    "{file}, line {line}: an animation may have {limit} frames. Shorten it in Tileset > Tile "
                    "Animation Editor.",
                    file=tile.file.name,
                    line=tile.line,
                    limit=limits.FRAMES,
                )
            )
        animation = SubElement(clean, "animation")
        for frame in frames:
            shown = frame.whole("tileid", high=id_count - 1)
            if not tileset.has(shown):
                raise frame.bad("tileid")
            SubElement(animation, "frame", attributes(tileid=shown, duration=frame.whole("duration")))
        return clean
