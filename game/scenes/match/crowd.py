"""Where pawns stand when they share a cell, so that every face can be seen."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple


class Spot(NamedTuple):
    """From the middle of the cell, and how tall: all in heights of a pawn that stands alone."""

    x: float = 0.0
    y: float = 0.0
    size: float = 1.0

    def towards(self, other: Spot, done: float) -> Spot:
        return Spot(*(here + (there - here) * done for here, there in zip(self, other, strict=True)))


_SHOULDER = 0.58
_CROWDED_SIZE = 0.76
#: The back row stands this much of its height higher, which clears the heads of the front one.
_TIER = 0.62


def spots(cells: Mapping[int, int], star: int) -> dict[int, Spot]:
    """`cells` gives each pawn's cell. Where it shares one, `star` stands in front, on the right."""
    placed: dict[int, Spot] = {}
    for cell in set(cells.values()):
        crowd = sorted((pawn for pawn in cells if cells[pawn] == cell), key=lambda pawn: pawn == star)
        if len(crowd) <= 2:
            placed |= _row(crowd, 0.0, 1.0)
        else:
            back, front = crowd[: len(crowd) // 2], crowd[len(crowd) // 2 :]
            placed |= _row(back, -_TIER * _CROWDED_SIZE, _CROWDED_SIZE) | _row(front, 0.0, _CROWDED_SIZE)
    return placed


def _row(pawns: list[int], y: float, size: float) -> dict[int, Spot]:
    middle = (len(pawns) - 1) / 2
    return {pawn: Spot((place - middle) * _SHOULDER * size, y, size) for place, pawn in enumerate(pawns)}
