"""The board that `level new` writes: the classic one's scenery, with a short track."""

from __future__ import annotations

from xml.etree.ElementTree import SubElement, indent, tostring

from game.boards.tiled.reader import read_board
from game.boards.tiled.standalone_map import StandaloneMap
from game.boards.tiled.track_finder import Square
from game.boards.tiled.track_writer import add_track
from game.boards.tiled.xml_files import XmlFiles
from game.resources.paths import BOARDS
from game.rules.track import Cell

_MODEL = BOARDS / "classic.tmx"
# Without a road or arrows under them, cells can be moved with nothing else to repaint.
_TRACK_LAYERS = {"Road", "Cells", "Arrows", "Track"}
_LAYER_TAGS = {"layer", "objectgroup", "imagelayer", "group"}
_TRACK = (
    Cell.START,
    *(Cell.PLAIN, Cell.PLAIN, Cell.DOUBLE),
    *(Cell.PLAIN, Cell.PLAIN, Cell.SOLO),
    *(Cell.PLAIN, Cell.PLAIN, Cell.DOUBLE_SOLO),
    *(Cell.PLAIN, Cell.PLAIN),
    *[Cell.FINAL] * 7,
    Cell.FINISH,
)


def starter() -> StandaloneMap:
    root = XmlFiles().open(_MODEL, "map")
    layers = [node for node in root if node.tag in _LAYER_TAGS]
    root[:] = [node for node in root if node not in layers]
    scenery = SubElement(root, "group", name="Scenery")
    scenery.extend([layer for layer in layers if layer.get("name") not in _TRACK_LAYERS])

    model = read_board(_MODEL)
    width, height = model.tile_size
    squares = [Square(int(cell.centerx // width), int(cell.centery // height)) for cell in model.cells]
    add_track(root, _TRACK, squares[: len(_TRACK)])

    for counter, tags in (("nextlayerid", _LAYER_TAGS), ("nextobjectid", {"object"})):
        numbered = [node for node in root.iter() if node.tag in tags]
        for number, node in enumerate(numbered, 1):
            node.set("id", str(number))
        root.set(counter, str(len(numbered) + 1))
    indent(root, " ")
    return StandaloneMap(_MODEL, tostring(root))
