"""The strip that shows each device's team, and the QR code that phones scan to join."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import pygame
from pygame import Rect, Surface

from game.controls.prompts import Prompt
from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.table.intents import Kind, Press, Source
from game.text.messages import Message, msg
from game.ui.button_prompt import draw_prompt
from game.ui.layout import either_side, inset

ICONS = {Kind.PAD: "pad", Kind.HANDSET: "handset", Kind.JOYSTICK: "joystick", Kind.PHONE: "phone"}


@dataclass(frozen=True, slots=True)
class Holder:
    """A pad, a handset or a phone."""

    source: Source
    label: Message | str
    #: One of its buttons has just been pressed.
    lit: bool
    connected: bool = True


@dataclass(frozen=True, slots=True)
class Invitation:
    url: str
    qr: Callable[[], list[list[bool]]]


class Seating(Protocol):
    """What scenes know of the devices in the room."""

    def holders(self) -> Sequence[Holder]: ...
    def seat(self, source: Source, side: int | None) -> None: ...
    def side_prompt(self, side: int) -> Prompt | None: ...
    def invitation(self) -> Invitation | None: ...
    def describer_is_blind(self) -> bool: ...


class Nobody:
    """A seating with no devices, for the attract mode."""

    def holders(self) -> Sequence[Holder]:
        return ()

    def seat(self, source: Source, side: int | None) -> None:
        pass

    def side_prompt(self, side: int) -> None:
        return None

    def invitation(self) -> None:
        return None

    def describer_is_blind(self) -> bool:
        return False


def holder_of(seating: Seating, source: Source | None) -> Holder | None:
    return next((holder for holder in seating.holders() if holder.source == source), None)


def take_side(seating: Seating, press: Press) -> bool:
    """Act on a shoulder button, and say whether `press` was one."""
    if press.side is not None:
        seating.seat(press.source, press.side)
    return press.side is not None


def draw_seats(canvas: Canvas, seating: Seating, strip: Rect, teams: int = 2) -> None:
    """One chip a device: under its team, or in the middle while it has no side."""
    holders = seating.holders()
    undecided = [holder for holder in holders if holder.source.side is None]
    middle = strip.inflate(-strip.width * (0.62 if undecided else 0.9), 0)
    if any(holder.source.kind is Kind.PAD for holder in undecided):
        draw_prompt(canvas, seating.side_prompt(0), middle.left - 8, strip.centery, RIGHT)
        draw_prompt(canvas, seating.side_prompt(1), middle.right + 8, strip.centery, LEFT)
    for side, zone in ((None, middle), *enumerate(either_side(strip, teams, middle.width + 200))):
        here = [holder for holder in holders if holder.source.side == side]
        width = min(zone.width // max(len(here), 1), 360)
        left = zone.left + (zone.width - width * len(here)) * (
            0.5 if side is None else zone.left > middle.left
        )
        for index, holder in enumerate(here):
            _draw_chip(canvas, holder, Rect(left + index * width + 3, zone.y, width - 6, zone.height))


def _draw_chip(canvas: Canvas, holder: Holder, rect: Rect) -> None:
    side = holder.source.side
    colour = theme.LILAC if side is None else theme.TEAM_COLOURS[side]
    rect = rect.move(0, -10 * holder.lit)
    canvas.slab(rect, theme.WHITE if holder.lit else colour, radius=18, depth=0)
    icon = ICONS[holder.source.kind] if holder.connected else "warning"
    name, room = canvas.tr(holder.label), inset(rect, 58, 6, 10, 6)
    style = theme.prose(30, theme.INK)
    # Short of room, a chip keeps its number, or its initial.
    for words in (name, name.split()[-1] if name[-1].isdigit() else name[0]):
        if canvas.text_sprite(words, style).width * 1.03 <= room.width:
            canvas.icon(icon, 40, midleft=(rect.x + 12, rect.centery))
            canvas.text(words, style, room)
            return
    canvas.icon(icon, max(min(40, rect.width - 12), 8), center=rect.center)


def draw_qr(canvas: Canvas, invitation: Invitation, plate: Rect) -> None:
    canvas.slab(plate, theme.WHITE, radius=14, depth=0)
    code = canvas.sprite((invitation.url, plate.width), lambda: _qr(invitation.qr(), plate.width - 10))
    canvas.put(code, center=plate.center)


def _qr(modules: list[list[bool]], room: int) -> Surface:
    code = Surface((len(modules), len(modules)))
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            code.set_at((x, y), theme.INK if dark else theme.WHITE)
    # Whole pixels for each module, and room for a quiet margin of two or more.
    return pygame.transform.scale_by(code, room // (len(modules) + 4))


def short_address(invitation: Invitation) -> str:
    return invitation.url.removeprefix("http://").rstrip("/")


def join_line(invitation: Invitation) -> Message:
    return msg("Phones: scan the code, or open {address}", address=short_address(invitation))
