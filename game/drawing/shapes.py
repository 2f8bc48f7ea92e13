"""Chunky outlined shapes. They go through SVG because pygame.draw has no smooth thick outlines."""

from __future__ import annotations

import functools
import io
import math

import pygame
from pygame import Surface

from game.drawing.theme import INK, mix
from game.resources.paths import ASSETS

OUTLINE = 5
STROKE = f'stroke="{INK}" stroke-width="{OUTLINE}" stroke-linejoin="round"'


def art(name: str) -> str:
    return (ASSETS / "art" / f"{name}.svg").read_text(encoding="utf-8")


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    return pygame.image.load_sized_svg(io.BytesIO(svg.encode()), size).convert_alpha()


def drawing(size: tuple[int, int], body: str, scale: float = 1.0) -> Surface:
    svg = f'<svg width="{size[0]}" height="{size[1]}">{body}</svg>'
    return rasterise(svg, (max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)))


def polygon(points: list[tuple[float, float]], attributes: str) -> str:
    return f'<polygon points="{" ".join(f"{x:.1f},{y:.1f}" for x, y in points)}" {attributes}/>'


def slab(size: tuple[int, int], colour: str, radius: int, depth: int, edge: str = INK) -> Surface:
    """A rounded block with a face of `size`, and a side of `depth` below it."""
    corner = radius + OUTLINE + 8
    width, height = min(size[0], 2 * corner + 2), min(size[1], 2 * corner + 2)
    small = _small_slab(width, height, colour, radius, depth, edge)
    return _stretched(small, (size[0], size[1] + depth), corner)


@functools.lru_cache(maxsize=16)
def _small_slab(width: int, height: int, colour: str, radius: int, depth: int, edge: str) -> Surface:
    box = f'x="2.5" width="{width - OUTLINE}" height="{height - OUTLINE}" rx="{radius}"'
    stroke = STROKE.replace(INK, edge)
    body = f'<rect y="2.5" {box} fill="{colour}" {stroke}/>'
    if depth:
        side = f'<rect y="{2.5 + depth}" {box} fill="{mix(colour, INK, 0.38)}" {stroke}/>'
        gloss = f'<rect x="{radius * 0.8}" y="8" width="{width - radius * 1.6}" height="4" rx="2"'
        body = f'{side}{body}{gloss} fill="#fff" opacity=".35"/>'
    return drawing((width, height + depth), body)


def _stretched(small: Surface, size: tuple[int, int], corner: int) -> Surface:
    """Repeat the column and the row just past `corner`: much quicker than rasterising a large shape."""
    sprite = Surface(size, pygame.SRCALPHA)

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        if have == want:
            return [(0, have, 0, have)]
        extra, rest = want - have, have - corner
        return [(0, corner, 0, corner), (corner, 1, corner, extra), (corner, rest, corner + extra, rest)]

    for x, width, to_x, to_width in spans(small.width, size[0]):
        for y, height, to_y, to_height in spans(small.height, size[1]):
            target = sprite.subsurface(to_x, to_y, to_width, to_height)
            pygame.transform.scale(small.subsurface(x, y, width, height), target.size, target)
    return sprite


def disc(diameter: int, colour: str) -> Surface:
    r = diameter / 2
    return drawing((diameter, diameter), f'<circle cx="{r}" cy="{r}" r="{r - 3}" fill="{colour}" {STROKE}/>')


def shadow(width: int) -> Surface:
    rx, ry = width / 2, width / 7
    oval = f'<ellipse cx="{rx}" cy="{ry}" rx="{rx}" ry="{ry}" fill="{INK}" opacity=".4"/>'
    return drawing((width, math.ceil(2 * ry)), oval)


def burst(size: tuple[int, int], colour: str, spikes: int = 14) -> Surface:
    """A comic-strip explosion."""
    rx, ry = size[0] / 2, size[1] / 2
    points = []
    for index in range(2 * spikes):
        reach, angle = (0.74, 0.97)[index % 2], math.pi * index / spikes
        points.append((rx + rx * reach * math.cos(angle), ry + ry * reach * math.sin(angle)))
    return drawing(size, polygon(points, f'fill="{colour}" {STROKE}'))


def sparkle(size: int, colour: str) -> Surface:
    path = f'<path d="M50 0Q56 44 100 50Q56 56 50 100Q44 56 0 50Q44 44 50 0Z" fill="{colour}"/>'
    return drawing((100, 100), path, size / 100)


def dome(width: int, colour: str, pressed: bool) -> Surface:
    """A big arcade button, seen from the sofa. Its top sinks by `dome_travel` when pressed."""
    top = 54 + (dome_travel(300) if pressed else 0)
    face = mix(colour, "#ffffff", 0.3 * pressed)
    body = f"""
        <ellipse cx="150" cy="90" rx="146" ry="54" fill="#241660" {STROKE}/>
        <ellipse cx="150" cy="84" rx="146" ry="54" fill="#6a57cf" {STROKE}/>
        <path d="M24 {top}V76A126 49 0 0 0 276 76V{top}Z" fill="{mix(colour, INK, 0.35)}" {STROKE}/>
        <ellipse cx="150" cy="{top}" rx="126" ry="50" fill="{face}" {STROKE}/>
        <path d="M58 {top - 20}Q84 {top - 38} 128 {top - 40}" fill="none" stroke="#fff" stroke-width="7"
              stroke-linecap="round" opacity=".55"/>"""
    return drawing((300, 148), body, width / 300)


def dome_travel(width: int) -> int:
    return round(width * 0.055)
