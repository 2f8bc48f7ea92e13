"""The phones, as the game loop sees them. Only the game's thread calls this, or touches the table."""

from __future__ import annotations

import contextlib
import json
import math
import socket

import segno

from game.phones.addresses import DEFAULT_PORT, EVERY_INTERFACE, listen_on, reachable_at
from game.phones.link import Link
from game.phones.rights import Rights, shows_describer
from game.phones.saved import Saved
from game.phones.seats import PhoneSeated, Seat, SeatingPlan, ViewLost
from game.phones.server import Closed, Opened, Server, Tapped
from game.phones.taps import Taps
from game.phones.views import Views
from game.rules.teams import Team
from game.table.intents import Press
from game.table.table import Table
from game.text.messages import Problem
from game.text.translator import Translator


class Phones:
    """Each frame, call `read` before the table's update and `publish` after it."""

    def __init__(self, tr: Translator, listen: tuple[str, int] | None, saved: object) -> None:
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
        self._seating = SeatingPlan(before.seats)
        self._taps = Taps(self._seating)
        self._server = Server(listener, self._code)
        #: Each open link, and the view that it was last sent.
        self._shown: dict[Link, str] = {}
        self._published: object = None

    @property
    def url(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{self._port}/{self._code}"

    @property
    def seats(self) -> list[Seat]:
        return self._seating.seats

    def choose_address(self, address: str) -> None:
        if address in self.addresses and address != self.address:
            self.address = address
            self.revision += 1

    def qr(self) -> list[list[bool]]:
        """The address as rows of modules, dark ones true, with no quiet zone."""
        return [[bool(module) for module in row] for row in segno.make_qr(self.url, error="m").matrix]

    def to_json(self) -> dict[str, object]:
        return Saved(self._code, self._port, self.address, self.seats).to_json()

    def close(self) -> None:
        self._server.close()
        self._shown.clear()

    def wait_for_tap(self, seconds: float) -> None:
        """Sleep between two frames, and wake early if a phone is tapped."""
        self._server.wait_for_tap(seconds)

    def describer_has_view(self, table: Table) -> bool:
        return Rights(table, self._seating).describer_has_view

    def read(self, table: Table | None, now: float) -> list[Press | PhoneSeated | ViewLost]:
        """Take what the phones sent. `now` is on the clock whose steps the table's update gets."""
        self._taps.begin_frame(table, now)
        heard: list[Press | PhoneSeated | ViewLost] = []
        dropped: list[Seat] = []
        for news in self._server.news():
            self._published = None
            match news:
                case Tapped(link, tap):
                    heard += self._taps.take(link.phone, tap)
                case Opened(link):
                    self._shown[link] = ""
                    self._count_links(link.phone)
                case Closed(link):
                    self._shown.pop(link, None)
                    if seat := self._count_links(link.phone):
                        dropped.append(seat)
        self.revision += any(isinstance(each, PhoneSeated) for each in heard)
        if dropped and table and table.in_turn and not table.paused and not self.describer_has_view(table):
            heard += [ViewLost(seat) for seat in dropped if shows_describer(seat, table)][:1]
        return heard

    def publish(self, table: Table | None, teams: tuple[Team, Team], team_names: tuple[str, str]) -> None:
        """Send each phone its view, if that has changed."""
        moment = (_moment(table), teams, team_names, self._tr.language)
        if moment == self._published or not self._shown:
            return
        self._published = moment
        views = Views(self._tr, table, Rights(table, self._seating), teams, team_names)
        fresh = {link: json.dumps(views.of(self._seating.of(link.phone))) for link in self._shown}
        if changed := {link: view for link, view in fresh.items() if view != self._shown[link]}:
            self._shown |= changed
            self._server.send(changed)

    def _count_links(self, phone: str) -> Seat | None:
        """Update that phone's seat. Several tabs mean several links, and so may a reload."""
        if seat := self._seating.of(phone):
            seat.connected = any(link.phone == phone for link in self._shown)
        return seat


def _listener(host: str, port: int, earlier_port: int | None) -> socket.socket:
    if port == 0 and earlier_port:  # Any port will do, so take the one that the phones are trying.
        with contextlib.suppress(Problem):
            return listen_on(host, earlier_port)
    return listen_on(host, port)


def _moment(table: Table | None) -> object:
    """Whatever of the table a view depends on. The sand counts by the second: pages fill in between."""
    if table is None:
        return None
    clocks = table.clock, table.paused, math.ceil(table.count_left), math.ceil(table.sand_left)
    return table, table.match, table.card_number, table.starter, table.guesser, clocks
