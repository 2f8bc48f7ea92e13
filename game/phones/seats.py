"""Which phone sits where. A seat outlives its connection, so a phone that comes back finds it."""

from __future__ import annotations

import math
import unicodedata
from dataclasses import dataclass

from game.resources import fonts
from game.table.intents import Kind, Source
from game.text.messages import Message, msg

MOST_SEATS = 24
LONGEST_NAME = 16


def clean_name(typed: str) -> str:
    """Letters, digits and punctuation on one short line: only what the TV can draw."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    missing = fonts.undrawable(spaced)
    visible = (c for c in spaced if unicodedata.category(c).startswith(("L", "N", "P", "Sm", "Sc", "Zs")))
    kept = (c for c in visible if c not in missing)
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()


@dataclass(slots=True)
class Seat:
    #: Derived from a secret that only the phone holds.
    phone: str
    number: int
    #: None for the table phone, which is passed round.
    side: int | None
    name: str = ""
    connected: bool = False
    last_press: float = -math.inf

    @property
    def source(self) -> Source:
        return Source(f"phone-{self.phone}", Kind.PHONE, self.side)

    @property
    def label(self) -> Message | str:
        if self.name:
            return self.name
        return msg("Table phone") if self.side is None else msg("Phone {number}", number=self.number)


@dataclass(frozen=True, slots=True)
class PhoneSeated:
    """A phone joined, changed its role or left. Without `left`, no side means the table phone."""

    seat: Seat
    side: int | None
    left: bool = False


@dataclass(frozen=True, slots=True)
class ViewLost:
    """This phone dropped in mid-turn, and no other shows the describer the card."""

    seat: Seat


class SeatingPlan:
    def __init__(self, seats: list[Seat]) -> None:
        self._seats = {seat.phone: seat for seat in seats}

    @property
    def seats(self) -> list[Seat]:
        return list(self._seats.values())

    @property
    def table_phone(self) -> Seat | None:
        return next((seat for seat in self._seats.values() if seat.side is None), None)

    @property
    def has_room(self) -> bool:
        return sum(seat.connected for seat in self._seats.values()) < MOST_SEATS

    def of(self, phone: str) -> Seat | None:
        return self._seats.get(phone)

    def holding(self, source: Source | None) -> Seat | None:
        return next((seat for seat in self._seats.values() if seat.source == source), None)

    def sit(self, phone: str, side: int | None, name: str, now: float) -> list[PhoneSeated]:
        """There is one table phone, and a full room gives up the absent seat that has been idle longest."""
        notices = []
        if side is None and self.table_phone:
            notices.append(self.leave(self.table_phone))
        if phone not in self._seats:
            if len(self._seats) >= MOST_SEATS:
                notices.append(self.leave(min(self.seats, key=lambda s: (s.connected, s.last_press))))
            free = set(range(1, MOST_SEATS + 1)) - {seat.number for seat in self.seats}
            self._seats[phone] = Seat(phone, min(free), side, connected=True)
        seat = self._seats[phone]
        seat.side, seat.name, seat.last_press = side, clean_name(name), now
        return [*notices, PhoneSeated(seat, side)]

    def leave(self, seat: Seat) -> PhoneSeated:
        del self._seats[seat.phone]
        return PhoneSeated(seat, None, left=True)
