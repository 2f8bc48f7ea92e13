"""The final positions on the victory screen, with each pawn's wins this evening."""

from __future__ import annotations

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas, replayed
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.rules.match import Match
from game.table.evening import Evening
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.layout import FILL, columns, inset, rows

_TALLEST_ROW = 180
_WINS_WIDTH = 96


def ranking(match: Match) -> list[tuple[int, int]]:
    """Each rank and its pawn, winner first. Equals share a rank, and those who went home come last."""

    def score(pawn: int) -> tuple[bool, int]:
        return pawn in match.racing, match.positions[pawn]

    pawns = sorted(range(len(match.pawns)), key=score, reverse=True)
    return [(1 + sum(score(other) > score(pawn) for other in pawns), pawn) for pawn in pawns]


def draw_standings(canvas: Canvas, match: Match, evening: Evening, area: Rect, age: float) -> None:
    caption, table = rows(area, (40, FILL), gap=4)
    places = rows(table, len(match.pawns), gap=12, at_most=_TALLEST_ROW)
    centred = (table.bottom - places[-1].bottom) // 2
    canvas.text(_evening_caption(evening), theme.prose(30, theme.YELLOW), caption.move(0, centred), RIGHT)
    for index, ((rank, pawn), place) in enumerate(zip(ranking(match), places, strict=True)):
        if age >= 0.06 * index:  # One a frame or so: six at once would make a slow frame.
            plate, wins = columns(place.move(0, centred), (FILL, _WINS_WIDTH), gap=6)
            _draw_pawn_row(canvas, match, rank, pawn, plate)
            _draw_wins(canvas, evening.wins(match.pawns[pawn]), wins)


@replayed
def _draw_wins(canvas: Canvas, wins: int, box: Rect) -> None:
    canvas.slab(box, theme.NIGHT, radius=20, depth=6)
    canvas.icon("trophy", 32, theme.YELLOW, center=(box.x + 28, box.centery))
    canvas.text(str(wins), theme.label(44, theme.CREAM), inset(box, 44, 4, 8))


def _evening_caption(evening: Evening) -> Message:
    if len(evening.winners) > 1 and (leader := evening.leader):
        name, wins = leader
        return nmsg("Tonight {player} leads: {n} win", "Tonight {player} leads: {n} wins", wins, player=name)
    return nmsg("Wins tonight, after {n} match", "Wins tonight, after {n} matches", len(evening.winners))


def _draw_pawn_row(canvas: Canvas, match: Match, rank: int, number: int, plate: Rect) -> None:
    pawn, size = match.pawns[number], min(plate.height + 4, 150)
    draw_plate(canvas, plate, number, pawn.pawn, radius=20, depth=6)
    canvas.text(str(rank), theme.shout(46), Rect(plate.x + 6, plate.y + 2, 48, plate.height))
    mood = Mood.CHEER if rank == 1 else Mood.SULK if number >= len(match.teams) else Mood.IDLE
    draw_pawn(
        canvas, pawn.pawn, number, (plate.x + 48 + size * 0.35, plate.centery + size / 2), size, mood=mood
    )
    room = inset(plate, 52 + round(size * 0.7), 6, 14, 4)
    if plate.height >= 90:
        name, place = rows(room.inflate(0, 80 - room.height), (44, 36))
        canvas.text(_place(match, number), theme.prose(30, theme.INK), place, LEFT)
    else:
        name, place = columns(room, (FILL, 170))
        canvas.text(_place(match, number), theme.prose(30, theme.INK), place, RIGHT)
    canvas.text(team_name(pawn), theme.label(40), name, LEFT)


def _place(match: Match, pawn: int) -> Message:
    beyond = match.positions[pawn] - match.finish
    if beyond > 0:
        return msg("Finish + {number}", number=beyond)
    if beyond == 0:
        return msg("Finish")
    return msg("Space {number}", number=match.positions[pawn]) if match.positions[pawn] else msg("Start")
