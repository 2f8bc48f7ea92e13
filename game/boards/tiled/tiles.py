"""The tiles that pytmx found, as sprites placed the way Tiled places them."""

from __future__ import annotations

from dataclasses import dataclass

import pytmx

from game.boards.board import Colour, Flips, PlacedSprite, Sprite, Timing
from game.boards.image import Frame
from game.boards.tiled.checked_map import CheckedMap
from game.boards.tiled.tilesets import Tileset


@dataclass(frozen=True)
class Tile:
    tileset: Tileset
    size: tuple[int, int]
    frames: tuple[Frame, ...]
    timing: Timing | None
    flips: Flips

    def stretched(self, width: float, height: float, tint: Colour, angle: float = 0) -> PlacedSprite:
        """The tile in a box of this size, placed from the box's top left corner."""
        across, down = width / self.size[0], height / self.size[1]
        if self.tileset.keeps_aspect:
            across = down = min(across, down)
        size = self.size[0] * across, self.size[1] * down
        x, y = width / 2 + self.tileset.offset[0] * across, height / 2 + self.tileset.offset[1] * down
        if self.flips.diagonal:
            # Its sides swap, and its bottom left corner stays where it was.
            size = size[1], size[0]
            x, y = x + (height - width) / 2, y + (height - width) / 2
        return PlacedSprite(Sprite(self.frames, size, self.timing, self.flips, tint, angle), x, y)


class Tiles:
    """Looks tiles up by pytmx's own numbers, which differ from Tiled's and tell flipped tiles apart."""

    def __init__(self, tiled: pytmx.TiledMap, checked: CheckedMap) -> None:
        self._tiled, self._checked = tiled, checked
        # pytmx may file a tile's properties under only some of its flips.
        self._properties = {tiled.tiledgidmap[gid]: found for gid, found in tiled.tile_properties.items()}
        self._flips = {
            gid: Flips(*map(bool, flags)) for pairs in tiled.gidmap.values() for gid, flags in pairs
        }

    def cell(self, gid: int) -> str | None:
        value: str | None = self._properties.get(self._tiled.tiledgidmap[gid], {}).get("cell")
        return value

    def __getitem__(self, gid: int) -> Tile:
        animation = self._properties.get(self._tiled.tiledgidmap[gid], {}).get("frames", [])
        still = self._frame(gid)
        frames = tuple(self._frame(frame.gid) for frame in animation) or (still,)
        timing = Timing(tuple(frame.duration for frame in animation)) if len(frames) > 1 else None
        return Tile(self._tileset(gid), still.size, frames, timing, self._flips[gid])

    def _tileset(self, gid: int) -> Tileset:
        tileset = self._checked.tilesets.holding(self._tiled.tiledgidmap[gid])
        assert tileset, "CheckedMap refuses unknown tiles"
        return tileset

    def _frame(self, gid: int) -> Frame:
        tileset = self._tileset(gid)
        if tileset.sheet:
            file, (_, part, _) = tileset.sheet, self._tiled.images[gid]
        else:
            file, part = tileset.parts[self._tiled.tiledgidmap[gid] - tileset.first_gid]
        x, y, width, height = part
        return Frame(self._checked.images.read(file), (x, y, width, height))
