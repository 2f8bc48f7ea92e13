"""What the card window shows before a turn, so that people can tell which screen is the secret one."""

from __future__ import annotations

from game.drawing import card, theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_stage
from game.rules.entry import Entry
from game.text.messages import msg
from game.ui.layout import band, columns
from game.ui.menu import draw_heading

HIDE_THIS_SCREEN = msg("Hide this screen from the guessers.")


def dummy_entry(canvas: Canvas) -> Entry:
    """A card that is in no deck, so showing it spoils nothing."""
    word, *forbidden = canvas.tr(msg("Secret, Hide, Whisper, Keep, Hush, Mystery")).split(", ")
    return Entry(word, tuple(forbidden))


def draw_dummy_card(canvas: Canvas) -> None:
    draw_stage(canvas)
    draw_heading(canvas, HIDE_THIS_SCREEN)
    card.draw_card(canvas, dummy_entry(canvas), (600, 176))
    left, right = columns(band(540, 200).inflate(-28, 0), 2, gap=780)
    canvas.badge("eye_off", 200, theme.PINK, center=(left.centerx, 420))
    canvas.text(msg("The cards will show here."), theme.shout(52), left)
    canvas.badge("shuffle", 200, theme.YELLOW, center=(right.centerx, 420))
    canvas.text(msg("Is this the TV?\nF2 swaps the screens."), theme.shout(52), right)
