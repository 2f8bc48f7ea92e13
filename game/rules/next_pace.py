"""The ghost's pace to suggest for a rematch."""

from __future__ import annotations

from game.rules.match import Match
from game.rules.modes.mode import ModeName
from game.rules.modes.together import MAX_PACE, TEAM, paces


def next_pace(match: Match) -> int | None:
    """Set-up's next pace up after a win, or down after a loss. Beyond set-up's paces, one cell at a time."""
    if match.setup.mode is not ModeName.TOGETHER:
        return None
    pace, offered = match.setup.ghost_pace, paces(match.setup.glass_seconds)
    if match.winner == TEAM:
        suggested = min((each for each in offered if each > pace), default=pace + 1)
    else:
        suggested = max((each for each in offered if each < pace), default=pace - 1)
    return suggested if 1 <= suggested <= MAX_PACE else None
