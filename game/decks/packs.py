"""Our own decks: a base and its packs in each language, as listed in assets/decks/packs.toml."""

from __future__ import annotations

import csv
import functools
import sys
import tomllib
from dataclasses import dataclass

from game.decks.deck import Deck, Location
from game.resources.paths import ASSETS
from game.rules.entry import Entry

OUR_FOLDER = ASSETS / "decks"
BASE, KIDS, LEARNERS, ADULTS, CHRISTMAS = "base", "kids", "learners", "adults", "christmas"


@dataclass(frozen=True, slots=True)
class DeckPack:
    """The title and the line are in the pack's own language."""

    name: str
    language: str
    cards: int
    title: str
    line: str

    @property
    def kind(self) -> str:
        return self.name.partition("-")[2] or BASE

    @property
    def is_general(self) -> bool:
        """It suits any table on any evening, so a new player starts with it."""
        return self.kind not in (KIDS, LEARNERS, ADULTS, CHRISTMAS)


PACKS = {
    name: DeckPack(name, **fields)
    for name, fields in tomllib.loads((OUR_FOLDER / "packs.toml").read_text("utf-8")).items()
}


def packs_in(language: str) -> list[DeckPack]:
    return [pack for pack in PACKS.values() if pack.language == language]


@functools.cache
def read_pack(pack: DeckPack) -> Deck:
    """Ours are clean and all of one shape, so they skip the readers, which would slow set-up down."""
    _, *rows = csv.reader((OUR_FOLDER / f"{pack.name}.csv").read_text("utf-8").splitlines())
    adults_only = pack.kind == ADULTS
    shared = (list(map(sys.intern, row)) for row in rows)  # Most words are on several cards.
    entries = tuple(Entry(row[0], tuple(row[1:-3]), row[-3], row[-2], row[-1], adults_only) for row in shared)
    return Deck(pack.name, entries, locations=_rows(len(rows)))


def _rows(count: int) -> tuple[Location, ...]:
    return tuple(map(Location, range(2, count + 2)))
