"""Items with a picture: a stepper becomes a dial, and a button or a tick box becomes a tile."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from game.controls.prompts import Prompt
from game.drawing import shapes, theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.table.intents import Nav
from game.ui.button_prompt import draw_prompt
from game.ui.items import ARROW_ZONE, Item
from game.ui.layout import FILL, columns, inset, rows
from game.ui.menu import Menu

Picture = Callable[[Canvas, Rect], None]

_SWITCH = (104, 56)
_GAUGE_HEIGHT = 54


class Look(NamedTuple):
    picture: Picture
    #: For a dial: how many bars are lit, and out of how many.
    gauge: tuple[int, int] | None = None


def badge(icon: str, colour: str) -> Picture:
    def draw(canvas: Canvas, place: Rect) -> None:
        canvas.badge(icon, min(place.size), colour, center=place.center)

    return draw


def pictured(menu: Menu, items: list[Item], looks: Mapping[Hashable, Look]) -> list[Item]:
    """`items`, with a face for those whose key has a look. The focused tile shows the key that uses it."""
    focused, confirm = menu.focused(items), menu.stack.prompt(Nav.CONFIRM)

    def dressed(item: Item) -> Item:
        look, ink = looks[item.key], theme.INK if item is focused else theme.CREAM
        if item.step:
            return replace(item, face=partial(_draw_dial, item, look, ink))
        return replace(item, face=partial(_draw_tile, item, look, ink, confirm if item is focused else None))

    return [dressed(item) if item.key in looks else item for item in items]


def _draw_dial(item: Item, look: Look, ink: str, canvas: Canvas, rect: Rect) -> None:
    canvas.icon("arrow", 34, ink, turn=180, center=(rect.left + ARROW_ZONE / 2, rect.centery))
    canvas.icon("arrow", 34, ink, center=(rect.right - ARROW_ZONE / 2, rect.centery))
    room = inset(rect, ARROW_ZONE - 6, 14, ARROW_ZONE, 10)
    picture, words = columns(room, (room.height, FILL), gap=22)
    look.picture(canvas, picture)
    if look.gauge:
        words, gauge = rows(inset(words, bottom=6), (FILL, _GAUGE_HEIGHT))
        canvas.put(canvas.shape(_gauge, gauge.width, *look.gauge), topleft=gauge.topleft)
    figure = theme.label(44, theme.YELLOW if ink == theme.CREAM else ink)
    value = canvas.text(item.value or "", figure, words, RIGHT)
    canvas.text(item.label, theme.label(44, ink), inset(words, right=value.width + 16), LEFT)


def _draw_tile(item: Item, look: Look, ink: str, key: Prompt | None, canvas: Canvas, rect: Rect) -> None:
    top, words = rows(inset(rect, 12, 16, 12, 14), (FILL, 84))
    if item.checked is not None or item.value is not None:
        top, state = columns(top, 2)
        if item.checked is None:
            canvas.text(item.value or "", theme.prose(30, ink), state)
        else:
            _draw_switch(canvas, Rect((0, 0), _SWITCH).move_to(center=state.center), is_on=item.checked)
    look.picture(canvas, top)
    canvas.text(item.label, theme.label(36, ink), words)
    draw_prompt(canvas, key, rect.centerx, rect.bottom + 18)


def _draw_switch(canvas: Canvas, track: Rect, *, is_on: bool) -> None:
    canvas.slab(track, theme.GREEN if is_on else theme.NIGHT, radius=track.height, depth=0)
    if is_on:
        canvas.badge("found", track.height, theme.CREAM, midright=track.midright)
    else:
        canvas.put(canvas.shape(shapes.disc, track.height, theme.LILAC), midleft=track.midleft)


def _gauge(width: int, lit: int, count: int) -> Surface:
    pitch, heights = width / count, [24 + 26 * bar / (count - 1) for bar in range(count)]
    bars = (
        f'<rect x="{2 + pitch * bar}" y="{_GAUGE_HEIGHT - 2 - height}" width="{pitch - 8}" height="{height}" '
        f'rx="8" fill="{theme.GREEN if bar < lit else theme.NIGHT}" stroke="{theme.INK}" stroke-width="4"/>'
        for bar, height in enumerate(heights)
    )
    return shapes.drawing((width, _GAUGE_HEIGHT), "".join(bars))
