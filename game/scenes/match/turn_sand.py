"""The turn's glasses and its seconds."""

from __future__ import annotations

import math

from pygame import Rect

from game.drawing import glass, motion, theme
from game.drawing.canvas import Canvas
from game.table.sand_timer import LAST_SECONDS
from game.table.table import Stage, Table
from game.ui.layout import columns

_FLIP_SECONDS = 0.5


def draw_glasses(canvas: Canvas, table: Table, area: Rect) -> None:
    count, running = table.match.cell.glasses, table.stage is Stage.SAND
    one_glass = table.match.seconds / count
    for index, place in enumerate(columns(area, count, gap=area.width // 30)):
        scale = round(min(place.width / glass.WIDTH, place.height / glass.HEIGHT), 2)
        spent = table.sand.spent - index * one_glass
        # A glass stands on its sand until its time comes, and is turned over just before.
        until_its_turn = table.sand.count_left if not running and spent == 0 else -spent
        if until_its_turn > _FLIP_SECONDS or (until_its_turn > 0 and canvas.reduced_motion):
            glass.draw_glass(canvas, place.center, scale, 0)
        elif until_its_turn > 0:
            angle = 180 * motion.ease_in_out(_FLIP_SECONDS - until_its_turn, _FLIP_SECONDS)
            glass.draw_tilted_glass(canvas, place.center, scale, 0, -angle)
        else:
            colour = theme.RED if table.sand_left <= LAST_SECONDS and index == count - 1 else theme.YELLOW
            flow = table.sand.spent if running else None
            glass.draw_glass(canvas, place.center, scale, 1 - spent / one_glass, flow=flow, colour=colour)


def draw_seconds(canvas: Canvas, table: Table, box: Rect) -> None:
    """Each of the last ten gives a little jump."""
    urgent = table.sand_left <= LAST_SECONDS
    jump = motion.arc(-table.sand_left % 1, 0.25) if urgent and not canvas.reduced_motion else 0
    style = theme.shout(
        box.height * 4 // 5, theme.mix(theme.RED, theme.WHITE, 0.25) if urgent else theme.CREAM
    )
    canvas.text(str(math.ceil(table.sand_left)), style, box.move(0, -box.height * jump / 12))
