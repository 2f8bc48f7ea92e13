"""The QR code that phones scan to join."""

from __future__ import annotations

import sys

import pygame
from pygame import Rect, Surface

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.text.messages import Message, msg
from game.ui.layout import FILL, inset, rows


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


def likely_causes(port: int) -> Message:
    """Why no phone has come, on this system."""
    firewalls = {
        "win32": msg("allow the game in Windows Firewall, and make the Wi-Fi a private network"),
        "darwin": msg("allow the game under Firewall and Local Network, in System Settings"),
    }
    firewall = firewalls.get(sys.platform, msg("open port {port} in the firewall", port=port))
    return msg(
        "No phone yet? Avoid guest Wi-Fi, {firewall}, or try another address in “Who sees the card”.",
        firewall=firewall,
    )


def draw_invitation(canvas: Canvas, url: str | None, panel: Rect, trouble: Message | None) -> None:
    """A large code above its address. It shrinks to make room for `trouble`."""
    canvas.slab(panel, theme.NIGHT, radius=40, depth=10)
    if url is None:
        canvas.badge("warning", 200, theme.YELLOW, center=(panel.centerx, panel.y + 170))
        why = msg("Phones cannot join: this computer has no network, or its port is busy.")
        canvas.text(why, theme.prose(36), inset(panel, 30, 290, 30, 30))
        return
    inside = inset(panel, 22, 24, 22, 16)
    side = min(inside.width, inside.height - (380 if trouble else 140))
    code, words, advice = rows(inside, (side, 84 if trouble else FILL, FILL if trouble else 1), gap=8)
    draw_qr(canvas, url, code.inflate(side - code.width, 0))
    host, _, secret = short_address(url).partition("/")
    address = (
        f"{host}/\n{secret}" if trouble else msg("Scan, or open\n{host}/\n{code}", host=host, code=secret)
    )
    canvas.text(address, theme.prose(32), words)
    if trouble:
        canvas.slab(advice, theme.PINK, depth=0)
        canvas.text(trouble, theme.prose(32, theme.INK), advice.inflate(-28, -12))
