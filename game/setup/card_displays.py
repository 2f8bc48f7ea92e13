"""Opens and closes the places where the card may show: the card window, and the phones' server."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.drawing.windows import Windows
from game.rules.secrecy import CardView
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.text.messages import Message, Problem
from game.text.translator import Translator

if TYPE_CHECKING:
    from game.phones.phones import Phones

TURNED_BACKS = frozenset({CardView.SHARED})


class CardDisplays:
    def __init__(
        self,
        windows: Windows,
        preferences: Preferences,
        tr: Translator,
        listen: tuple[str, int] | None,
        event_file: EventFile,
        notify: Callable[[Message], None],
    ) -> None:
        self._windows, self._preferences, self._tr = windows, preferences, tr
        self._listen, self._event_file, self._notify = listen, event_file, notify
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
            self._windows.close_card_window()
        if CardView.PHONE not in views:
            self.close()
            self._recalled = None
        elif not self.phones:
            self._serve()
        places = {CardView.WINDOW: self._windows.card_window, CardView.PHONE: self.phones}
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
        self._windows.restore()

    @property
    def has_two_screens(self) -> bool:
        return self._preferences.screen_count > 1

    def swap_screens(self) -> None:
        self._windows.swap()
        self._preferences.change(screen=self._windows.tv.screen)

    @property
    def addresses(self) -> list[str]:
        return self.phones.addresses if self.phones else []

    @property
    def address(self) -> str:
        return self.phones.address if self.phones else ""

    def choose_address(self, address: str) -> None:
        if self.phones:
            self.phones.choose_address(address)
            self._event_file.write("phones", url=self.phones.url)

    def close(self) -> None:
        if self.phones:
            self.phones.close()
            self.phones = None

    def _open_card_window(self) -> None:
        try:
            self._windows.open_card_window()
        except Problem as problem:
            self._notify(problem.message)

    def _serve(self) -> None:
        from game.phones.phones import Phones  # aiohttp alone takes longer to import than the game to start.

        try:
            self.phones = Phones(self._tr, self._listen, self._recalled)
            self._event_file.write("phones", url=self.phones.url)
        except Problem as problem:
            self._notify(problem.message)
