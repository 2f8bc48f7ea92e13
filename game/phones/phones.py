"""The phones, as the game loop sees them: taps in, intents out. Only the game's thread calls this."""

from __future__ import annotations

import contextlib
import json
import math
import socket
from collections.abc import Iterator
from dataclasses import replace

from game.phones import seats
from game.phones.addresses import DEFAULT_PORT, EVERY_INTERFACE, listen_on, reachable_at
from game.phones.buttons import buttons_for
from game.phones.link import Link
from game.phones.protocol import SIDE_FOR, Button, Tap
from game.phones.saved import Saved
from game.phones.seats import ViewLost
from game.phones.server import Closed, Opened, Server, Tapped
from game.phones.views import Views
from game.rules.teams import Team
from game.table.intents import Advance, Describe, Play, Press
from game.table.seating import Seat, Seating
from game.table.table import Table
from game.text.messages import Problem
from game.text.translator import Translator

PhoneIntent = Press | Describe | Advance


class Phones:
    """Each frame, call `read` before the table's update and `publish` after it."""

    def __init__(
        self, seating: Seating, tr: Translator, listen: tuple[str, int] | None, saved: object
    ) -> None:
        """Start listening, or raise Problem. `saved` is what `to_json` gave earlier, or None."""
        before = Saved.from_json(saved)
        host, port = listen or (EVERY_INTERFACE, before.port or DEFAULT_PORT)
        host = host.strip("[]") or EVERY_INTERFACE
        self.addresses = reachable_at(host)
        self.address = before.address if before.address in self.addresses else self.addresses[0]
        #: Grows whenever `to_json` changes.
        self.revision = 0
        listener = _listener(host, port, before.port)
        self._port: int = listener.getsockname()[1]
        self._code = before.code
        self._tr = tr
        self._seating = seating
        for seat in before.seats:
            seating.put(seat)
        self._server = Server(listener, self._code)
        #: Each open link, and the view that it was last sent.
        self._shown: dict[Link, str] = {}
        self._published: object = None

    @property
    def url(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{self._port}/{self._code}"

    def choose_address(self, address: str) -> None:
        if address in self.addresses and address != self.address:
            self.address = address
            self.revision += 1

    def to_json(self) -> dict[str, object]:
        return Saved(self._code, self._port, self.address, self._seating.phones).to_json()

    def close(self) -> None:
        self._server.close()
        self._shown.clear()
        for seat in self._seating.phones:
            self._seating.remove(seat)

    def wait_for_tap(self, seconds: float) -> None:
        """Sleep between two frames, and wake early if a phone is tapped."""
        self._server.wait_for_tap(seconds)

    def read(self, table: Table | None) -> Iterator[PhoneIntent | ViewLost]:
        """Act on each intent before taking the next, since it may change what the next phone may do."""
        dropped: list[Seat] = []
        has_advanced = False
        for news in self._server.take_inbox():
            self._published = None
            match news:
                case Tapped(link, tap):
                    for intent in self._intents(link.phone, tap, table):
                        # One a frame: a second would land on the screen that the first uncovers.
                        if not (isinstance(intent, Advance) and has_advanced):
                            yield intent
                        has_advanced |= isinstance(intent, Advance)
                case Opened(link):
                    self._shown[link] = ""
                    self._count_links(link.phone)
                case Closed(link):
                    self._shown.pop(link, None)
                    dropped += self._count_links(link.phone)
        if dropped and table and table.in_turn and not table.paused and not table.describer_has_phone:
            yield from [ViewLost(seat) for seat in dropped if table.shows_describer(seat.source)][:1]

    def publish(self, table: Table | None, teams: tuple[Team, ...]) -> None:
        """Send each phone its view, if that has changed."""
        moment = (_moment(table), teams, self._tr.language)
        if moment == self._published or not self._shown:
            return
        self._published = moment
        views = Views(self._tr, table, self._seating, teams)
        fresh = {link: json.dumps(views.of(self._seating.get(link.phone))) for link in self._shown}
        if changed := {link: view for link, view in fresh.items() if view != self._shown[link]}:
            self._shown |= changed
            self._server.send(changed)

    def _intents(self, phone: str, tap: Tap, table: Table | None) -> list[PhoneIntent]:
        seat = self._seating.get(phone)
        if tap.button not in buttons_for(seat, self._seating, table):
            return []
        if tap.button in SIDE_FOR:
            self.revision += 1
            seat = seats.join(self._seating, phone, SIDE_FOR[tap.button], tap.name)
            # In mid-turn a new table phone takes the card from the one that it replaces.
            return [Describe(seat.source)] if seat.side is None and table and table.in_turn else []
        assert seat, "a phone without a seat can only take one"
        self._seating.note_press(phone)
        if tap.button is Button.LEAVE:
            self.revision += 1
            seats.leave(self._seating, seat)
            return []
        assert table, "the other buttons need a match"
        if tap.button is Button.DESCRIBE:
            return [Describe(seat.source), *([Advance(seat.source)] if table.paused else [])]
        if tap.button is Button.CONFIRM:
            return [Advance(seat.source)] if tap.stage == table.stage else []
        is_about_nothing = tap.card is None and tap.button is not Button.PAUSE
        return [] if is_about_nothing else [Press(seat.source, play=Play(tap.button), card=tap.card)]

    def _count_links(self, phone: str) -> list[Seat]:
        """Update that phone's seat, if it has one. Several tabs mean several links, and so may a reload."""
        if seat := self._seating.get(phone):
            self._seating.put(replace(seat, connected=any(link.phone == phone for link in self._shown)))
        return [seat] if seat else []


def _listener(host: str, port: int, earlier_port: int | None) -> socket.socket:
    if port == 0 and earlier_port:  # Any port will do, so take the one that the phones are trying.
        with contextlib.suppress(Problem):
            return listen_on(host, earlier_port)
    return listen_on(host, port)


def _moment(table: Table | None) -> object:
    """Whatever of the table a view depends on. The sand counts by the second: pages fill in between."""
    if table is None:
        return None
    clocks = table.stage, math.ceil(table.count_left), math.ceil(table.sand_left)
    return table, table.match, table.card_number, table.starter, table.guesser, clocks
