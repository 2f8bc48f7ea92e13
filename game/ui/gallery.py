"""Picture tiles, and a screen that offers a few of them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.table.intents import Nav
from game.text.messages import Message, msg
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FILL, FORWARD_BUTTON, band, columns, inset, rows
from game.ui.menu import Menu

#: Draws itself inside a rectangle.
Picture = Callable[[Canvas, Rect], None]

PAINTS = tuple(theme.mix(colour, theme.WHITE, 0.55) for colour in (*theme.TEAM_COLOURS[:5], theme.GREEN))
_AREA = inset(BODY, top=56, bottom=14)
_PER_PAGE = 8


@dataclass(frozen=True, slots=True)
class PictureTile:
    """A picture over a label. A `value` is then written large, and a `note` small."""

    key: Hashable
    label: Message | str
    picture: Picture
    act: Callable[[], None]
    value: Message | str | None = None
    note: Message | str | None = None
    hint: Message | str | None = None
    #: None has no tick.
    ticked: bool | None = None

    def item(self, menu: Menu, rect: Rect, colour: str) -> Item:
        colour = theme.YELLOW if menu.focus == self.key else colour
        face, prompt = partial(self._draw, theme.readable_on(colour)), menu.stack.prompt(Nav.CONFIRM)
        return Item(
            self.key, self.label, rect, self.act, hint=self.hint, prompt=prompt, colour=colour, face=face
        )

    def _draw(self, ink: str, canvas: Canvas, rect: Rect) -> None:
        room = inset(rect, 12, 16, 12, 10)
        if self.value is not None:
            picture, label, value = rows(room, (FILL, 36, 44))
            canvas.text(self.label, theme.prose(30, theme.LILAC if ink == theme.CREAM else ink), label)
            canvas.text(self.value, theme.label(38, ink), value)
        elif self.note is not None:
            picture, label, note = rows(room, (FILL, 54, 118))
            if rect.width > 1.5 * rect.height:
                picture, words = columns(room, (160, FILL), gap=8)
                label, note = rows(words, (92, FILL))
            canvas.text(self.label, theme.label(44, ink), label)
            canvas.text(self.note, theme.prose(30, ink), note.inflate(-12, 0), height=0.2)
        else:
            picture, label = rows(room, (FILL, 72))
            canvas.text(self.label, theme.label(44, ink), label)
        self.picture(canvas, picture)
        if self.ticked is not None:
            draw_tick(canvas, self.ticked, rect.move(-8, -10).topleft)


def draw_tick(canvas: Canvas, ticked: bool, corner: tuple[int, int]) -> None:
    box = Rect(corner, (60, 60))
    canvas.slab(box, theme.GREEN if ticked else theme.NIGHT, radius=16, depth=0)
    if ticked:
        canvas.icon("found", 40, center=box.center)


class Gallery(Menu):
    """Choose one tile, which closes it. With `several`, tick any, then Done."""

    def __init__(
        self,
        name: str,
        heading: Message,
        caption: Message,
        tiles: Callable[[], Sequence[PictureTile]],
        *,
        several: bool = False,
    ) -> None:
        self.name, self.heading = name, heading
        self._caption, self._tiles, self._several = caption, tiles, several
        first = tiles()
        chosen = 0 if several else next((n for n, tile in enumerate(first) if tile.ticked), 0)
        self.focus, self._page = first[chosen].key, chosen // _PER_PAGE

    def items(self) -> list[Item]:
        every = self._tiles()
        tiles, pages = every[self._page * _PER_PAGE :][:_PER_PAGE], -(-len(every) // _PER_PAGE)
        items = [
            self._as_offered(tile).item(self, place, PAINTS[n % len(PAINTS)])
            for n, (tile, place) in enumerate(zip(tiles, _places(len(tiles)), strict=False))
        ]
        if pages > 1:
            turn, number = partial(self._turn_page, pages), f"{self._page + 1} / {pages}"
            items.append(Item("page", msg("Page"), FORWARD_BUTTON, step=turn, value=number))
        elif self._several:
            items.append(self.forward_item("done", msg("Done"), self.back))
        return [*items, self.back_item()]

    def _as_offered(self, tile: PictureTile) -> PictureTile:
        return (
            tile
            if self._several
            else replace(tile, act=partial(self._pick, tile), ticked=tile.ticked or None)
        )

    def _pick(self, tile: PictureTile) -> None:
        tile.act()
        if not self.complaint:
            self.stack.pop()

    def _turn_page(self, pages: int, step: int) -> None:
        self._page = (self._page + step) % pages

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(self._caption, theme.prose(38), CAPTION)


def _places(count: int) -> list[Rect]:
    """One row of up to four, or else two rows, centred."""
    lines = [band(_AREA.y + 50, 500, _AREA)] if count <= 4 else rows(_AREA, 2, gap=36)
    across = -(-count // len(lines))
    width = min(across * 576 - 36, _AREA.width)
    return [place for line in lines for place in columns(line.inflate(width - line.width, 0), across, gap=36)]
