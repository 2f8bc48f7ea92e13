"""The phones, as the game loop sees them: taps in, intents out. Only the game's thread calls this."""

from __future__ import annotations

import contextlib
import json
import socket
from collections.abc import Callable, Iterator
from dataclasses import replace

from game.phones import guest_list, taps, wording
from game.phones.addresses import DEFAULT_PORT, EVERY_INTERFACE, AddressWatch, listen_on
from game.phones.asides import Aside, Question
from game.phones.buttons import buttons_for
from game.phones.intents import PhoneIntent, SetTeams, SignCards
from game.phones.link import Link
from game.phones.protocol import Button, Tap
from game.phones.room import Room
from game.phones.saved import Saved
from game.phones.server import Closed, Opened, Server, Tapped
from game.phones.views import Views
from game.rules.double_presses import REVIEW_GUARD
from game.table.intents import Kind
from game.table.seating import Seating
from game.table.table import Stage
from game.text.messages import Problem
from game.text.translator import Translator

#: With no page opened after this long, something is probably in the way.
PATIENCE_SECONDS = 20


class Phones:
    """Each frame, call `read` before the table's update and `publish` after it."""

    def __init__(
        self, seating: Seating, tr: Translator, listen: tuple[str, int] | None, saved: object
    ) -> None:
        """Start listening, or raise Problem. `saved` is what `to_json` gave earlier, or None."""
        before = Saved.from_json(saved)
        host, port = listen or (EVERY_INTERFACE, before.port or DEFAULT_PORT)
        host = host.strip("[]") or EVERY_INTERFACE
        with contextlib.ExitStack() as on_failure:
            self._watch = on_failure.enter_context(contextlib.closing(AddressWatch(host)))
            listener = _listener(host, port, before.port)
            on_failure.pop_all()
        self.port: int = listener.getsockname()[1]
        #: The phone that has the card, or had it last.
        self.holder = before.holder
        self._code, self._chosen_address = before.code, before.address
        self._tr, self._seating = tr, seating
        for seat in before.seats:
            seating.put(seat)
        self._server = Server(listener, self._code)
        self._language = ""
        self._brief_server()
        #: Each open link, and the view that it was last sent.
        self._shown: dict[Link, str] = {}
        self._asides: dict[str, Aside] = {}
        self._published: object = None
        self._last_room: Room | None = None
        self._stage, self._stage_began = "", 0.0
        self._first_read: float | None = None
        self._has_had_a_visit = False

    @property
    def addresses(self) -> list[str]:
        return self._watch.addresses

    @property
    def address(self) -> str:
        addresses = self.addresses
        return self._chosen_address if self._chosen_address in addresses else addresses[0]

    @property
    def url(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{host}:{self.port}/{self._code}"

    @property
    def nobody_came(self) -> bool:
        waited = 0 if self._first_read is None else self._seating.now - self._first_read
        return waited >= PATIENCE_SECONDS and not self._has_had_a_visit

    def choose_address(self, address: str) -> None:
        if address in self.addresses:
            self._chosen_address = address

    def to_json(self) -> dict[str, object]:
        return Saved(self._code, self.port, self.address, self._seating.phones, self.holder).to_json()

    def close(self) -> None:
        self._server.close()
        self._watch.close()
        self._shown.clear()
        for seat in self._seating.phones:
            self._seating.remove(seat)

    def wait_for_tap(self, seconds: float) -> None:
        """Sleep between two frames, and wake early if a phone is tapped."""
        self._server.wait_for_tap(seconds)

    def read(self, see_room: Callable[[], Room]) -> Iterator[PhoneIntent]:
        """Act on each intent before taking the next, since it may change what the next phone may do."""
        if self._first_read is None:
            self._first_read = self._seating.now
        yield from self._follow(see_room())
        for news in self._server.take_inbox():
            match news:
                case Tapped(link, tap):
                    yield from self._follow(see_room())
                    yield from self._answer(link.phone, tap, see_room())
                case Opened(link):
                    self._shown[link], self._published, self._has_had_a_visit = "", None, True
                    self._count_links(link.phone)
                case Closed(link):
                    self._shown.pop(link, None)
                    self._count_links(link.phone)
        if teams := guest_list.with_next_newcomer(see_room()):
            yield SetTeams(teams)

    def publish(self, room: Room) -> None:
        """Send each phone its view, if that has changed."""
        self._note_stage(room)
        moment = room.fingerprint(), self._tr.language
        if moment == self._published:
            return
        self._published = moment
        self._brief_server()
        views = Views(room, self.holder.id if self.holder else None)
        fresh = {
            link: json.dumps(views.of(self._seating.get(link.phone), self._asides.get(link.phone, Aside())))
            for link in self._shown
        }
        if changed := {link: view for link, view in fresh.items() if view != self._shown[link]}:
            self._shown |= changed
            self._server.send(changed)

    def _follow(self, room: Room) -> Iterator[PhoneIntent]:
        """Catch up with what has happened on the TV."""
        self._note_stage(room)
        before, self._last_room = self._last_room, room
        if before and before.teams != room.teams:
            names = {seat.id: seat.player for seat in self._seating.phones}
            guest_list.follow_players(before, room)
            for seat in self._seating.phones:
                if seat.player != names[seat.id]:
                    yield SignCards(seat.id, names[seat.id], seat.player)

    def _note_stage(self, room: Room) -> None:
        if room.stage != self._stage:
            self._stage, self._stage_began = room.stage, self._seating.now
            self._asides.clear()
        if room.table and room.in_turn:
            starter = room.table.starter
            self.holder = starter if starter and starter.kind is Kind.PHONE else None

    def _answer(self, phone: str, tap: Tap, room: Room) -> list[PhoneIntent]:
        before = self._asides.pop(phone, Aside())
        aside = self._asides[phone] = Aside(correcting=before.correcting)
        is_sure = tap.button is Button.YES
        if is_sure and before.asked_about:
            tap = before.asked_about
        is_too_soon = room.stage == Stage.REVIEW and self._seating.now - self._stage_began < REVIEW_GUARD
        seat, intents = self._seating.get(phone), []
        if tap.button in buttons_for(seat, room) and not (seat and is_too_soon):
            if seat:
                self._seating.note_press(phone)
            try:
                intents = taps.intents_of(tap, phone, room, aside, is_sure=is_sure)
            except Problem as problem:
                aside.notice = problem.message
            except Question as question:
                aside.question, aside.asked_about = question.message, tap
        if aside != before:
            self._published = None
        return intents

    def _count_links(self, phone: str) -> None:
        """Several tabs mean several links, and so may a reload."""
        is_connected = any(link.phone == phone for link in self._shown)
        if seat := self._seating.get(phone):
            self._seating.put(replace(seat, connected=is_connected))
        if not is_connected:
            self._asides.pop(phone, None)

    def _brief_server(self) -> None:
        self._server.seated = frozenset(seat.id for seat in self._seating.phones)
        if self._language != self._tr.language:
            self._language = self._tr.language
            troubles = {kind: list(map(self._tr, words)) for kind, words in wording.TROUBLES.items()}
            self._server.blanks = {"troubles": json.dumps(troubles), "stalled": self._tr(wording.STALLED)}


def _listener(host: str, port: int, earlier_port: int | None) -> socket.socket:
    if port == 0 and earlier_port:  # Any port will do, so take the one that the phones are trying.
        with contextlib.suppress(Problem):
            return listen_on(host, earlier_port)
    return listen_on(host, port)
