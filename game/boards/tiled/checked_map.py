"""Checks a map, and writes it again as the flat, plain XML that pytmx reads correctly.

pytmx sorts layers by kind, ignores groups and templates, and trips over ordinary properties. So it is given
only values that were checked here, and what it would lose is kept in `Layer`.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from game.boards import limits
from game.boards.board import WHITE, Colour
from game.boards.tiled.images import ImageFile, Images
from game.boards.tiled.layer_data import read_gids
from game.boards.tiled.tilesets import FLIP_BITS, TILE_BITS, Tilesets, attributes
from game.boards.tiled.xml_files import Node, XmlFiles, shortened
from game.text.messages import Message, Problem, msg

_SHAPES = ("polyline", "polygon")


def faded(tint: Colour, opacity: float, by: Colour = WHITE) -> Colour:
    red, green, blue, alpha = (mine * other / 255 for mine, other in zip(tint, by, strict=True))
    return round(red), round(green), round(blue), round(alpha * opacity)


@dataclass(frozen=True)
class Layer:
    """A layer with the effects of its groups folded in. pytmx knows it by `key`, unless it is an image."""

    name: str = ""
    key: str = ""
    offset: tuple[float, float] = (0, 0)
    tint: Colour = WHITE
    visible: bool = True
    image: ImageFile | None = None
    repeats: tuple[bool, bool] = (False, False)


def _check_kind(root: Node) -> None:
    if root.get("orientation", "orthogonal") != "orthogonal":
        raise Problem(
            msg(
                "the map is {orientation}. In Tiled, set Map > Map Properties > Orientation to Orthogonal.",
                orientation=shortened(root.get("orientation", "")),
            )
        )
    if root.flag("infinite") or root.find(".//data/chunk") is not None:
        raise Problem(msg("the map is infinite. In Tiled, untick Map > Map Properties > Infinite."))


def _grid_size(node: Node) -> tuple[int, int]:
    columns, rows = node.whole("width", low=1), node.whole("height", low=1)
    if max(columns, rows) > limits.MAP_SIDE:
        raise Problem(
            msg(
                "the map is {columns} × {rows} tiles, and the limit is {limit} × {limit}. In Tiled, use Map "
                "> Resize Map.",
                columns=columns,
                rows=rows,
                limit=limits.MAP_SIDE,
            )
        )
    return columns, rows


def _points(shape: Node) -> str:
    try:
        points = [
            (float(x), float(y)) for x, y in (pair.split(",") for pair in shape.get("points", "").split())
        ]
    except ValueError:
        raise shape.bad("points") from None
    if not points or not all(abs(value) <= limits.COORDINATE for point in points for value in point):
        raise shape.bad("points")
    return " ".join(f"{x},{y}" for x, y in points)


class CheckedMap:
    """`xml` is for pytmx; `layers` are in drawing order."""

    def __init__(self, path: Path, xml: bytes | None = None) -> None:
        self._xml_files = XmlFiles()
        root = self._xml_files.open(path, "map", xml)
        _check_kind(root)
        columns, rows = _grid_size(root)
        width, height = (
            root.whole(side, low=1, high=limits.TILE_SIDE) for side in ("tilewidth", "tileheight")
        )
        self.tile_size = width, height
        self.size = columns * width, rows * height
        self.background = root.colour("backgroundcolor")
        self.order = root.choice("renderorder", ("right-down", "right-up", "left-down", "left-up"))
        self._check_amounts(root)

        self.xml = Element("map", attributes(width=columns, height=rows, tilewidth=width, tileheight=height))
        self.images = Images()
        self.tilesets = Tilesets(root, self.xml, self._xml_files, self.images)
        self.layers: list[Layer] = []
        self._warnings: list[Message] = []
        self._add_group(root, Layer())

    @property
    def warnings(self) -> list[Message]:
        return [*self.tilesets.warnings, *self._warnings]

    @property
    def files(self) -> tuple[Path, ...]:
        return (*self._xml_files.roots, *(image.path for image in self.images.files.values()))

    @staticmethod
    def _check_amounts(root: Node) -> None:
        squares = sum(columns * rows for columns, rows in map(_grid_size, root.children(".//layer")))
        if squares > limits.TILE_LAYER_SQUARES:
            raise Problem(
                msg("the map has too many tile layers for its size. In Tiled, use Layer > Merge Layer Down.")
            )
        if len(root.findall(".//object")) - len(root.findall("tileset//object")) > limits.OBJECTS:
            raise Problem(msg("the map has more than {limit} objects. Remove some.", limit=limits.OBJECTS))

    def _add_group(self, group: Node, parent: Layer) -> None:
        for node in group.children():
            if node.tag == "group":
                self._add_group(node, self._inherit(node, parent))
            elif node.tag == "layer":
                self._add_tiles(node, self._inherit(node, parent))
            elif node.tag == "objectgroup":
                self._add_objects(node, self._inherit(node, parent))
            elif node.tag == "imagelayer":
                self._add_image(node, self._inherit(node, parent))

    def _inherit(self, node: Node, parent: Layer) -> Layer:
        layer = Layer(
            name=shortened(node.get("name", "")),
            key=str(len(self.layers)),
            offset=(
                parent.offset[0] + node.number("offsetx", 0),
                parent.offset[1] + node.number("offsety", 0),
            ),
            tint=faded(parent.tint, node.number("opacity", 1, 0, 1), node.colour("tintcolor") or WHITE),
            visible=parent.visible and node.flag("visible", True),
        )
        if layer.visible and (node.number("parallaxx", 1), node.number("parallaxy", 1)) != (1, 1):
            self._warnings.append(
                msg(
                    "layer “{layer}”: its Parallax Factor is ignored, as boards do not scroll.",
                    layer=layer.name,
                )
            )
        if layer.visible and node.get("mode", "normal") != "normal":
            self._warnings.append(
                msg("layer “{layer}”: its Blend Mode is drawn as Normal.", layer=layer.name)
            )
        return layer

    def _add_image(self, node: Node, layer: Layer) -> None:
        source = node.child("image")
        if source is None or not (source.get("source") or len(source)):
            return
        offset = layer.offset
        if "offsetx" not in node.attrib:  # Old versions of Tiled wrote x and y instead.
            offset = offset[0] + node.number("x", 0), offset[1] + node.number("y", 0)
        repeats = node.flag("repeatx"), node.flag("repeaty")
        self.layers.append(replace(layer, offset=offset, image=self.images.measure(source), repeats=repeats))

    def _add_tiles(self, node: Node, layer: Layer) -> None:
        columns, rows = _grid_size(node)
        gids = read_gids(node, columns * rows)
        written = {}
        for gid in dict.fromkeys(gids):
            if gid & TILE_BITS and not self.tilesets.holding(gid):
                row, column = divmod(gids.index(gid), columns)
                raise self._unknown_tile(layer, column, row)
            written[gid] = str(gid & (FLIP_BITS | TILE_BITS) if gid & TILE_BITS else 0)
        clean = SubElement(self.xml, "layer", attributes(name=layer.key, width=columns, height=rows))
        SubElement(clean, "data", encoding="csv").text = ",".join(map(written.__getitem__, gids))
        x, y = node.number("x", 0) * self.tile_size[0], node.number("y", 0) * self.tile_size[1]
        self.layers.append(replace(layer, offset=(layer.offset[0] + x, layer.offset[1] + y)))

    @staticmethod
    def _unknown_tile(layer: Layer, column: int, row: int) -> Problem:
        return Problem(
            msg(
                "layer “{layer}”, column {column}, row {row}: this tile is in none of the map’s tilesets. "
                "Erase it in Tiled, or restore its tileset.",
                layer=layer.name,
                column=column,
                row=row,
            )
        )

    def _add_objects(self, node: Node, layer: Layer) -> None:
        order = node.choice("draworder", ("topdown", "index"))
        clean = SubElement(self.xml, "objectgroup", attributes(name=layer.key, draworder=order))
        clean.extend(
            [self._clean_object(self._with_template(item), layer) for item in node.children("object")]
        )
        self.layers.append(layer)

    def _with_template(self, node: Node) -> Node:
        if "template" not in node.attrib:
            return node
        template = self._xml_files.open(node.linked_file("template"), "template")
        model, tileset = template.child("object"), template.child("tileset")
        if model is None:
            raise node.bad("template")
        inherited = dict(model.attrib)
        if "gid" in inherited:
            if tileset is None:
                raise model.bad("gid")
            inherited["gid"] = str(self.tilesets.gid_in_map(model.whole("gid"), tileset))
        merged = Node(node.tag, inherited | node.attrib)
        merged.file, merged.line = node.file, node.line
        merged.extend([*node, *model])
        return merged

    def _clean_object(self, node: Node, layer: Layer) -> Element:
        x, y = node.number("x", 0), node.number("y", 0)
        clean = Element(
            "object",
            attributes(
                name=node.get("name", ""),
                x=x,
                y=y,
                width=node.number("width", 0, low=0),
                height=node.number("height", 0, low=0),
                rotation=node.number("rotation", 0),
                opacity=node.number("opacity", 1, 0, 1),
                visible=node.flag("visible", True),
            ),
        )
        if gid := node.whole("gid", 0):
            if not self.tilesets.holding(gid):
                raise self._unknown_tile(layer, int(x // self.tile_size[0]), int(y // self.tile_size[1]))
            clean.set("gid", str(gid & (FLIP_BITS | TILE_BITS)))
            if (cell := node.cell_property()) is not None:
                clean.set("cell", cell)
        elif shapes := [shape for shape in node.children() if shape.tag in _SHAPES]:
            SubElement(clean, shapes[0].tag, points=_points(shapes[0]))
        return clean
