"""The sand-glass. The sand keeps its area: what leaves the top bulb heaps up in the bottom one."""

from __future__ import annotations

import bisect
import functools
import math
from collections.abc import Callable

import pygame
from pygame import Surface

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas, Point
from game.drawing.shapes import STROKE

WIDTH, HEIGHT = 300, 500
_MIDDLE, _NECK = WIDTH // 2, HEIGHT // 2
#: From the neck to either cap.
_BULB = 204
_CEILING = _NECK - _BULB
_FULL_DEPTH = 168
_HEAP_SLOPE = 0.5
_LEVELS = 300
_SAMPLING = 12
_RADIUS = 100
_COLUMNS = range(-_RADIUS, _RADIUS + 1, 4)
_WOOD = "#e0954a"

#: Columns of sand, as x, top and bottom.
Columns = list[tuple[float, float, float]]


def _half_width(from_neck: float) -> float:
    return 8 + 92 * math.pow(math.sin(min(from_neck / 165, 1) * math.pi / 2), 1.5)


@functools.cache
def _wall(x: float) -> float:
    """How far from the neck the glass is `x` wide on each side."""
    return 165 * math.asin(max((abs(x) - 8) / 92, 0) ** (1 / 1.5)) / (math.pi / 2)


def _top_sand(depth: float) -> Columns:
    """The surface dips where it drains."""
    dip = min(_FULL_DEPTH - depth, 14)
    return [(x, _NECK - depth + dip * (1 - abs(x) / 100), _NECK - _wall(x)) for x in _COLUMNS]


def _heap(peak: float) -> Columns:
    floor = _NECK + _BULB
    return [
        (x, max(floor - peak + _HEAP_SLOPE * math.hypot(x, 8), _NECK + _wall(x)), floor) for x in _COLUMNS
    ]


def _area(columns: Columns) -> float:
    return sum(bottom - top for _, top, bottom in columns if bottom > top)


@functools.cache
def _areas(shape: Callable[[float], Columns]) -> list[float]:
    """The area of `shape` at every few pixels of height."""
    return [_area(shape(height)) for height in range(0, _BULB + 1, _SAMPLING)]


def _height_for(share: float, shape: Callable[[float], Columns]) -> float:
    """The height at which `shape` holds this share of the sand."""
    wanted, areas = share * _areas(_top_sand)[_FULL_DEPTH // _SAMPLING], _areas(shape)
    above = bisect.bisect_right(areas, wanted, hi=len(areas) - 1)
    low, high = areas[above - 1], areas[above]
    return _SAMPLING * (above - 1 + (wanted - low) / (high - low))


@functools.cache
def _heights(level: int) -> tuple[float, float]:
    share = level / _LEVELS
    return _height_for(share, _top_sand), _height_for(1 - share, _heap)


def _sand(level: int, colour: str, scale: float) -> Surface:
    """It is made anew several times a second, so it is only as large as the bulbs, and skips SVG."""
    depth, peak = _heights(level)
    sand = Surface((round(2 * _RADIUS * scale), round(2 * _BULB * scale)), pygame.SRCALPHA)
    for columns in (_top_sand(depth), _heap(peak)):
        tops, bottoms = [], []
        for x, top, bottom in columns:
            if bottom > top:
                tops.append((across := (x + _RADIUS) * scale, (top - _CEILING) * scale))
                bottoms.append((across, (bottom - _CEILING) * scale))
        if len(tops) > 1:
            pygame.draw.aalines(sand, colour, False, tops)  # The glass hides the other edges.
            pygame.draw.polygon(sand, colour, tops + bottoms[::-1])
    return sand


def _bulbs(attributes: str) -> str:
    right = [(_MIDDLE + _half_width(abs(y)) + 2, _NECK + y * 1.0) for y in range(-_BULB, _BULB + 1, 4)]
    return shapes.polygon(right + [(WIDTH - x, y) for x, y in reversed(right)], attributes)


def _back(scale: float) -> Surface:
    post = f'y="30" width="16" height="440" fill="{theme.mix(_WOOD, theme.INK, 0.2)}" {STROKE}'
    body = f'<rect x="18" {post}/><rect x="266" {post}/>' + _bulbs('fill="#8f7df0" fill-opacity=".45"')
    return shapes.drawing((WIDTH, HEIGHT), body, scale)


def _front(scale: float) -> Surface:
    shine = 'fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round" opacity=".5"'
    body = _bulbs(f'fill="none" stroke="{theme.INK}" stroke-width="13"')
    body += _bulbs('fill="none" stroke="#e4f7ff" stroke-width="6"')
    body += f'<path d="M70 68Q68 128 96 166" {shine}/><path d="M230 432Q232 392 220 364" {shine}/>'
    for y in (3, 451):
        body += f'<rect x="3" y="{y}" width="294" height="46" rx="20" fill="{_WOOD}" {STROKE}/>'
        body += f'<rect x="24" y="{y + 10}" width="252" height="7" rx="3.5" fill="#fff" opacity=".4"/>'
    return shapes.drawing((WIDTH, HEIGHT), body, scale)


def _stream(phase: int, colour: str, scale: float) -> Surface:
    """From the neck to the floor. The heap hides its foot."""
    grains = "".join(
        f'<circle cx="{10 + 3 * math.sin(row * 2.4)}" cy="{row * 12 + phase * 3}" r="3.4" fill="{colour}"/>'
        for row in range(_BULB // 12 + 1)
    )
    thread = f'<rect x="8" width="4" height="{_BULB}" fill="{colour}"/>'
    return shapes.drawing((20, _BULB), thread + grains, scale)


def draw_glass(
    canvas: Canvas,
    centre: Point,
    scale: float,
    left: float,
    *,
    flow: float | None = None,
    colour: str = theme.YELLOW,
) -> None:
    """`left` is the share still on top. While the sand falls, `flow` is for how long it has."""
    level = min(max(math.ceil(left * _LEVELS), 0), _LEVELS)
    frame = canvas.put(canvas.shape(_back, scale), center=centre)
    if flow is not None and level:
        phase = 0 if canvas.reduced_motion else int(flow * 30) % 4
        canvas.put(canvas.shape(_stream, phase, colour, scale), midtop=frame.center)
    canvas.put(canvas.short_lived(_sand, level, colour, scale), center=centre)
    canvas.put(canvas.shape(_front, scale), center=centre)


def draw_tilted_glass(canvas: Canvas, centre: Point, scale: float, left: float, angle: float) -> None:
    size = round(WIDTH * scale), round(HEIGHT * scale)
    upright = canvas.sprite(
        ("glass", scale, left),
        lambda: canvas.compose(
            size, lambda layer: draw_glass(layer, (size[0] / 2, size[1] / 2), scale, left)
        ),
    )
    canvas.put(motion.zoomed(upright, 1.0, angle), center=centre)
