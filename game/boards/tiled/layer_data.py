"""The tile numbers of a layer, in whichever format they were saved."""

from __future__ import annotations

import base64
import struct
import zlib

from game.boards.tiled.xml_files import Node, shortened
from game.text.messages import Problem, msg

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32
_LARGEST_GID = 2**32 - 1


def _from_base64(text: str, compressed: bool, count: int) -> list[int]:
    packed = base64.b64decode("".join(text.split()), validate=True)
    if compressed:
        inflater = zlib.decompressobj(_ZLIB_OR_GZIP)
        # One byte too many is enough to tell that there are too many.
        packed = inflater.decompress(packed, 4 * count + 1)
        if not inflater.eof:
            return []
    return list(struct.unpack(f"<{count}I", packed))


def read_gids(layer: Node, count: int) -> list[int]:
    """Exactly `count` numbers, row by row, with their flip bits."""
    data = layer.child("data")
    if data is None:
        return [0] * count
    name = shortened(layer.get("name", ""))
    encoding, compression = data.get("encoding", ""), data.get("compression", "")
    if encoding not in ("", "csv", "base64") or compression not in ("", "zlib", "gzip"):
        raise Problem(
            msg(
                "layer “{layer}” is saved as {format}. In Tiled, set Map > Map Properties > Tile Layer "
                "Format to CSV, and save again.",
                layer=name,
                format=shortened(f"{encoding} {compression}".strip()),
            )
        )
    text = data.text or ""
    try:
        if encoding == "csv":
            gids = [int(field) for field in text.strip().removesuffix(",").split(",", count)]
        elif encoding == "base64":
            gids = _from_base64(text, bool(compression), count)
        else:
            gids = [tile.whole("gid", 0) for tile in data.children("tile")]
    except (ValueError, zlib.error, struct.error):
        gids = []
    if len(gids) != count or min(gids) < 0 or max(gids) > _LARGEST_GID:
        raise Problem(
            msg(
                "layer “{layer}” (line {line}) is damaged: it should hold {count} tile numbers. Save the map "
                "again from Tiled.",
                layer=name,
                line=layer.line,
                count=count,
            )
        )
    return gids
