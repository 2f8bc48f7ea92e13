"""The rulebook's game, for two to four teams."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.modes.mode import Mode
from game.rules.scoring import Move, advance, fouls, gift
from game.rules.turn import Turn

if TYPE_CHECKING:
    from game.rules.match import Match


class Teams(Mode):
    """Teams take turns. The next to play gets a cell for each foul."""

    team_counts = range(2, 5)

    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        first = advance(match, turn.team, turn.found)
        return first, gift(match, match.judges[0], fouls(match, turn)).unless_won_by(first, match)
