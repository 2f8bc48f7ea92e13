"""The shelf's boxes, each a picture over a title, and the pages that they come in."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from pygame import Rect, Surface

from game.drawing import shapes, theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, rows

T = TypeVar("T")

SHELF = band(304, 578, BODY)
ACROSS = 6
_PAINTS = (theme.YELLOW, theme.PINK, theme.LIME, "#21c7d9", "#ff7a2f", theme.LILAC, theme.GREEN)
_TITLE_HEIGHT = 70


@dataclass(frozen=True, slots=True)
class Tile:
    """The face of an item. `picture` is in assets/art; with none, the tile is blank."""

    picture: str
    title: Message | str
    #: None has no tick box.
    ticked: bool | None = None
    ribbon: Message | None = None

    def on(self, item: Item, paint: int = 0) -> Item:
        colour = theme.mix(_PAINTS[paint % len(_PAINTS)], theme.WHITE, 0.45)
        return replace(item, face=self._draw, colour=theme.PURPLE if self.ticked is False else colour)

    def _draw(self, canvas: Canvas, rect: Rect) -> None:
        if not self.picture:
            return
        top, foot = rows(rect.inflate(-24, -16).move(0, 2), (FILL, _TITLE_HEIGHT))
        draw_picture(canvas, self.picture, top.move(0, 4))
        canvas.text(self.title, theme.label(36, theme.CREAM if self.ticked is False else theme.INK), foot)
        if self.ticked is not None:
            box = Rect(0, 0, 46, 46).move_to(topleft=rect.move(14, 18).topleft)
            canvas.slab(box, theme.GREEN if self.ticked else theme.NIGHT, radius=12, depth=0)
            if self.ticked:
                canvas.icon("found", 30, center=box.center)
        if self.ribbon:
            ribbon = Rect(0, 0, rect.width - 30, 46).move_to(midbottom=foot.move(0, 14).midtop)
            canvas.slab(ribbon, theme.YELLOW, depth=0)
            canvas.text(self.ribbon, theme.label(30), ribbon.inflate(-16, -4))


def draw_picture(canvas: Canvas, name: str, box: Rect) -> None:
    canvas.put(canvas.shape(_picture, name, min(box.size)), center=box.center)


def _picture(name: str, side: int) -> Surface:
    return shapes.rasterise(shapes.art(name), (side, side))


def shortened(name: str, most: int = 26) -> str:
    """A file's name may be longer than any tile."""
    return name if len(name) <= most else f"{name[: most - 1].rstrip()}…"


class Pages:
    """Which part of a long list is on screen."""

    def __init__(self, size: int) -> None:
        self.size, self.count, self._number = size, 1, 0

    def of(self, things: Sequence[T]) -> Sequence[T]:
        self.count = max(-(-len(things) // self.size), 1)
        self._number = min(self._number, self.count - 1)
        return things[self._number * self.size : (self._number + 1) * self.size]

    def turn(self, step: int) -> None:
        self._number = (self._number + step) % self.count

    def stepper(self, rect: Rect) -> list[Item]:
        """Nothing if one page holds everything."""
        value = f"{self._number + 1} / {self.count}"
        return [Item("page", msg("Page"), rect, step=self.turn, value=value)] * (self.count > 1)
