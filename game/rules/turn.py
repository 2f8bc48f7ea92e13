"""One team's turn: the card in hand and the three piles."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.rules.entry import Entry


class Pile(StrEnum):
    FOUND = "found"
    BUZZED = "buzzed"
    PASSED = "passed"
    #: The card in hand when the sand ran out. It scores nothing, and is not a pass.
    TIMEOUT = "timeout"


@dataclass(frozen=True, slots=True)
class Filing:
    entry: Entry
    pile: Pile
    contested: bool = False


@dataclass(frozen=True, slots=True)
class Turn:
    team: int
    describer: str | None
    guesser: str | None
    #: Every card that has shown. After an undo it is longer than the filings and the hand.
    drawn: tuple[Entry, ...] = ()
    filings: tuple[Filing, ...] = ()

    @property
    def hand(self) -> Entry | None:
        return self.drawn[len(self.filings)] if len(self.drawn) > len(self.filings) else None

    def count(self, pile: Pile) -> int:
        return sum(filing.pile is pile for filing in self.filings)
