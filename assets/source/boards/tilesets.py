"""Tiled tilesets (.tsx) and their pictures: grid sheets for the ground, image collections for props."""

import xml.etree.ElementTree as ET
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from .palette_png import save_picture
from .svg import at, rasterise

TILE = 96
FORMAT_VERSION = "1.8"
PROP_CANVAS = 1100


def add(parent: ET.Element, tag: str, /, **attributes: object) -> ET.Element:
    return ET.SubElement(parent, tag, {name: str(value) for name, value in attributes.items()})


def write_xml(root: ET.Element, path: Path) -> None:
    ET.indent(root, " ")
    path.write_bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True) + b"\n")


def _tileset(path: Path, width: int, height: int, count: int, columns: int) -> ET.Element:
    numbers = {"tilewidth": width, "tileheight": height, "tilecount": count, "columns": columns}
    attributes = {name: str(value) for name, value in numbers.items()}
    return ET.Element("tileset", {"version": FORMAT_VERSION, "name": path.stem, **attributes})


def _animate(tile: ET.Element, frames: Sequence[tuple[int, int]]) -> None:
    animation = add(tile, "animation")
    for tile_id, milliseconds in frames:
        add(animation, "frame", tileid=tile_id, duration=milliseconds)


class Sheet:
    """Square tiles in one picture. With `overhang`, each reaches that far beyond its square on the map."""

    def __init__(self, source: str, columns: int, overhang: int = 0) -> None:
        self.source = source
        self.columns = columns
        self.overhang = overhang
        self.ids: dict[Hashable, int] = {}
        self.cells: dict[int, str] = {}
        self.animations: dict[int, list[tuple[int, int]]] = {}
        self.terrains: dict[str, tuple[str, dict[int, str]]] = {}
        self._drawings: list[str] = []

    @property
    def count(self) -> int:
        return -(-len(self._drawings) // self.columns) * self.columns

    def draw(self, key: Hashable, drawing: str) -> int:
        self.ids[key] = len(self._drawings)
        self._drawings.append(drawing)
        return self.ids[key]

    def save(self, folder: Path) -> None:
        path = folder / self.source
        side = TILE + 2 * self.overhang
        picture = pygame.Surface((self.columns * side, self.count // self.columns * side), pygame.SRCALPHA)
        for tile_id, drawing in enumerate(self._drawings):
            row, column = divmod(tile_id, self.columns)
            square = rasterise(at(self.overhang, self.overhang, drawing), side, side)
            picture.blit(square, (column * side, row * side))
        save_picture(picture, path.with_suffix(".png"))

        root = _tileset(path, side, side, self.count, self.columns)
        if self.overhang:
            add(root, "tileoffset", x=-self.overhang, y=self.overhang)
        add(root, "image", source=f"{path.stem}.png", width=picture.width, height=picture.height)
        for tile_id in sorted(self.cells.keys() | self.animations.keys()):
            tile = add(root, "tile", id=tile_id)
            if tile_id in self.cells:
                add(add(tile, "properties"), "property", name="cell", value=self.cells[tile_id])
            if tile_id in self.animations:
                _animate(tile, self.animations[tile_id])
        if self.terrains:
            self._describe_terrains(add(root, "wangsets"))
        write_xml(root, path)

    def _describe_terrains(self, wangsets: ET.Element) -> None:
        for name, (colour, corners) in self.terrains.items():
            wangset = add(wangsets, "wangset", name=name, type="corner", tile=-1)
            add(wangset, "wangcolor", name=name, color=colour, tile=-1, probability=1)
            for tile_id, wang_id in corners.items():
                add(wangset, "wangtile", tileid=tile_id, wangid=wang_id)


@dataclass(frozen=True)
class Prop:
    """A tile of a collection. `area` is where its picture lies around the origin of its drawing."""

    tile_id: int
    area: pygame.Rect


class Props:
    """An image collection. Each prop is cropped to what its frames cover, to keep repainting cheap."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.by_name: dict[str, Prop] = {}
        self._pictures: list[tuple[str, pygame.Surface]] = []
        self._animations: dict[int, list[tuple[int, int]]] = {}

    @property
    def count(self) -> int:
        return len(self._pictures)

    def still(self, name: str, drawing: str) -> None:
        self._add(name, [drawing])

    def moving(self, name: str, draw: Callable[[float], str], frames: int, milliseconds: int) -> None:
        """`draw` gets the phase of the loop, from 0 to 1. Frames that look alike share a picture."""
        tile_ids = self._add(name, [draw(frame / frames) for frame in range(frames)])
        self._animations[tile_ids[0]] = [(tile_id, milliseconds) for tile_id in tile_ids]

    def _add(self, name: str, drawings: Sequence[str]) -> list[int]:
        middle = PROP_CANVAS // 2
        frames = [rasterise(at(middle, middle, drawing), PROP_CANVAS, PROP_CANVAS) for drawing in drawings]
        inked = [rect for frame in frames if (rect := frame.get_bounding_rect())]
        area = inked[0].unionall(inked)
        self.by_name[name] = Prop(self.count, area.move(-middle, -middle))
        known: dict[bytes, int] = {}
        tile_ids = []
        for frame in frames:
            picture = frame.subsurface(area).copy()
            pixels = pygame.image.tobytes(picture, "RGBA")
            if pixels not in known:
                known[pixels] = self.count
                self._pictures.append((f"{name}-{len(known)}.png" if frames[1:] else f"{name}.png", picture))
            tile_ids.append(known[pixels])
        return tile_ids

    def save(self, folder: Path) -> None:
        path = folder / self.source
        widest = max(picture.width for _, picture in self._pictures)
        tallest = max(picture.height for _, picture in self._pictures)
        root = _tileset(path, widest, tallest, self.count, 0)
        add(root, "grid", orientation="orthogonal", width=1, height=1)
        for tile_id, (name, picture) in enumerate(self._pictures):
            save_picture(picture, path.parent / name)
            tile = add(root, "tile", id=tile_id)
            add(tile, "image", width=picture.width, height=picture.height, source=name)
            if tile_id in self._animations:
                _animate(tile, self._animations[tile_id])
        write_xml(root, path)
