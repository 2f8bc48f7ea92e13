"""Where things are on the turn's screen."""

from pygame import Rect

from game.drawing import card, theme
from game.rules.turn import Pile
from game.table.intents import Play
from game.ui.layout import columns, grid, inset

CARD = Rect((600, 62), card.SIZE)
LEFT_OF_CARD, RIGHT_OF_CARD = columns(theme.SAFE, 2, gap=CARD.width + 28)
PILE_PLACES = {Pile.FOUND: (1470, 212), Pile.BUZZED: (1470, 362), Pile.PASSED: (1470, 512)}
BUTTONS = {
    Play.PASS: Rect(450, 812, 300, 148),
    Play.FOUND: Rect(790, 812, 300, 148),
    Play.BUZZ: Rect(1130, 782, 360, 178),
}
_SMALL = grid(inset(RIGHT_OF_CARD, left=56, top=552), 1, 66, gap=12)
SMALL_BUTTONS = {Play.UNDO: _SMALL(0), Play.PAUSE: _SMALL(1)}
#: A big button takes clicks on its prompt too.
CLICK_ZONES = {play: rect.union(rect.move(0, 66)) for play, rect in BUTTONS.items()} | SMALL_BUTTONS
PAWN_HEIGHT = 230
#: The describing team's pawn, where it stands in for a secret card.
STAR_HEIGHT = 420
