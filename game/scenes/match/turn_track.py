"""For the guessers’ TV: some cells of the track, and the pawns creeping to where the turn takes them."""

from __future__ import annotations

import math

from pygame import Rect

from game.drawing import motion, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.match import Match
from game.rules.scoring import positions_after
from game.rules.track import Cell
from game.scenes.match.turn_layout import TRACK
from game.ui.layout import columns

_CELLS = columns(TRACK, 10, gap=12)
#: Cells kept in sight ahead of the guessers' pawn.
_AHEAD = 2
_CELLS_A_SECOND = 2.0
PAWN_HEIGHT, _OTHERS_HEIGHT = 170, 96
_ICONS = {Cell.START: "arrow", Cell.FINISH: "flag"}


class TurnTrack:
    def __init__(self, match: Match) -> None:
        self._match, self._goals = match, _goals(match)
        #: Where each pawn is drawn, in cells. It follows its goal a little at a time.
        self.places: list[float] = list(self._goals)

    def update(self, match: Match, seconds: float, *, at_once: bool) -> None:
        if match is not self._match:
            self._match, self._goals = match, _goals(match)
        reach = math.inf if at_once else _CELLS_A_SECOND * seconds
        for pawn, goal in enumerate(self._goals):
            gap = goal - self.places[pawn]
            self.places[pawn] = goal if abs(gap) <= reach else self.places[pawn] + math.copysign(reach, gap)

    def reaches_finish(self, pawn: int) -> bool:
        """Whether the turn, as it stands, takes it there."""
        return self._goals[pawn] == self._match.finish

    def draw(self, canvas: Canvas, match: Match, mood: Mood) -> None:
        star, track = match.guessing_team, match.setup.track
        start = match.on_track[star]
        first = max(start - 1, math.ceil(self.places[star]) + _AHEAD + 1 - len(_CELLS))
        first = max(min(first, len(track) - len(_CELLS)), 0)
        for number, (cell, rect) in enumerate(zip(track[first:], _CELLS, strict=False), first):
            _draw_cell(canvas, cell, rect, gained=number - start if number <= self.places[star] else 0)
        for pawn in sorted(match.racing, key=lambda pawn: pawn == star):
            place = self.places[pawn] - first
            if 0 <= place <= len(_CELLS) - 1:
                x = _CELLS[0].centerx + place * (_CELLS[1].x - _CELLS[0].x)
                beside = 0 if pawn == star else (40, -40, 24, -24, 8)[pawn - (pawn > star)]
                draw_pawn(
                    canvas,
                    match.pawns[pawn].pawn,
                    pawn,
                    (x + beside, TRACK.y + 20),
                    PAWN_HEIGHT if pawn == star else _OTHERS_HEIGHT,
                    mood=mood if pawn == star else Mood.IDLE,
                    lift=30 * motion.arc(place % 1, 1),
                )


def _goals(match: Match) -> tuple[int, ...]:
    ends = positions_after(match, match.turn) if match.turn else match.positions
    return tuple(min(end, match.finish) for end in ends)


def _draw_cell(canvas: Canvas, cell: Cell, rect: Rect, gained: int) -> None:
    """A cell that the turn has won so far shows its count in place of its icon."""
    canvas.slab(rect, theme.GREEN if gained > 0 else theme.CELL_COLOURS.get(cell, theme.CREAM), 22, 10)
    face = rect.inflate(-16, -28).move(0, 10)
    if gained > 0:
        canvas.text(f"+{gained}", theme.label(48), face)
    elif cell is not Cell.PLAIN:
        canvas.icon(_ICONS.get(cell, cell), 50, center=face.center)
