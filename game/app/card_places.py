"""Opens and closes the places where the card may show: the card window, and the phones' server."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.app.preferences import Preferences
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
        preferences: Preferences,
        say: Translator,
        listen: tuple[str, int] | None,
        events: EventFile,
        notify: Callable[[Message], None],
    ) -> None:
        self._screens, self._preferences, self._say = screens, preferences, say
        self._listen, self._events, self._notify = listen, events, notify
        #: What is really open: phones that could not be served are not in it.
        self.chosen = TURNED_BACKS
        self.phones: Phones | None = None

    def choose(self, views: frozenset[CardView], saved_phones: dict[str, object] | None = None) -> None:
        """With `saved_phones`, the server takes its earlier port, code and seats again."""
        if CardView.WINDOW in views:
            self._screens.open_card_window()
        else:
            self._screens.close_card_window()
        is_another_room = (
            self.phones and saved_phones and self.phones.to_json()["code"] != saved_phones.get("code")
        )
        if CardView.PHONE not in views or is_another_room:
            self.close()
        if CardView.PHONE in views and not self.phones:
            self._serve(saved_phones)
        opened = views & ({CardView.WINDOW, CardView.PHONE} if self.phones else {CardView.WINDOW})
        self.chosen = opened or TURNED_BACKS

    def reopen_card_window(self) -> None:
        if CardView.WINDOW in self.chosen:
            self._screens.open_card_window()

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

    def _serve(self, saved: object) -> None:
        from game.phones.phones import Phones  # aiohttp alone takes longer to import than the game to start.

        try:
            self.phones = Phones(self._say, self._listen, saved)
            self._events.write("phones", url=self.phones.url)
        except Problem as problem:
            self._notify(problem.message)
