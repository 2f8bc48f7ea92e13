"""The words of a match that nobody found."""

from __future__ import annotations

from dataclasses import replace

from game.rules.entry import Entry
from game.rules.match import Match
from game.rules.turn import Pile


def missed_words(match: Match) -> tuple[Entry, ...]:
    """Each once, in the order of play. One that was found at another try is not missed."""
    filings = [filing for scored in match.scored for filing in scored.turn.filings]
    found = {filing.entry.key for filing in filings if filing.pile is Pile.FOUND}
    missed = {filing.entry.key: filing.entry for filing in filings if filing.entry.key not in found}
    return tuple(replace(entry, authors=()) for entry in missed.values())
