"""Colours, type and margins: a TV game show on a toy table."""

from __future__ import annotations

import functools
from pathlib import Path

from msgspec import Struct
from pygame import Color, Rect

from game.resources import fonts
from game.resources.pawn_art import PHANTOM, TEAM_TONES
from game.rules.track import Cell
from game.rules.turn import Pile

SIZE = (1920, 1080)
SCREEN = Rect((0, 0), SIZE)
#: Five per cent stays clear at each edge, for televisions that crop.
SAFE = SCREEN.inflate(-192, -108)
SMALLEST_TEXT = 30

INK = "#1a1140"
CREAM = "#fff6e3"
WHITE = "#ffffff"
PURPLE = "#4c39ab"
NIGHT = "#271a63"
LILAC = "#cfc3ff"
GREEN = "#3ddc84"
RED = "#ff3d5e"
YELLOW = "#ffc93c"
BLUE = "#3f7bff"
PINK = "#ff8fd0"
LIME = "#a6e85c"
STONE = "#d9cfc0"

TEAM_COLOURS = tuple(colour for colour, _, _ in TEAM_TONES)
PHANTOM_COLOUR = "#bfd0e6"
PILE_COLOURS = {Pile.FOUND: GREEN, Pile.BUZZED: RED, Pile.PASSED: YELLOW, Pile.TIMEOUT: LILAC}
CELL_COLOURS = {Cell.DOUBLE: YELLOW, Cell.SOLO: PINK, Cell.DOUBLE_SOLO: LIME, Cell.FINAL: BLUE}
CARD_COLOURS = {"blue": BLUE, "green": "#1fae68", "yellow": "#f5a91c", "red": "#f0476b"}


class Style(Struct, frozen=True, cache_hash=True):
    """Text starts at `size`, and wraps or shrinks, down to `smallest`, until it fits its box."""

    font: Path
    size: int
    colour: str
    outlined: bool = False
    smallest: int = SMALLEST_TEXT


@functools.cache
def shout(size: int, colour: str = CREAM) -> Style:
    """Outlined display type, for what stands straight on the stage."""
    return Style(fonts.DISPLAY, size, colour, outlined=True)


@functools.cache
def label(size: int, colour: str = INK) -> Style:
    """Display type, for plates and buttons."""
    return Style(fonts.DISPLAY, size, colour)


@functools.cache
def prose(size: int = 34, colour: str = CREAM) -> Style:
    return Style(fonts.TEXT, size, colour)


@functools.cache
def mix(colour: str, other: str, amount: float) -> str:
    return Color(colour).lerp(other, amount).hex[:7]


@functools.cache
def readable_on(colour: str) -> str:
    return INK if Color(colour).grayscale().r > 105 else CREAM


def team_colour(team: int, pawn: str = "") -> str:
    """The racing ghost has a colour of its own, whatever its number."""
    return PHANTOM_COLOUR if pawn == PHANTOM else TEAM_COLOURS[team]


def card_colour(name: str | None) -> str:
    """People's decks name their colours as they like; each name keeps one of ours."""
    if name is None:
        return BLUE
    ours = list(CARD_COLOURS.values())
    french = dict(zip(("bleu", "vert", "jaune", "rouge"), ours, strict=True))
    return (CARD_COLOURS | french).get(name.casefold(), ours[sum(map(ord, name)) % len(ours)])
