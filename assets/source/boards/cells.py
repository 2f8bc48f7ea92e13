"""The seven kinds of cell, and the arrows that lie on plain ones."""

import math

from .svg import (
    BLUE,
    CREAM,
    GREEN,
    INK,
    LIME,
    PINK,
    RED,
    WHITE,
    YELLOW,
    at,
    box,
    dark,
    disc,
    light,
    line,
    mirrored,
    shape,
    sparkle,
)
from .tilesets import Sheet

DIRECTIONS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
FACE_CENTRE = (48, 43)
GLINT_FRAMES = 6
# In milliseconds: the rest between two glints and the length of a frame, so that kinds glint in turn.
GLINTS = {"double": (2300, 110), "solo": (2900, 120), "double_solo": (3400, 105), "finish": (1700, 130)}


def _glass(x: float, size: float) -> str:
    return at(
        x,
        0,
        shape("M-11 -18H11Q11 -6 3 0Q11 6 11 18H-11Q-11 6 -3 0Q-11 -6 -11 -18Z", INK, 2),
        line("M-12 -20H12M-12 20H12", width=5),
        shape("M-6 -12H6Q4 -7 0 -4Q-4 -7 -6 -12ZM-7 16Q0 5 7 16Z", CREAM, 0),
        size=size,
    )


def _person(x: float, size: float) -> str:
    return at(x, 0, disc(0, -13, 11.5, INK, 0), shape("M-19 22Q-19 2 0 2Q19 2 19 22Z", INK, 3), size=size)


def _padlock() -> str:
    """No figure, since a house rule changes the number of words that open it."""
    shackle = "M-11 -3V-12A11 11 0 0 1 11 -12V-3"
    keyhole = disc(0, 6, 4.5, INK, 0) + line("M0 7V15", INK, 4.5)
    return line(shackle, INK, 12) + line(shackle, WHITE, 5) + box(-19, -6, 38, 30, 7, WHITE, 4) + keyhole


def _trophy() -> str:
    squares = [(-42 + 12 * i, -36 + 12 * j) for i in range(7) for j in range(6) if (i + j) % 2]
    inside = [(x, y) for x, y in squares if x not in (-42, 30) or y not in (-36, 24)]
    chequers = "".join(box(x, y, 12, 12, 0, INK, 0) for x, y in inside)
    cup = (
        mirrored(line("M13 -15H22Q23 -1 9 1", INK, 9), line("M13 -15H22Q23 -1 9 1", YELLOW, 3.5))
        + shape("M-15 -21H15Q16 3 4 7V14H11V22H-11V14H-4V7Q-16 3 -15 -21Z", YELLOW, 3.5)
        + line("M-8 -15Q-8 -5 -5 -2", WHITE, 3)
    )
    return chequers + disc(0, 0, 28, RED, 3) + at(0, 1, cup, size=0.9)


def _slab(colour: str, symbol: str) -> str:
    return (
        box(5, 18, 86, 77, 21, INK, 0, 0.35)
        + box(6, 14, 84, 75, 19, dark(colour, 0.36))
        + box(6, 6, 84, 73, 19, colour)
        + line("M21 13.5H75", light(colour, 0.6), 4)
        + at(*FACE_CENTRE, symbol)
    )


def _glint(phase: float) -> str:
    """A band of light that crosses the slab, and a sparkle on its corner."""
    strength = math.sin(phase * math.pi)
    x = 20 + 42 * phase
    band = shape(f"M{x + 6} 10h16l-14 65h-16Z", WHITE, 0, 0.5 * strength)
    return band + sparkle(80, 15, 15 * strength)


def cell_sheet() -> Sheet:
    slabs = {
        "start": _slab(GREEN, shape("M-14 -21L22 0L-14 21Z", CREAM, 5.5)),
        "plain": _slab(CREAM, ""),
        "double": _slab(YELLOW, _glass(-16, 1) + _glass(16, 1)),
        "solo": _slab(PINK, _person(0, 1.05)),
        "double_solo": _slab(LIME, _glass(-26, 0.68) + _glass(-6, 0.68) + _person(20, 0.76)),
        "final": _slab(BLUE, _padlock()),
        "finish": _slab(WHITE, _trophy()),
    }
    sheet = Sheet("cells.tsx", columns=8)
    for kind, slab in slabs.items():
        sheet.cells[sheet.draw(kind, slab)] = kind
    sheet.draw("nothing", "")
    arrow = line("M-13 0H12M2 -11L13 0L2 11", "#c2ae9f", 7)
    for dx, dy in DIRECTIONS:
        sheet.draw((dx, dy), at(*FACE_CENTRE, arrow, turn=math.degrees(math.atan2(dy, dx))))
    for kind, (rest, step) in GLINTS.items():
        frames = [(sheet.ids[kind], rest)]
        for frame in range(1, GLINT_FRAMES + 1):
            tile_id = sheet.draw((kind, frame), slabs[kind] + _glint(frame / (GLINT_FRAMES + 1)))
            # A frame looks like its cell, so it must play like it if someone paints with it.
            sheet.cells[tile_id] = kind
            frames.append((tile_id, step))
        sheet.animations[sheet.ids[kind]] = frames
    return sheet
