"""Reads a .tmx file into a Board."""

from __future__ import annotations

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import pygame
import pytmx

from game.boards import limits
from game.boards.board import Board, PlacedSprite, Sprite
from game.boards.image import Frame
from game.boards.tiled.checked_map import CheckedMap, Layer, faded
from game.boards.tiled.images import ImageFile
from game.boards.tiled.tiles import Tiles
from game.boards.tiled.track_finder import Line, PlacedCell, choose_line, find_track
from game.text.messages import Message, Problem, msg, nmsg

# A small repeated image is first tiled to this size, so that it does not take a sprite each time.
_PATTERN_SIDE = 256


def read_board(path: Path, xml: bytes | None = None) -> Board:
    """Read the map at `path`. If `xml` is given, it stands for the file's content."""

    def about_board(detail: Message) -> Message:
        return msg("Board {file}: {detail}", file=path.name, detail=detail)

    try:
        checked = CheckedMap(path, xml)
        contents = MapContents(checked)
        line = choose_line(contents.lines)
        found = find_track(contents.cells, line, checked.tile_size, checked.size)
    except Problem as problem:
        raise Problem(about_board(problem.message)) from None
    warnings = [*checked.warnings, *found.warnings, *contents.undrawn_shapes(line)]
    return Board(
        name=unicodedata.normalize("NFC", path.stem),
        track=found.track,
        cells=found.cells,
        size=checked.size,
        tile_size=checked.tile_size,
        sprites=tuple(contents.sprites),
        background=checked.background,
        warnings=tuple(map(about_board, dict.fromkeys(warnings))),
        files=checked.files,
    )


def _starts(offset: float, step: int, length: int, repeats: bool) -> list[float]:
    """Where each copy of an image layer starts, along one axis."""
    if not repeats:
        return [offset]
    first = -(-offset % step)
    return [first + step * copy for copy in range(math.ceil((length - first) / step))]


def _too_crowded() -> Problem:
    return Problem(msg("the map piles up too many pictures to draw. Remove some layers or large objects."))


class MapContents:
    """A map's sprites, cells and lines, bottom layer first."""

    def __init__(self, checked: CheckedMap) -> None:
        self.sprites: list[PlacedSprite] = []
        self.cells: list[PlacedCell] = []
        self.lines: list[Line] = []
        self._shapes: list[tuple[str, Line | None]] = []
        self._checked = checked
        self._area_left = float(limits.OVERDRAW * checked.size[0] * checked.size[1])

        tiled = pytmx.TiledMap(invert_y=False)
        tiled.filename = ""  # The checked XML has absolute paths.
        tiled.parse_xml(checked.xml)
        self._tiles = Tiles(tiled, checked)
        for layer in checked.layers:
            if layer.image:
                self._add_image(layer, layer.image)
            elif isinstance(parsed := tiled.get_layer_by_name(layer.key), pytmx.TiledTileLayer):
                self._add_tiles(layer, parsed.data)
            else:
                by_height = parsed.draworder == "topdown"
                self._add_objects(layer, sorted(parsed, key=lambda item: item.y) if by_height else parsed)

    def undrawn_shapes(self, track: Line) -> list[Message]:
        counts = Counter(layer for layer, line in self._shapes if line is not track)
        return [
            nmsg(
                "layer “{layer}”: {n} shape or text is not drawn. Use tiles or an image layer, or hide it.",
                "layer “{layer}”: {n} shapes or texts are not drawn. Use tiles or an image layer, or hide "
                "them.",
                count,
                layer=layer,
            )
            for layer, count in counts.items()
        ]

    def _add_sprite(self, sprite: Sprite, x: float, y: float) -> None:
        self.sprites.append(PlacedSprite(sprite, x, y))
        self._area_left -= min(sprite.size[0], self._checked.size[0]) * min(
            sprite.size[1], self._checked.size[1]
        )
        if len(self.sprites) > limits.SPRITES or self._area_left < 0:
            raise _too_crowded()

    def _add_image(self, layer: Layer, file: ImageFile) -> None:
        if not layer.visible:
            return
        across, down = (
            math.ceil(_PATTERN_SIDE / side) if repeats else 1
            for side, repeats in zip(file.size, layer.repeats, strict=True)
        )
        frame = Frame(self._checked.images.read(file), (0, 0, *file.size), (across, down))
        sprite, (width, height) = Sprite((frame,), frame.size, tint=layer.tint), frame.size
        lefts, tops = map(_starts, layer.offset, frame.size, self._checked.size, layer.repeats)
        for top in tops:
            for left in lefts:
                self._add_sprite(sprite, left + width / 2, top + height / 2)

    def _add_tiles(self, layer: Layer, data: list[list[int]]) -> None:
        width, height = self._checked.tile_size
        used = {gid for row in data for gid in row} - {0}
        cells = {gid: self._tiles.cell(gid) for gid in used}
        on_grid = {gid: self._on_grid(gid, layer) for gid in used} if layer.visible else {}
        across = -1 if self._checked.order.startswith("left") else 1
        down = -1 if self._checked.order.endswith("up") else 1
        for row in range(len(data))[::down]:
            for column, gid in list(enumerate(data[row]))[::across]:
                if not gid:
                    continue
                left, top = layer.offset[0] + column * width, layer.offset[1] + row * height
                if placed := on_grid.get(gid):
                    self._add_sprite(placed.sprite, left + placed.x, top + placed.y)
                if (value := cells[gid]) is not None:
                    box = pygame.FRect(left, top, width, height)
                    self.cells.append(PlacedCell(value, box, layer.visible, layer.offset))

    def _on_grid(self, gid: int, layer: Layer) -> PlacedSprite:
        """A tile placed from the top left of its square. A larger one grows upwards and to the right."""
        tile = self._tiles[gid]
        width, height = self._checked.tile_size if tile.tileset.fits_grid else tile.size
        placed = tile.stretched(width, height, layer.tint)
        return placed._replace(y=placed.y + self._checked.tile_size[1] - height)

    def _add_objects(self, layer: Layer, objects: Iterable[pytmx.TiledObject]) -> None:
        left, top = layer.offset
        for item in objects:
            visible = layer.visible and item.visible
            if item.gid:
                self._add_tile_object(layer, item, visible)
                continue
            line = None
            if hasattr(item, "points"):
                points = tuple((left + x, top + y) for x, y in item.apply_transformations())
                line = Line(item.name, points, item.closed)
                self.lines.append(line)
            if visible:
                self._shapes.append((layer.name, line))

    def _add_tile_object(self, layer: Layer, item: pytmx.TiledObject, visible: bool) -> None:
        tile = self._tiles[item.gid]
        width, height = item.width or tile.size[0], item.height or tile.size[1]
        pivot = pygame.Vector2(layer.offset) + pygame.Vector2(item.x, item.y)
        anchor = pygame.Vector2(tile.tileset.anchor[0] * width, tile.tileset.anchor[1] * height)
        placed = tile.stretched(width, height, faded(layer.tint, item.opacity), item.rotation % 360)
        centre = pivot + (pygame.Vector2(placed.x, placed.y) - anchor).rotate(item.rotation)
        if visible:
            self._add_sprite(placed.sprite, centre.x, centre.y)
        if (value := getattr(item, "cell", self._tiles.cell(item.gid))) is not None:
            box = pygame.FRect((0, 0), self._checked.tile_size).move_to(center=centre)
            self.cells.append(PlacedCell(value, box, visible, None))
