"""Guests of the whole game, on phones without a browser."""

import contextlib

from tests.support.phone_loop import until
from tests.support.wire import Wire


class Guest:
    def __init__(self, game, secret=None):
        self._game, self.wire = game, Wire(game.events("phones")[-1]["url"], secret)
        self.wire.listen()
        until(lambda: game.frame(0) or self.wire.views or self.wire.closed.is_set())

    def tap(self, action, **fields):
        table = self._game.table
        shown = {"card": table.card_number, "stage": table.stage} if table else {}
        self.wire.tap(action, **shown | fields)
        self._game.frame()
        return self

    def write(self, word, *forbidden, **fields):
        return self.tap("send-card", word=word, forbidden=forbidden, **fields)

    @property
    def view(self):
        self._game.frame(0)
        self.wire.sync()
        self.wire.sync()  # The first answer may overtake a view that the server was about to write.
        return self.wire.views[-1]

    @property
    def buttons(self):
        return self.view["buttons"]

    def sleep(self):
        """Drop the line, and wait until the game has noticed."""

        def online():
            return sum(seat.connected for seat in self._game.app.seating.phones)

        before = online()
        self.wire.close()
        until(lambda: self._game.frame(0) or online() < before)

    def wake(self):
        self.wire.close()
        self.__init__(self._game, self.wire.secret)


@contextlib.contextmanager
def guests():
    """Gives a function that brings a guest in, and seats them if it is given a button."""
    everybody = []

    def guest(game, action=None, name=""):
        everybody.append(Guest(game))
        return everybody[-1].tap(action, name=name) if action else everybody[-1]

    try:
        yield guest
    finally:
        for each in everybody:
            each.wire.close()
