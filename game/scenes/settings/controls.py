"""The devices whose keys or buttons can be remapped, each with those that play a turn."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial

from pygame import Rect

from game.controls.prompts import meaning_name
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.table.intents import KEYBOARD, Nav, Play, Source
from game.table.table import PILE_FOR
from game.text.messages import Message, msg
from game.ui.button_prompt import draw_prompt
from game.ui.items import Item, draw_item
from game.ui.layout import BODY, FILL, columns, grid, inset, rows
from game.ui.menu import Menu
from game.ui.pictured import Look, badge, pictured
from game.ui.routes import Remap
from game.ui.seats import ICONS

_MOST_DEVICES = 15
#: With more devices than these, each has a small tile.
_CARDS = columns(inset(BODY, bottom=10), 3, gap=36)


class ControlsScene(Menu):
    name = "controls"
    heading = msg("Controls")

    def items(self) -> list[Item]:
        pads = self.stack.controls.one_of_each_model
        devices: list[tuple[Source, Message | str, str, Remap]] = [
            (KEYBOARD, msg("Keyboard"), "keyboard", Remap(None)),
            *((pad.source, pad.label, ICONS[pad.kind], Remap(pad)) for pad in pads[: _MOST_DEVICES - 1]),
        ]
        is_crowded = len(devices) > len(_CARDS)
        tile = grid(BODY, 3, 318, gap=44) if len(devices) <= 6 else grid(BODY, 5, 200, gap=40)
        hint = msg("Changes apply to every device of the same model.")
        items = [
            Item(
                source.id,
                label,
                tile(index) if is_crowded else _CARDS[index],
                self.link(remap),
                hint=hint,
                colour=None if is_crowded else theme.PURPLE,
                face=partial(self._draw_device, source, label, icon),
            )
            for index, (source, label, icon, remap) in enumerate(devices)
        ]
        tiles: dict[Hashable, Look] = {
            source.id: Look(badge(icon, theme.LILAC)) for source, _, icon, _ in devices if is_crowded
        }
        return pictured(self, [*items, self.back_item()], tiles)

    def _draw_device(
        self, source: Source, label: Message | str, icon: str, canvas: Canvas, card: Rect
    ) -> None:
        picture, name, keys, button = rows(inset(card, 30, 24, 30, 32), (200, 84, FILL, 84), gap=10)
        canvas.badge(icon, picture.height, theme.YELLOW, center=picture.center)
        canvas.text(label, theme.label(52, theme.CREAM), name)
        for play, row in zip(
            (Play.FOUND, Play.PASS, Play.BUZZ), rows(inset(keys, bottom=14), 3), strict=True
        ):
            canvas.icon(PILE_FOR[play], 44, theme.CREAM, midleft=row.midleft)
            key = draw_prompt(canvas, self.stack.controls.prompt(play, source), row.right, row.centery, RIGHT)
            canvas.text(meaning_name(play), theme.prose(36), inset(row, left=60, right=key.width + 8), LEFT)
        is_focused = self.focused(self.items()).key == source.id
        confirm = self.stack.prompt(Nav.CONFIRM) if is_focused else None
        colour = theme.GREEN if is_focused else theme.NIGHT
        draw_item(canvas, Item("change", msg("Change"), button, prompt=confirm, colour=colour), focused=False)

    def draw_foreground(self, canvas: Canvas) -> None:
        offers = (
            ("pad", msg("Plug in a gamepad to see it here.")),
            ("handset", msg("Buzz! handsets and arcade buttons work too.")),
        )
        known = len(self.stack.controls.one_of_each_model)
        for card, (icon, words) in list(zip(_CARDS[1:], offers, strict=True))[known:]:
            canvas.slab(card, theme.NIGHT, radius=24, depth=0, edge=theme.PURPLE)
            picture, caption = rows(inset(card, 50, 110, 50, 130), (240, FILL))
            canvas.icon(icon, 220, theme.PURPLE, center=picture.center)
            canvas.text(words, theme.prose(38, theme.LILAC), caption)
