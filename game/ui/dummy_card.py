"""What the card window shows before a turn, so that people can tell which screen is the secret one."""

from __future__ import annotations

from pygame import Rect

from game.drawing import card, theme
from game.drawing.canvas import Canvas
from game.drawing.stage import draw_stage
from game.rules.entry import Entry
from game.text.messages import msg
from game.ui.menu import draw_heading

HIDE_THIS_SCREEN = msg("Hide this screen from the guessers.")


def draw_dummy_card(canvas: Canvas) -> None:
    draw_stage(canvas)
    draw_heading(canvas, HIDE_THIS_SCREEN)
    word, *forbidden = canvas.tr(msg("Secret, Hide, Whisper, Keep, Hush, Mystery")).split(", ")
    card.draw_card(canvas, Entry(word, tuple(forbidden)), (600, 176))
    canvas.badge("eye_off", 200, theme.PINK, center=(340, 420))
    canvas.text(msg("The cards will show here."), theme.shout(52), Rect(110, 540, 460, 200))
    canvas.badge("shuffle", 200, theme.YELLOW, center=(1580, 420))
    canvas.text(msg("Is this the TV?\nF2 swaps the screens."), theme.shout(52), Rect(1350, 540, 460, 200))
