"""Presses that come too close together. They are filtered here, before they become actions."""

from __future__ import annotations

from game.rules.actions import Contest, FileCard
from game.rules.turn import Pile, Turn

#: Seconds after a filing during which Found and Pass do nothing.
DOUBLE_PRESS_GUARD = 0.4
#: Seconds after a filing during which a buzz is about the card just filed.
LATE_BUZZ_WINDOW = 1.2
#: Seconds during which the review ignores every press.
REVIEW_GUARD = 1.5
#: Seconds for which a button that both files and confirms must have rested, to confirm after a turn.
HAMMERING_REST = 0.5
#: Seconds during which a pause in mid-turn ignores the buzzers.
PAUSE_GUARD = 0.6


def filing_action(turn: Turn, pile: Pile, since_last_filing: float) -> FileCard | Contest | None:
    """What a press for `pile` does, if anything."""
    if pile is not Pile.BUZZED:
        return FileCard(pile) if since_last_filing >= DOUBLE_PRESS_GUARD else None
    if since_last_filing >= LATE_BUZZ_WINDOW or not turn.filings:
        return FileCard(pile)
    just_filed = turn.filings[-1]
    return None if just_filed.pile is Pile.BUZZED or just_filed.contested else Contest()
