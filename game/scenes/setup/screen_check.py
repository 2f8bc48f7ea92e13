"""A dummy card in the card window, so that people can see which screen is which."""

from __future__ import annotations

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.display import screen_count
from game.drawing.pawn import draw_pawn
from game.setup.card_displays import CardDisplays
from game.text.messages import msg
from game.ui.dummy_card import draw_dummy_card
from game.ui.items import Item, draw_item
from game.ui.layout import BACK_BUTTON, BODY, FORWARD_BUTTON, inset
from game.ui.menu import Menu

ONE_SCREEN = msg(
    "Only one screen was found. In the system’s display settings, choose “Extend” instead of “Mirror” "
    "(on Windows: Win+P). Until then the card has an ordinary window."
)


class ScreenCheck(Menu):
    name = "screen_check"
    heading = msg("The guessers watch this screen")

    def __init__(self, displays: CardDisplays) -> None:
        self._displays = displays

    def items(self) -> list[Item]:
        wide = BACK_BUTTON.move_to(width=620)
        swap = Item("swap", msg("Swap the screens"), wide, self._displays.swap_screens, icon="shuffle")
        return [self.main_item("done", msg("Done"), FORWARD_BUTTON, self.back), swap]

    def draw_foreground(self, canvas: Canvas) -> None:
        for team, (pawn, x) in enumerate((("martian", 800), ("cat", 1120))):
            draw_pawn(canvas, pawn, team, (x, 640), 430, age=self.age)
        advice = msg("The other screen shows a dummy card. Turn it away from the guessers.")
        words = advice if screen_count() > 1 else ONE_SCREEN
        canvas.text(words, theme.prose(42), inset(BODY, 94, 480, 94, 10))

    def draw_card_window(self, canvas: Canvas) -> bool:
        draw_dummy_card(canvas)
        items = self.items()
        for item in items:
            draw_item(canvas, item, focused=item is self.focused(items))
        return True
