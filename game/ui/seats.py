"""The strip that shows each device's team."""

from __future__ import annotations

from pygame import Rect

from game.controls.controls import Controls
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.plate import draw_plate
from game.table.intents import Kind, Press
from game.table.seating import Seat, Seating
from game.ui.button_prompt import draw_prompt
from game.ui.layout import columns, either_side, inset

ICONS = {Kind.PAD: "pad", Kind.HANDSET: "handset", Kind.JOYSTICK: "joystick", Kind.PHONE: "phone"}
_STYLE = theme.prose(30, theme.INK)
_BESIDE_WORDS = 70


def take_side(seating: Seating, press: Press) -> bool:
    """Act on a shoulder button, and say whether `press` was one."""
    if press.shoulder is not None:
        seating.press_shoulder(press.source.id, press.shoulder)
    return press.shoulder is not None


def draw_seats(canvas: Canvas, seating: Seating, controls: Controls, strip: Rect, teams: int) -> None:
    """One chip a device: under its team, or in the middle while it has no side."""
    seats = seating.seats
    undecided = [seat for seat in seats if seat.side is None]
    middle = strip.inflate(-strip.width * (0.62 if teams <= 2 else 0.82), 0)
    gap = 200 if any(seat.kind is Kind.PAD for seat in undecided) else 32
    if pad := next((seat.source for seat in undecided if seat.kind is Kind.PAD), None):
        draw_prompt(canvas, controls.side_prompt(0, pad), middle.left - 8, strip.centery, RIGHT)
        draw_prompt(canvas, controls.side_prompt(1, pad), middle.right + 8, strip.centery, LEFT)
    sides = columns(strip, teams, gap=16) if not undecided else either_side(strip, teams, middle.width + gap)
    for side, zone in ((None, middle), *enumerate(sides)):
        chips = _chips(canvas, [seat for seat in seats if seat.side == side], zone.width)
        spare = zone.width - sum(width for _, _, width in chips)
        left = zone.left + spare * (0.5 if side is None or teams != 2 else side)
        for group, words, width in chips:
            is_lit = any(map(seating.is_lit, group))
            _draw_chip(canvas, group, words, is_lit, Rect(left + 3, zone.y, width - 6, zone.height))
            left += width


def _chips(canvas: Canvas, seats: list[Seat], room: int) -> list[tuple[list[Seat], str, int]]:
    """Each chip's seats, words and width. Short of room, the last chip counts those that do not fit."""

    def chip(group: list[Seat], words: str) -> tuple[list[Seat], str, int]:
        return group, words, round(canvas.text_sprite(words, _STYLE).width * 1.04) + _BESIDE_WORDS

    # A pad is known by its number, so that can stand for it. A person's name is never cut.
    for is_brief in (False, True):
        named = []
        for seat in seats:
            is_numbered = (
                is_brief and not seat.player and (seat.kind is not Kind.PHONE or seat.side is not None)
            )
            named.append(chip([seat], str(seat.number) if is_numbered else canvas.tr(seat.label)))
            if sum(width for _, _, width in named) > room:
                break
        else:
            return named
    for shown in reversed(range(len(named))):
        rest = seats[shown:]
        chips = [*named[:shown], chip(rest, f"+{len(rest)}" if shown else f"×{len(rest)}")]
        if sum(width for _, _, width in chips) <= room:
            break
    return chips


def _draw_chip(canvas: Canvas, seats: list[Seat], words: str, is_lit: bool, rect: Rect) -> None:
    side = seats[0].side
    rect = rect.move(0, -10 * is_lit)
    if is_lit or side is None:
        canvas.slab(rect, theme.WHITE if is_lit else theme.LILAC, radius=18, depth=0)
    else:
        draw_plate(canvas, rect, side, radius=18, depth=0)
    icon = ICONS[seats[0].kind] if any(seat.connected for seat in seats) else "warning"
    canvas.icon(icon, 36, midleft=(rect.x + 10, rect.centery))
    canvas.text(words, _STYLE, inset(rect, 50, 6, 10, 6))
