"""A table with someone listening, and time that passes only when a test says so."""

from game.rules.actions import EndTurn, Score, StartTurn
from game.rules.reducer import Recording
from game.rules.secrecy import Viewer
from game.table.intents import KEYBOARD, Kind, Play, Press, Source
from game.table.table import Table
from tests.support.positions import LONG_TRACK, setup_on

FOUND, PASS, BUZZ, UNDO, PAUSE = Play.FOUND, Play.PASS, Play.BUZZ, Play.UNDO, Play.PAUSE


def pad(name, side=None):
    return Source(name, Kind.PAD, side)


class WatchedTable(Table):
    def __init__(self, recording, sand_spent=0.0):
        super().__init__(recording, sand_spent)
        self.told = []
        self.listen(self.told.append)

    def heard(self, kind):
        return [event for event in self.told if isinstance(event, kind)]

    @property
    def shown(self):
        """The word that the describer can read, if any."""
        card = self.view(Viewer.DESCRIBER).card
        return card and card.word

    @property
    def piles(self):
        return [filing.pile for filing in self.match.turn.filings]

    def wait(self, seconds):
        while seconds > 0:
            self.update(min(seconds, 0.5))
            seconds -= 0.5

    def frame(self, *presses):
        """One frame that takes no time. A bare Play is a key of the keyboard."""
        for press in presses:
            self.press(press if isinstance(press, Press) else Press(KEYBOARD, play=press))
        self.update(0)

    def slowly(self, *presses):
        """Each press in its own frame, too far apart for any guard."""
        for press in presses:
            self.frame(press)
            self.wait(2)

    def begin(self, source=KEYBOARD):
        """Start the turn, and stop on the frame that shows its first card."""
        assert self.start_turn(source)
        self.frame()
        self.wait(3)
        return self


def table_on(track=LONG_TRACK, *, positions=None, **options):
    """With `positions`, two blank turns have brought the pawns there."""
    actions = (StartTurn(), EndTurn(), Score(positions)) * 2 if positions else ()
    return WatchedTable(Recording(setup_on(track, **options), actions))
