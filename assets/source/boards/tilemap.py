"""A Tiled map (.tmx), built layer by layer from the back."""

import xml.etree.ElementTree as ET
from collections.abc import Hashable, Mapping, Sequence
from pathlib import Path

from .tilesets import FORMAT_VERSION, TILE, Props, Sheet, add, write_xml

COLUMNS, ROWS = 20, 12
Square = tuple[int, int]
SQUARES = tuple((column, row) for row in range(ROWS) for column in range(COLUMNS))


class TileMap:
    def __init__(self, name: str, background: str) -> None:
        self._name = name
        self._background = background
        self._first_gids: dict[Sheet | Props, int] = {}
        self._layers = ET.Element("layers")
        self._objects = 0

    def tile_layer(self, name: str, sheet: Sheet, tiles: Mapping[Square, Hashable]) -> None:
        first = self._first_gid(sheet)
        gids = [str(first + sheet.ids[tiles[square]] if square in tiles else 0) for square in SQUARES]
        rows = (",".join(gids[start : start + COLUMNS]) for start in range(0, len(gids), COLUMNS))
        layer = self._layer("layer", name=name, width=COLUMNS, height=ROWS)
        add(layer, "data", encoding="csv").text = "\n" + ",\n".join(rows) + "\n"

    def prop_layer(self, name: str, props: Props, places: Mapping[str, Sequence[tuple[int, int]]]) -> None:
        """Puts each prop's origin at its places, in pixels. Later props cover earlier ones."""
        first = self._first_gid(props)
        layer = self._layer("objectgroup", name=name, draworder="index")
        for prop_name, origins in places.items():
            prop = props.by_name[prop_name]
            for origin in origins:
                area = prop.area.move(origin)
                gid = first + prop.tile_id
                self._object(layer, gid=gid, x=area.left, y=area.bottom, width=area.width, height=area.height)

    def track_line(self, turns: Sequence[Square]) -> None:
        left, top = turns[0]
        layer = self._layer("objectgroup", name="Track", color="#ff3d5e")
        track = self._object(layer, name="track", x=left * TILE + TILE // 2, y=top * TILE + TILE // 2)
        points = (f"{(column - left) * TILE},{(row - top) * TILE}" for column, row in turns)
        add(track, "polyline", points=" ".join(points))

    def save(self, folder: Path) -> None:
        """Writes the map and every tileset that it uses."""
        settings = {
            "version": FORMAT_VERSION,
            "orientation": "orthogonal",
            "renderorder": "right-down",
            "width": COLUMNS,
            "height": ROWS,
            "tilewidth": TILE,
            "tileheight": TILE,
            "infinite": 0,
            "backgroundcolor": self._background,
            "nextlayerid": len(self._layers) + 1,
            "nextobjectid": self._objects + 1,
        }
        root = ET.Element("map", {name: str(value) for name, value in settings.items()})
        for tileset, first in self._first_gids.items():
            tileset.save(folder)
            add(root, "tileset", firstgid=first, source=tileset.source)
        root.extend(self._layers)
        write_xml(root, folder / f"{self._name}.tmx")

    def _first_gid(self, tileset: Sheet | Props) -> int:
        return self._first_gids.setdefault(tileset, 1 + sum(used.count for used in self._first_gids))

    def _layer(self, tag: str, **attributes: object) -> ET.Element:
        return add(self._layers, tag, id=len(self._layers) + 1, **attributes)

    def _object(self, layer: ET.Element, **attributes: object) -> ET.Element:
        self._objects += 1
        return add(layer, "object", id=self._objects, **attributes)
