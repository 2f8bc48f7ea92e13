"""A person's name with the icons of their help, and what each kind of help is called."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, Canvas
from game.rules.teams import Help, Player
from game.setup.roster import Roster
from game.text.messages import Message, msg


class HelpLook(NamedTuple):
    name: Message
    explanation: Message
    colour: str


HELP = {
    Help.CHILD: HelpLook(
        msg("Child"),
        msg("Describes children’s cards, with three forbidden words at most and more time."),
        theme.PINK,
    ),
    Help.LARGE_PRINT: HelpLook(
        msg("Large print"), msg("When they describe, the card fills the whole screen."), theme.YELLOW
    ),
    Help.GUESSES_ONLY: HelpLook(
        msg("Guesses only"), msg("Never has to describe: a team-mate takes the turn."), theme.LIME
    ),
}


def help_offered(roster: Roster) -> list[Help]:
    """With a pawn each everybody describes. The name keeps that help for an evening in teams."""
    return [kind for kind in Help if kind is not Help.GUESSES_ONLY or not roster.has_a_pawn_each]


def draw_help_badge(canvas: Canvas, kind: Help, size: int, centre: tuple[float, float]) -> None:
    canvas.badge(f"help-{kind}", size, HELP[kind].colour, center=centre)


def draw_name_tag(canvas: Canvas, player: Player, offered: list[Help], room: Rect, ink: str) -> None:
    kinds = [kind for kind in offered if kind in player.help]
    size = min(room.height, 52)
    step = size - 8
    for place, kind in enumerate(reversed(kinds)):
        draw_help_badge(canvas, kind, size, (room.right - size // 2 + 6 - place * step, room.centery))
    words = room.move_to(width=room.width - len(kinds) * step - 4 * bool(kinds))
    style = theme.label(max(min(room.height * 2 // 3, 44), theme.SMALLEST_TEXT), ink)
    canvas.text(_shortened(canvas, player.name, words.width), style, words, LEFT)


def draw_on_plate(canvas: Canvas, name: Message | str, size: int, room: Rect) -> None:
    """On two lines if it must be, and with any word that is still too long shortened."""
    words = (_shortened(canvas, word, room.width) for word in canvas.tr(name).split(" "))
    canvas.text(" ".join(words), theme.label(size), room)


def _shortened(canvas: Canvas, name: str, width: int) -> str:
    """One that cannot fit loses its middle, since like names are told apart by their ends."""
    style, shown = theme.label(theme.SMALLEST_TEXT), name
    for kept in range(len(name) - 4, 0, -1):
        if canvas.text_sprite(shown, style).width * 1.05 <= width:
            break
        shown = f"{name[:kept]}…{name[-2:]}"
    return shown
