"""What a continued match keeps, so that its phones come back by themselves."""

from __future__ import annotations

import re
import secrets
from dataclasses import dataclass, replace

from game.phones.seats import MOST_SEATS, clean_name, phone_seat
from game.table.intents import Source
from game.table.seating import Seat

#: No 0/o, 1/i/l, 2/z, 5/s, 9/g/q or u/v: the code is read off a TV and typed.
CODE_ALPHABET = "34678abcdefhjkmnprtwxy"
CODE_LENGTH = 9
_CODE = re.compile(f"[{CODE_ALPHABET}]{{{CODE_LENGTH}}}")


@dataclass(frozen=True, slots=True)
class Saved:
    code: str
    port: int | None
    address: str | None
    seats: list[Seat]
    #: The phone that has the card, or had it last. One that is lent has no side.
    holder: Source | None = None

    @classmethod
    def from_json(cls, data: object) -> Saved:
        """Whatever is missing or damaged starts afresh: at worst, people scan the code again."""
        fields = data if isinstance(data, dict) else {}
        code, port, address = fields.get("code"), fields.get("port"), fields.get("address")
        seats = _seats(fields.get("seats"))
        holder = next((seat.source for seat in seats if seat.id == fields.get("holder")), None)
        return cls(
            code if isinstance(code, str) and _CODE.fullmatch(code) else _new_code(),
            port if type(port) is int and 0 < port < 2**16 else None,
            address if isinstance(address, str) else None,
            seats,
            replace(holder, side=None) if holder and fields.get("lent") is True else holder,
        )

    def to_json(self) -> dict[str, object]:
        seats = [{"phone": s.id, "number": s.number, "side": s.side, "name": s.player} for s in self.seats]
        holder = {"holder": self.holder.id, "lent": self.holder.side is None} if self.holder else {}
        return {"code": self.code, "port": self.port, "address": self.address, "seats": seats, **holder}


def _new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def _seats(rows: object) -> list[Seat]:
    seats: list[Seat] = []
    for row in rows if isinstance(rows, list) else ():
        match row:
            case {
                "phone": str(phone),
                "number": int(number),
                "side": 0 | 1 | 2 | 3 | 4 | 5 | None as side,
                "name": str(name),
            }:
                clashes = (s.id == phone or s.number == number or s.side is side is None for s in seats)
                if 1 <= number <= MOST_SEATS and not any(clashes):
                    seat = phone_seat(
                        phone, int(number), side if side is None else int(side), clean_name(name)
                    )
                    seats.append(replace(seat, connected=False))
    return seats
