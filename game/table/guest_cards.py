"""The cards that guests write before a match, and the entries that they become."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.rules.entry import Entry

MAX_GUEST_CARDS = 300
MAX_CARDS_EACH = 20
MAX_GUEST_FORBIDDEN = 5
MAX_GUEST_WORD = 32


@dataclass(frozen=True, slots=True)
class GuestCard:
    #: Grows with each card written, and is kept by an edit.
    number: int
    #: The seat of the phone that sent it.
    phone: str
    author: str
    word: str
    forbidden: tuple[str, ...] = ()
    #: It has been dealt, so it is no longer a secret.
    spent: bool = False

    @property
    def entry(self) -> Entry:
        return Entry(self.word, self.forbidden, authors=(self.author,) if self.author else ())


def entries_of(cards: Iterable[GuestCard]) -> tuple[Entry, ...]:
    """Of two cards with one word, the first written is played, and both guests are its authors."""
    by_key: dict[str, Entry] = {}
    for entry in (card.entry for card in cards):
        first = by_key.get(entry.key, entry)
        by_key[entry.key] = replace(first, authors=tuple(dict.fromkeys(first.authors + entry.authors)))
    return tuple(by_key.values())
