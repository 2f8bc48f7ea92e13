"""Where the card shows. `setup/card_displays.py` changes it; the rest of the game only reads it."""

from __future__ import annotations

from msgspec import Struct

from game.rules.secrecy import CardView

TURNED_BACKS = frozenset({CardView.SHARED})


class CardViews(Struct):
    wanted: frozenset[CardView] = TURNED_BACKS
    #: What is really open: phones that could not be served are not in it.
    in_use: frozenset[CardView] = TURNED_BACKS
    #: The address in the QR code, while the phones' server is listening.
    phones_url: str | None = None
