"""Phones taking and leaving seats."""

from __future__ import annotations

import unicodedata
from dataclasses import replace

from game.phones.room import Room
from game.resources import fonts
from game.table.choices import MAX_PLAYER_NAME, MAX_PLAYERS
from game.table.intents import Kind
from game.table.seating import Seat, Seated, Seating
from game.text.messages import msg

MOST_SEATS = MAX_PLAYERS


def drawable(typed: str) -> str:
    """Letters, digits and punctuation on one line: only what the TV can draw."""
    spaced = " ".join(unicodedata.normalize("NFC", typed).split())
    missing = fonts.undrawable(spaced)
    visible = (c for c in spaced if unicodedata.category(c).startswith(("L", "N", "P", "S", "Zs")))
    return " ".join("".join(c for c in visible if c not in missing).split())


def undrawable(typed: str) -> str:
    """What somebody can see in `typed`, and the TV cannot draw."""
    visible = (c for c in unicodedata.normalize("NFC", typed) if unicodedata.category(c)[0] in "LNPS")
    return fonts.undrawable("".join(visible))


def clean_name(typed: str) -> str:
    return drawable(typed)[:MAX_PLAYER_NAME].rstrip()


def phone_seat(phone: str, number: int, side: int | None, name: str) -> Seat:
    """`phone` is derived from a secret that only the phone holds."""
    return Seat(phone, Kind.PHONE, msg("Phone {number}", number=number), number, side, name)


def table_phone(seating: Seating) -> Seat | None:
    return next((seat for seat in seating.phones if seat.side is None), None)


def has_room(room: Room) -> bool:
    return len(room.seating.phones) < MOST_SEATS or _spare_seat(room) is not None


def _spare_seat(room: Room) -> Seat | None:
    """The absent seat that a full room gives up. It is never one that shows the describer the card."""
    table = room.table

    def is_needed(seat: Seat) -> bool:
        return table is not None and (table.shows_describer(seat.source) or seat.player == table.describer)

    absent = [seat for seat in room.seating.phones if not seat.connected and not is_needed(seat)]
    return min(absent, key=lambda seat: (bool(seat.player), seat.last_press), default=None)


def join(room: Room, phone: str, side: int | None, name: str) -> Seat:
    """There is one table phone."""
    seating = room.seating
    if side is None and (replaced := table_phone(seating)):
        leave(seating, replaced)
    before = seating.get(phone)
    if not before and len(seating.phones) >= MOST_SEATS and (spare := _spare_seat(room)):
        leave(seating, spare)
    free = set(range(1, MOST_SEATS + 1)) - {seat.number for seat in seating.phones}
    seat = replace(
        phone_seat(phone, before.number if before else min(free), side, name), last_press=seating.now
    )
    seating.put(seat, Seated(seat, side))
    return seat


def leave(seating: Seating, seat: Seat) -> None:
    seating.remove(seat, Seated(seat, None, left=True))
