"""Where each team stands on the people screen. Its pawn is large until the names need the room."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from game.ui.layout import BODY, FILL, band, columns, inset, rows

AREA = band(172, 716, BODY)
_NARROWEST_NAME, _WIDEST_COLUMN = 240, 1100
_GAP = 14
#: From the roomiest: the height of the pawn above its plate, and of a name.
_SIZES = ((290, 72), (220, 60), (0, 72), (0, 56), (0, 44))


@dataclass(frozen=True, slots=True)
class Column:
    #: With no height, the pawn stands on the plate instead.
    pawn: Rect
    plate: Rect
    add: Rect
    panel: Rect
    #: A team with more names than this shows them a page at a time.
    names: list[Rect]


def team_columns(sizes: Sequence[int]) -> list[Column]:
    """For teams of these sizes."""
    area = AREA if len(sizes) > 1 or sizes[0] > 12 else AREA.inflate(_WIDEST_COLUMN - AREA.width, 0)
    places, most = columns(area, len(sizes), gap=24), max(sizes)
    widest = max((places[0].width - _GAP) // (_NARROWEST_NAME + _GAP), 1)
    comfortable = max(places[0].width // 400, 1)
    tries = [(size, comfortable) for size in _SIZES] + [(size, widest) for size in _SIZES[3:]]
    (pawn, name), across = next(
        (each for each in tries if len(_column(places[0], *each[0], each[1]).names) >= most), tries[-1]
    )
    return [_column(place, pawn, name, across) for place in places]


def _column(place: Rect, pawn_height: int, name_height: int, across: int) -> Column:
    head, panel = rows(inset(place, top=pawn_height), (96, FILL), gap=18)
    inside = inset(panel, _GAP, _GAP, _GAP, _GAP - 4)
    down = (inside.height + _GAP) // (name_height + _GAP)
    lines = rows(inside, [name_height] * down, _GAP)
    names = [cell for line in lines for cell in columns(line, across, _GAP)]
    if pawn_height:
        return Column(place.move_to(height=pawn_height), head, names.pop(), panel, names)
    plate, add = columns(head, (FILL, 76), gap=12)
    return Column(place.move_to(height=0), plate, add, panel, names)
