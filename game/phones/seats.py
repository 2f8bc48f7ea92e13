"""Phones taking and leaving seats."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass, replace

from game.resources import fonts
from game.table.intents import Kind
from game.table.seating import Seat, Seated, Seating
from game.text.messages import msg

MOST_SEATS = 24
LONGEST_NAME = 16


def clean_name(typed: str) -> str:
    """Letters, digits and punctuation on one short line: only what the TV can draw."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    missing = fonts.undrawable(spaced)
    visible = (c for c in spaced if unicodedata.category(c).startswith(("L", "N", "P", "Sm", "Sc", "Zs")))
    kept = (c for c in visible if c not in missing)
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()


@dataclass(frozen=True, slots=True)
class ViewLost:
    """This phone dropped in mid-turn, and no other shows the describer the card."""

    seat: Seat


def phone_seat(phone: str, number: int, side: int | None, name: str) -> Seat:
    """`phone` is derived from a secret that only the phone holds."""
    return Seat(phone, Kind.PHONE, msg("Phone {number}", number=number), number, side, clean_name(name))


def table_phone(seating: Seating) -> Seat | None:
    return next((seat for seat in seating.phones if seat.side is None), None)


def has_room(seating: Seating) -> bool:
    return sum(seat.connected for seat in seating.phones) < MOST_SEATS


def join(seating: Seating, phone: str, side: int | None, name: str) -> Seat:
    """There is one table phone, and a full room gives up the absent seat that has been idle longest."""
    if side is None and (replaced := table_phone(seating)):
        leave(seating, replaced)
    before = seating.get(phone)
    if not before and len(seating.phones) >= MOST_SEATS:
        leave(seating, min(seating.phones, key=lambda seat: (seat.connected, seat.last_press)))
    free = set(range(1, MOST_SEATS + 1)) - {seat.number for seat in seating.phones}
    seat = replace(
        phone_seat(phone, before.number if before else min(free), side, name), last_press=seating.now
    )
    seating.put(seat, Seated(seat, side))
    return seat


def leave(seating: Seating, seat: Seat) -> None:
    seating.remove(seat, Seated(seat, None, left=True))
