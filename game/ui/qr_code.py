"""The QR code that phones scan to join."""

from __future__ import annotations

import pygame
from pygame import Rect, Surface

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg


def draw_qr(canvas: Canvas, url: str, plate: Rect) -> None:
    canvas.slab(plate, theme.WHITE, radius=14, depth=0)
    canvas.put(canvas.shape(_qr, url, plate.width - 10), center=plate.center)


def qr_modules(url: str) -> list[list[int]]:
    """Rows of modules, 1 for a dark one, with no quiet zone."""
    import segno  # Late, for a quick launch.

    return [list(row) for row in segno.make_qr(url, error="m").matrix]


def _qr(url: str, room: int) -> Surface:
    modules = qr_modules(url)
    code = Surface((len(modules), len(modules)))
    for y, row in enumerate(modules):
        for x, dark in enumerate(row):
            code.set_at((x, y), theme.INK if dark else theme.WHITE)
    # Whole pixels for each module, and room for a quiet margin of two or more.
    return pygame.transform.scale_by(code, room // (len(modules) + 4))


def short_address(url: str) -> str:
    return url.removeprefix("http://").rstrip("/")


def join_line(url: str) -> Message:
    return msg("Phones: scan the code, or open {address}", address=short_address(url))
