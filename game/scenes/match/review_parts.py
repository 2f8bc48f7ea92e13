"""What both faces of the review show: the piles' names, a card's authors and a pawn's move."""

from __future__ import annotations

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.rules.entry import Entry
from game.rules.match import Match
from game.rules.scoring import Cause, Move
from game.rules.turn import Pile
from game.scenes.match import wording
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.layout import FILL, columns, inset, rows

PILE_NAMES = {
    Pile.FOUND: msg("Found"),
    Pile.BUZZED: msg("Buzzed"),
    Pile.PASSED: msg("Passed"),
    Pile.TIMEOUT: msg("Too late"),
}
_PAWN_HEIGHT = 140


def credit(entry: Entry) -> Message | None:
    """Who wrote a guest's card."""
    names = ", ".join(filter(None, entry.authors))
    return msg("Written by {names}", names=names) if names else None


def draw_move(canvas: Canvas, match: Match, move: Move, plate: Rect, age: float, *, is_final: bool) -> None:
    """Until it `is_final`, the pawn waits and the move is not explained."""
    team = match.pawns[move.team]
    draw_plate(canvas, plate, move.team, team.pawn)
    has_failed = is_final and (move.held_on_blue or move.cause is not Cause.GIFT)
    mood = Mood.CHEER if move.steps else Mood.SULK if has_failed else Mood.IDLE
    name, below = rows(inset(plate, 16, 12, 14, 8), (44, FILL))
    canvas.text(team_name(team), theme.label(40), inset(name, left=100), LEFT)
    draw_pawn(
        canvas, team.pawn, move.team, (plate.x + 60, plate.bottom - 10), _PAWN_HEIGHT, age=age, mood=mood
    )
    _, words, steps = columns(below, (100, FILL, 136))
    if is_final:
        canvas.text(wording.move_sum(match, move), theme.prose(32, theme.INK), words, LEFT)
    canvas.text(f"+{move.steps}", theme.shout(92, theme.WHITE), steps.inflate(0, 8))
