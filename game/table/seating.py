"""Who sits where: the one list of the pads and phones in the room, each with its side and its player."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from msgspec import Struct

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


class Connected(Struct, frozen=True):
    seat: Seat


class Disconnected(Struct, frozen=True):
    seat: Seat


class Seated(Struct, frozen=True):
    """A device took a side, or left one. With `left`, a phone gave up its seat."""

    seat: Seat
    side: int | None
    left: bool = False


SeatEvent = Connected | Disconnected | Seated


class Seating:
    def __init__(self) -> None:
        #: The present, on the clock of `Seat.last_press`.
        self.now = 0.0
        self.sides = 2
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

    def press_shoulder(self, seat_id: str, shoulder: int) -> None:
        """0 is the left one. With two teams each shoulder is a side; with more they step through them."""
        seat = self.get(seat_id)
        if seat and seat.side is not None and self.sides > 2:
            self.take_side(seat_id, (seat.side + (1 if shoulder else -1)) % self.sides)
        else:
            self.take_side(seat_id, shoulder * (self.sides - 1))

    def first_side(self, kind: Kind, number: int) -> int | None:
        """Where a pad sits until it chooses. A set of four handsets is shared out."""
        if self.sides == 1:
            return 0
        if kind is not Kind.HANDSET:
            return None
        return (number - 1) // 2 % 2 if self.sides == 2 else (number - 1) % self.sides

    def set_sides(self, sides: int) -> None:
        """For another number of teams. A pad keeps a side that it chose, if there still is one."""
        if sides == self.sides:
            return
        seats = list(self._seats.values())
        unchosen = {seat.id for seat in seats if seat.side == self.first_side(seat.kind, seat.number)}
        self.sides = sides
        for seat in seats:
            if seat.kind is Kind.PHONE:
                side = seat.side and seat.side % sides
            elif seat.id in unchosen or (seat.side or 0) >= sides:
                side = self.first_side(seat.kind, seat.number)
            else:
                continue
            moved = replace(seat, side=side, must_choose=False)
            self.put(moved, *([Seated(moved, side)] if side != seat.side and seat.connected else []))

    def take_events(self) -> list[SeatEvent]:
        events, self._events = self._events, []
        return events
