"""Opens and closes what shows the card away from the TV: the card window and the phones' server."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from game.drawing.windows import Windows
from game.rules.secrecy import CardView
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.table.card_views import TURNED_BACKS, CardViews
from game.text.messages import Message, Problem

if TYPE_CHECKING:
    from game.phones.phones import Phones


class CardDisplays:
    def __init__(
        self,
        windows: Windows,
        preferences: Preferences,
        open_phones: Callable[[object], Phones],
        event_file: EventFile,
        notify: Callable[[Message], None],
    ) -> None:
        """`open_phones` starts a server from what an earlier one saved, or raises Problem."""
        self._windows, self._preferences, self._open_phones = windows, preferences, open_phones
        self._event_file, self._notify = event_file, notify
        self.views = CardViews()
        self.phones: Phones | None = None
        self._recalled: dict[str, object] | None = None
        self._phones_are_invited = False

    def choose(self, wanted: frozenset[CardView]) -> None:
        self.views.wanted = wanted - TURNED_BACKS or TURNED_BACKS
        if CardView.WINDOW in wanted:
            self._open_card_window()
        else:
            self._windows.close_card_window()
        if CardView.PHONE not in wanted and not self._phones_are_invited:
            self.close()
            self._recalled = None
        elif not self.phones:
            self._serve()
        displays = {CardView.WINDOW: self._windows.card_window, CardView.PHONE: self.phones}
        self.views.in_use = frozenset(view for view in wanted if displays.get(view)) or TURNED_BACKS

    def invite_phones(self) -> None:
        """Serve the phones whatever the card view, for the lobby or for guests' cards."""
        self._phones_are_invited = True
        if not self.phones:
            self._serve()

    def retry_phones(self) -> None:
        """Serve the phones if the network has come or the port is now free. If not, say nothing."""
        with suppress(Problem):
            self.phones = self._open_phones(self._recalled)
            self.follow_address()
            self.choose(self.views.wanted)

    def dismiss_phones(self) -> None:
        """The next choice of views decides alone whether phones are served."""
        self._phones_are_invited = False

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
        if CardView.WINDOW in self.views.in_use:
            self._open_card_window()
        self._windows.restore()

    def swap_screens(self) -> None:
        self._windows.swap()
        self._preferences.choose_screen(self._windows.tv.screen)

    def choose_address(self, address: str) -> None:
        if self.phones:
            self.phones.choose_address(address)
            self.follow_address()

    def follow_address(self) -> None:
        """The computer's addresses change when it moves to another network."""
        if self.phones and self.phones.url != self.views.phones_url:
            self.views.phones_url = self.phones.url
            self._event_file.write("phones", url=self.phones.url)

    def close(self) -> None:
        if self.phones:
            self.phones.close()
        self.phones = self.views.phones_url = None

    def _open_card_window(self) -> None:
        try:
            self._windows.open_card_window()
        except Problem as problem:
            self._notify(problem.message)

    def _serve(self) -> None:
        try:
            self.phones = self._open_phones(self._recalled)
            self.follow_address()
        except Problem as problem:
            self._notify(problem.message)
