"""The strip that shows each device's team."""

from __future__ import annotations

from pygame import Rect

from game.controls.controls import Controls
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.table.intents import Kind, Press
from game.table.seating import Seat, Seating
from game.ui.button_prompt import draw_prompt
from game.ui.layout import either_side, inset

ICONS = {Kind.PAD: "pad", Kind.HANDSET: "handset", Kind.JOYSTICK: "joystick", Kind.PHONE: "phone"}


def take_side(seating: Seating, press: Press) -> bool:
    """Act on a shoulder button, and say whether `press` was one."""
    if press.shoulder is not None:
        seating.press_shoulder(press.source.id, press.shoulder)
    return press.shoulder is not None


def draw_seats(canvas: Canvas, seating: Seating, controls: Controls, strip: Rect, teams: int) -> None:
    """One chip a device: under its team, or in the middle while it has no side."""
    seats = seating.seats
    undecided = [seat for seat in seats if seat.side is None]
    middle = strip.inflate(-strip.width * (0.62 if undecided else 0.9), 0)
    if pad := next((seat.source for seat in undecided if seat.kind is Kind.PAD), None):
        draw_prompt(canvas, controls.side_prompt(0, pad), middle.left - 8, strip.centery, RIGHT)
        draw_prompt(canvas, controls.side_prompt(1, pad), middle.right + 8, strip.centery, LEFT)
    for side, zone in ((None, middle), *enumerate(either_side(strip, teams, middle.width + 200))):
        here = [seat for seat in seats if seat.side == side]
        width = min(zone.width // max(len(here), 1), 360)
        left = zone.left + (zone.width - width * len(here)) * (
            0.5 if side is None else zone.left > middle.left
        )
        for index, seat in enumerate(here):
            _draw_chip(
                canvas,
                seat,
                seating.is_lit(seat),
                Rect(left + index * width + 3, zone.y, width - 6, zone.height),
            )


def _draw_chip(canvas: Canvas, seat: Seat, lit: bool, rect: Rect) -> None:
    side = seat.side
    colour = theme.LILAC if side is None else theme.TEAM_COLOURS[side]
    rect = rect.move(0, -10 * lit)
    canvas.slab(rect, theme.WHITE if lit else colour, radius=18, depth=0)
    icon = ICONS[seat.kind] if seat.connected else "warning"
    name, room = canvas.tr(seat.label), inset(rect, 58, 6, 10, 6)
    style = theme.prose(30, theme.INK)
    # Short of room, a chip keeps its number, or its initial.
    for words in (name, name.split()[-1] if name[-1].isdigit() else name[0]):
        if canvas.text_sprite(words, style).width * 1.03 <= room.width:
            canvas.icon(icon, 40, midleft=(rect.x + 12, rect.centery))
            canvas.text(words, style, room)
            return
    canvas.icon(icon, max(min(40, rect.width - 12), 8), center=rect.center)
