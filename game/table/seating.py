"""Who sits where: the one list of the pads and phones in the room, each with its side and its player."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from game.table.intents import Kind, Source
from game.text.messages import Message, msg

#: How long a seat counts as just pressed, so that people can find their own on screen.
_LIT_SECONDS = 0.35


@dataclass(frozen=True, slots=True)
class Seat:
    """A pad, a handset or a phone. It outlives its connection, so a device that comes back finds it."""

    id: str
    kind: Kind
    #: "Xbox pad 2", "Phone 3".
    device: Message
    number: int
    #: A phone without a side is the table phone, which is passed round.
    side: int | None = None
    #: The name of whoever holds it, if known.
    player: str = ""
    connected: bool = True
    last_press: float = -math.inf
    #: It could be either of two identical pads from different sides. True until it takes one.
    must_choose: bool = False

    @property
    def source(self) -> Source:
        return Source(self.id, self.kind, self.side)

    @property
    def label(self) -> Message | str:
        is_table_phone = self.kind is Kind.PHONE and self.side is None
        return self.player or (msg("Table phone") if is_table_phone else self.device)

    @property
    def used(self) -> bool:
        return self.last_press > -math.inf


@dataclass(frozen=True, slots=True)
class Connected:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Disconnected:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Seated:
    """A device took a side, or left one. With `left`, a phone gave up its seat."""

    seat: Seat
    side: int | None
    left: bool = False


SeatEvent = Connected | Disconnected | Seated


class Seating:
    def __init__(self) -> None:
        #: The present, on the clock of `Seat.last_press`.
        self.now = 0.0
        self._seats: dict[str, Seat] = {}
        self._events: list[SeatEvent] = []

    def __getitem__(self, seat_id: str) -> Seat:
        return self._seats[seat_id]

    def get(self, seat_id: str) -> Seat | None:
        return self._seats.get(seat_id)

    @property
    def pads(self) -> list[Seat]:
        """The pads, joysticks and handsets that are plugged in, in the order in which they first came."""
        return [seat for seat in self._seats.values() if seat.kind is not Kind.PHONE and seat.connected]

    @property
    def phones(self) -> list[Seat]:
        """Those that are away too, since a sleeping phone is still somebody's."""
        return [seat for seat in self._seats.values() if seat.kind is Kind.PHONE]

    @property
    def seats(self) -> list[Seat]:
        return self.pads + self.phones

    def holding(self, source: Source | None) -> Seat | None:
        """The seat of `source`, if it is still here and on the same side."""
        return next((seat for seat in self.seats if seat.source == source), None)

    def is_lit(self, seat: Seat) -> bool:
        return self.now - seat.last_press < _LIT_SECONDS

    def put(self, seat: Seat, *events: SeatEvent) -> None:
        """Add or replace a seat."""
        self._seats[seat.id] = seat
        self._events += events

    def remove(self, seat: Seat, *events: SeatEvent) -> None:
        del self._seats[seat.id]
        self._events += events

    def note_press(self, seat_id: str) -> None:
        self.put(replace(self[seat_id], last_press=self.now))

    def take_side(self, seat_id: str, side: int | None) -> None:
        """For a pad. The keyboard and the mouse have no seat, and are ignored."""
        if (before := self.get(seat_id)) and before.connected:
            after = replace(before, side=side, must_choose=False)
            self.put(after, *([Seated(after, side)] if side != before.side else []))

    def take_events(self) -> list[SeatEvent]:
        events, self._events = self._events, []
        return events
