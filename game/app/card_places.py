"""Opens and closes the places where the card may show: the card window, and the phones' server."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.preferences import SettingsInForce
from game.app.screens import Screens
from game.event_file import EventFile
from game.language import Translator
from game.messages import Message, Problem
from game.rules.secrecy import CardView

if TYPE_CHECKING:
    from game.phones.phones import Phones

TURNED_BACKS = frozenset({CardView.SHARED})


class CardPlaces:
    def __init__(
        self,
        screens: Screens,
        preferences: SettingsInForce,
        say: Translator,
        listen: tuple[str, int] | None,
        events: EventFile,
        notify: Callable[[Message], None],
    ) -> None:
        self._screens, self._preferences, self._say = screens, preferences, say
        self._listen, self._events, self._notify = listen, events, notify
        self.wanted = TURNED_BACKS
        #: What is really open: phones that could not be served are not in it.
        self.chosen = TURNED_BACKS
        self.phones: Phones | None = None
        self._recalled: dict[str, object] | None = None

    def choose(self, views: frozenset[CardView]) -> None:
        self.wanted = views - TURNED_BACKS or TURNED_BACKS
        if CardView.WINDOW in views:
            self._open_card_window()
        else:
            self._screens.close_card_window()
        if CardView.PHONE not in views:
            self.close()
            self._recalled = None
        elif not self.phones:
            self._serve()
        places = {CardView.WINDOW: self._screens.card_window, CardView.PHONE: self.phones}
        self.chosen = frozenset(view for view, place in places.items() if place) or TURNED_BACKS

    def recall_phones(self, saved: dict[str, object], *, seats_too: bool) -> None:
        """The next server takes this port, code and seats. One that is running with others is stopped."""
        running, self._recalled = self.phones.to_json() if self.phones else {}, saved
        if running.get("code") != saved.get("code") or (seats_too and running != saved):
            self.close()

    @property
    def phones_to_save(self) -> dict[str, object] | None:
        """A port that is busy tonight does not cost a match its code and seats."""
        return self.phones.to_json() if self.phones else self._recalled

    def show_windows(self) -> None:
        """No sand should run behind a closed or minimised window."""
        if CardView.WINDOW in self.chosen:
            self._open_card_window()
        self._screens.restore()

    @property
    def has_two_screens(self) -> bool:
        return self._preferences.screen_count > 1

    def swap_screens(self) -> None:
        self._screens.swap()
        self._preferences.change(screen=self._screens.tv.screen)

    @property
    def addresses(self) -> list[str]:
        return self.phones.addresses if self.phones else []

    @property
    def address(self) -> str:
        return self.phones.address if self.phones else ""

    def choose_address(self, address: str) -> None:
        if self.phones:
            self.phones.choose_address(address)
            self._events.write("phones", url=self.phones.url)

    def close(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones = None

    def _open_card_window(self) -> None:
        try:
            self._screens.open_card_window()
        except Problem as problem:
            self._notify(problem.message)

    def _serve(self) -> None:
        from game.phones.phones import Phones  # aiohttp alone takes longer to import than the game to start.

        try:
            self.phones = Phones(self._say, self._listen, self._recalled)
            self._events.write("phones", url=self.phones.url)
        except Problem as problem:
            self._notify(problem.message)
