"""Ink-outlined toy shapes as SVG text, within what SDL's loader draws: no text, clip, mask or filter."""

import io
import math
from collections.abc import Iterable

import pygame

Point = tuple[float, float]

INK = "#1a1140"
CREAM = "#fff6e3"
WHITE = "#ffffff"
RED = "#ff3d5e"
ORANGE = "#ff7a2f"
YELLOW = "#ffc93c"
LIME = "#a6e85c"
GREEN = "#3ddc84"
CYAN = "#21c7d9"
BLUE = "#3f7bff"
PURPLE = "#8a5cf0"
PINK = "#ff8fd0"
WOOD = "#b9733f"
OUTLINE = 4


def mix(colour: str, other: str, amount: float) -> str:
    red, green, blue, _ = pygame.Color(colour).lerp(other, amount)
    return f"#{red:02x}{green:02x}{blue:02x}"


def dark(colour: str, amount: float = 0.25) -> str:
    return mix(colour, INK, amount)


def light(colour: str, amount: float = 0.35) -> str:
    return mix(colour, WHITE, amount)


def swing(phase: float) -> float:
    """From 0 to 1, to -1 and back, once for each whole phase."""
    return math.sin(phase * math.tau)


def polar(radius: float, degrees: float) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees))


def _paint(fill: str, edge: float, alpha: float) -> str:
    stroke = f'stroke="{INK}" stroke-width="{edge}" stroke-linejoin="round"' if edge else ""
    return f'fill="{fill}" opacity="{alpha:.3f}" {stroke}'


def shape(path: str, fill: str, edge: float = OUTLINE, alpha: float = 1) -> str:
    return f'<path d="{path}" {_paint(fill, edge, alpha)}/>'


def oval(x: float, y: float, rx: float, ry: float, fill: str, edge: float = OUTLINE, alpha: float = 1) -> str:
    return f'<ellipse cx="{x:.2f}" cy="{y:.2f}" rx="{rx:.2f}" ry="{ry:.2f}" {_paint(fill, edge, alpha)}/>'


def disc(x: float, y: float, radius: float, fill: str, edge: float = OUTLINE, alpha: float = 1) -> str:
    return oval(x, y, radius, radius, fill, edge, alpha)


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    corner: float,
    fill: str,
    edge: float = OUTLINE,
    alpha: float = 1,
) -> str:
    size = f'x="{x:.2f}" y="{y:.2f}" width="{width}" height="{height}" rx="{corner}"'
    return f"<rect {size} {_paint(fill, edge, alpha)}/>"


def line(
    path: str, colour: str = INK, width: float = OUTLINE, alpha: float = 1, cap: str = "round", dash: str = ""
) -> str:
    dashes = f'stroke-dasharray="{dash}"' if dash else ""
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" opacity="{alpha:.3f}" '
        f'stroke-linecap="{cap}" stroke-linejoin="round" {dashes}/>'
    )


def tube(path: str, colour: str, width: float, edge: float = OUTLINE) -> str:
    """A thick line with an ink outline: a limb, a pole, a trunk."""
    return line(path, INK, width + 2 * edge) + line(path, colour, width)


def through(points: Iterable[Point]) -> str:
    return "M" + " L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def at(x: float, y: float, *parts: str, turn: float = 0, size: float = 1, flip: bool = False) -> str:
    scale = f"scale({-size if flip else size:.3f} {size:.3f})"
    return f'<g transform="translate({x:.2f} {y:.2f}) rotate({turn:.2f}) {scale}">{"".join(parts)}</g>'


def mirrored(*parts: str) -> str:
    return at(0, 0, *parts) + at(0, 0, *parts, flip=True)


def puffs(discs: Iterable[tuple[float, float, float]], fill: str, edge: float = OUTLINE) -> str:
    """Discs merged under one outline: a cloud, a bush, smoke."""
    discs = list(discs)
    outline = "".join(disc(x, y, radius + edge, INK, 0) for x, y, radius in discs) if edge else ""
    return outline + "".join(disc(x, y, radius, fill, 0) for x, y, radius in discs)


def shadow(width: float, y: float = 0) -> str:
    return oval(0, y, width, width * 0.2 + 2, INK, 0, 0.3)


def glow(x: float, y: float, radius: float, colour: str, alpha: float = 0.1) -> str:
    return "".join(disc(x, y, radius * part, colour, 0, alpha) for part in (1, 0.74, 0.5))


def star(x: float, y: float, radius: float, fill: str, edge: float = OUTLINE) -> str:
    tips = (polar(radius * (0.52 if tip % 2 else 1), tip * 36 - 90) for tip in range(10))
    return at(x, y, shape(through(tips) + "Z", fill, edge))


def sparkle(x: float, y: float, radius: float, fill: str = WHITE, alpha: float = 1) -> str:
    path = "M0 -10Q1.5 -1.5 10 0Q1.5 1.5 0 10Q-1.5 1.5 -10 0Q-1.5 -1.5 0 -10Z"
    return at(x, y, shape(path, fill, 0, alpha), size=radius / 10)


def eye(x: float, y: float, radius: float, look: float = 0) -> str:
    pupil = x + look * radius * 0.35
    return (
        oval(x, y, radius, radius * 1.15, WHITE, min(3, radius * 0.36))
        + disc(pupil, y + radius * 0.15, radius * 0.55, INK, 0)
        + disc(pupil - radius * 0.18, y - radius * 0.08, radius * 0.18, WHITE, 0)
    )


def face(x: float, y: float, size: float = 1, mood: str = "happy", look: float = 0) -> str:
    """A face about 50 wide, whose mood is happy, asleep or amazed."""
    cheeks = mirrored(oval(22, 10, 6, 4, RED, 0, 0.4))
    if mood == "asleep":
        features = mirrored(line("M6 -2Q13 6 20 -2", width=3.2)) + line("M-5 12Q0 17 5 12", width=3.2)
        return at(x, y, cheeks, features, size=size)
    mouth = shape("M-9 10Q0 12 9 10Q8 21 0 21Q-8 21 -9 10Z", INK, 2) + oval(0, 18.5, 4.5, 2.5, RED, 0)
    if mood == "amazed":
        mouth = oval(0, 16, 5, 6.5, INK, 0)
    return at(x, y, cheeks, eye(-11, -3, 8, look), eye(11, -3, 8, look), mouth, size=size)


def rasterise(drawing: str, width: int, height: int) -> pygame.Surface:
    document = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{drawing}</svg>'
    return pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
