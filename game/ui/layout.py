"""Rows, columns and grids of rectangles, and the regions that most screens share."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from pygame import Rect

from game.drawing.theme import SAFE

#: As a size: an equal share of what the other sizes leave.
FILL = 0


def columns(area: Rect, widths: int | Sequence[int], gap: int = 0, at_most: int = SAFE.width) -> list[Rect]:
    """Cut `area` from left to right, into given widths or a number of equal ones."""
    sizes = [FILL] * widths if isinstance(widths, int) else list(widths)
    share = (area.width - sum(sizes) - gap * (len(sizes) - 1)) // max(sizes.count(FILL), 1)
    sizes = [size or min(share, at_most) for size in sizes]
    return [area.move_to(x=area.x + sum(sizes[:n]) + gap * n, width=size) for n, size in enumerate(sizes)]


def rows(area: Rect, heights: int | Sequence[int], gap: int = 0, at_most: int = SAFE.height) -> list[Rect]:
    """Like `columns`, from top to bottom."""
    cuts = columns(Rect(area.y, 0, area.height, 0), heights, gap, at_most)
    return [band(cut.x, cut.width, area) for cut in cuts]


def grid(area: Rect, across: int, height: int, gap: int = 24) -> Callable[[int], Rect]:
    """The place of each item, row by row from the top of `area`."""
    first_row = columns(area.move_to(height=height), across, gap)
    return lambda index: first_row[index % across].move(0, index // across * (height + gap))


def either_side(area: Rect, count: int, middle: int, gap: int = 16) -> list[Rect]:
    """`count` columns, half on each side of a clear space `middle` wide."""
    left, right = columns(area, 2, middle)
    return columns(left, count - count // 2, gap) + columns(right, count // 2, gap)


def inset(area: Rect, left: int = 0, top: int = 0, right: int = 0, bottom: int = 0) -> Rect:
    return Rect(area.x + left, area.y + top, area.width - left - right, area.height - top - bottom)


def band(top: float, height: int, across: Rect = SAFE) -> Rect:
    """A strip as wide as `across`, from the screen's line `top`."""
    return Rect(across.x, top, across.width, height)


HEADING, CAPTION = rows(inset(SAFE, top=6), (96, 76), gap=4)
#: Narrower than the safe area, to leave room for the focus ring.
BODY, FOOTER = rows(inset(SAFE, 10, 146, 10, 18), (FILL, 92), gap=26)
BACK_BUTTON, HINT, FORWARD_BUTTON = columns(FOOTER, (360, FILL, 470), gap=30)
