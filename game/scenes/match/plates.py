"""The plates along the top of the board: each pawn's name, and how far it has to go."""

from __future__ import annotations

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.rules.match import Match
from game.scenes.match import wording
from game.scenes.match.pawn_hops import Hops
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.layout import band, columns, inset, rows

PLATES = band(theme.SAFE.top, 92).inflate(16, 0)
_WIDEST = 600
#: Under this width a long name needs the whole plate, so the pawn goes below it.
_ROOMY = 400
#: How long a plate goes on saying why its pawn stayed, for those who skipped the hops.
_EXCUSE_SECONDS = 5


def plate_places(count: int) -> list[Rect]:
    return columns(PLATES, count, gap=max(6, (PLATES.width - count * _WIDEST) // (count - 1)))


def draw_plates(canvas: Canvas, match: Match, hops: Hops, time: float) -> None:
    current = hops.current(time)
    star = current.move.team if current else match.team
    for number, (pawn, plate) in enumerate(zip(match.pawns, plate_places(len(match.pawns)), strict=True)):
        leg = hops.leg_of(number)
        held = leg and leg.move.held_on_blue and leg.begins <= time < hops.duration + _EXCUSE_SECONDS
        status: Message = wording.distance(
            match, int(hops.position(number, time)), short=plate.width < _ROOMY
        )
        if pawn.has_left:
            status = msg("Gone home")
        elif leg and held:
            status = wording.move_outcome(match, leg.move) if plate.width >= 550 else msg("Stuck!")
        if number == star:
            canvas.slab(plate.inflate(14, 22).move(0, 4), theme.WHITE, 32, 0, edge=theme.WHITE)
        if pawn.has_left:
            canvas.slab(plate, theme.STONE, depth=8)
        else:
            draw_plate(canvas, plate, number, pawn.pawn)
        name, below = rows(inset(plate, 8, 9, 4), (42, 36), gap=-3)
        if plate.width >= _ROOMY:
            size, name, below = 96, inset(name, left=74), inset(below, left=74)
            feet = plate.x + 42, plate.bottom - 2
        else:
            size, below = 62, inset(below, left=46)
            feet = plate.x + 30, plate.bottom + 12
        draw_pawn(canvas, pawn.pawn, number, feet, size, mood=Mood.SULK if held else Mood.IDLE)
        canvas.text(team_name(pawn), theme.label(40), name, LEFT)
        canvas.text(status, theme.prose(30, theme.INK), below, LEFT)
