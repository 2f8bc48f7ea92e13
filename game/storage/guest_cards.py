"""guest-cards.json: what guests have written, and the phones' seats, so that both outlive a power cut."""

from __future__ import annotations

from typing import Annotated, Any

from msgspec import Struct

from game.storage.document import Fields, Format
from game.storage.players import is_name
from game.storage.validation import FieldReader, require, shallow_object, to_json
from game.table.choices import MAX_PLAYER_NAME
from game.table.guest_cards import MAX_GUEST_WORD, GuestCard


class Written(Struct, frozen=True):
    cards: tuple[GuestCard, ...] = ()
    #: What the phones' server needs to take its port, code and seats again.
    phones: dict[str, Any] | None = None


def _drawable(card: GuestCard) -> GuestCard:
    require(all(is_name(word, MAX_GUEST_WORD) for word in (card.word, *card.forbidden)))
    require(not card.author or is_name(card.author, MAX_PLAYER_NAME))
    return card


def _decode(fields: Fields, reader: FieldReader) -> Written:
    kinds = {
        "cards": tuple[Annotated[GuestCard, _drawable], ...],
        "phones": Annotated[Any, lambda phones: None if phones is None else shallow_object(phones)],
    }
    return Written(**reader.read_fields(fields, kinds))


GUEST_CARDS = Format[Written]("guest-cards.json", to_json, _decode)
