"""One team's turn: the card in hand and the three piles."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.rules.entry import Entry
from game.rules.teams import Player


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
    describer: Player | None
    #: Who guesses alone, on a solo cell.
    guesser: str | None
    #: Its place in the order of play, and all its sand.
    slot: int
    seconds: int
    #: Every card that has shown. After an undo it is longer than the filings and the hand.
    drawn: tuple[Entry, ...] = ()
    filings: tuple[Filing, ...] = ()

    @property
    def hand(self) -> Entry | None:
        return self.drawn[len(self.filings)] if len(self.drawn) > len(self.filings) else None

    @property
    def describer_name(self) -> str | None:
        return self.describer.name if self.describer else None

    @property
    def found(self) -> int:
        return self.count(Pile.FOUND)

    def count(self, pile: Pile) -> int:
        return sum(filing.pile is pile for filing in self.filings)
