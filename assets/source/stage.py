"""Paints assets/art/stage.png, which loads far quicker than its SVG would render."""

import io
import math
from pathlib import Path
from random import Random

import pygame

TARGET = Path(__file__).parents[1] / "art" / "stage.png"
CENTRE = (960, 470)
RAYS = 18

GRADIENTS = """
<radialGradient id="sky" gradientUnits="userSpaceOnUse" cx="960" cy="470" r="1200">
  <stop offset="0" stop-color="#5c36c8"/><stop offset=".55" stop-color="#34208a"/>
  <stop offset="1" stop-color="#150d38"/></radialGradient>
<radialGradient id="floor" gradientUnits="userSpaceOnUse" cx="960" cy="930" r="1100">
  <stop offset="0" stop-color="#3d2899"/><stop offset="1" stop-color="#170e42"/></radialGradient>
<linearGradient id="beam" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="950">
  <stop offset="0" stop-color="#ffd9f4" stop-opacity=".2"/>
  <stop offset="1" stop-color="#ffd9f4" stop-opacity="0"/></linearGradient>"""


def rays() -> str:
    def far(turn: float) -> str:
        angle = math.tau * turn / RAYS
        return f"{CENTRE[0] + 1400 * math.cos(angle):.0f},{CENTRE[1] + 1400 * math.sin(angle):.0f}"

    return "".join(
        f'<polygon points="{CENTRE[0]},{CENTRE[1]} {far(ray - 0.25)} {far(ray + 0.25)}"'
        ' fill="#fff" opacity=".04"/>'
        for ray in range(RAYS)
    )


def beams() -> str:
    left = '<polygon points="60,-20 130,-20 820,950 240,950" fill="url(#beam)"/>'
    return left + '<polygon points="1860,-20 1790,-20 1100,950 1680,950" fill="url(#beam)"/>'


def dust() -> str:
    dice = Random(7)
    return "".join(
        f'<circle cx="{dice.uniform(0, 1920):.0f}" cy="{dice.uniform(0, 860):.0f}"'
        f' r="{dice.uniform(1.5, 4):.1f}"'
        f' fill="#e6dcff" opacity="{dice.uniform(0.08, 0.25):.2f}"/>'
        for _ in range(70)
    )


def floor() -> str:
    boards = "".join(
        f'<path d="M{960 + step * 120} {872 + step * step * 0.95}L{960 + step * 190} 1080"'
        ' stroke="#150d38" stroke-width="3" opacity=".3"/>'
        for step in range(-8, 9)
    )
    edge = (
        '<path d="M-20 936Q960 804 1940 936V1100H-20Z" fill="url(#floor)" stroke="#1a1140" stroke-width="6"/>'
    )
    return (
        edge + boards + '<path d="M-20 943Q960 811 1940 943" fill="none" stroke="#6a57cf" stroke-width="4"/>'
    )


def main() -> None:
    sky = '<rect width="1920" height="1080" fill="url(#sky)"/>'
    layers = sky + rays() + beams() + dust() + floor()
    svg = f'<svg width="1920" height="1080"><defs>{GRADIENTS}</defs>{layers}</svg>'
    pygame.image.save(pygame.image.load(io.BytesIO(svg.encode()), "stage.svg"), TARGET)


if __name__ == "__main__":
    main()
