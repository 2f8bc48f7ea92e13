"""The score across the matches of one evening. It is not stored."""

from __future__ import annotations

from collections import Counter

from msgspec import Struct

from game.rules.match import Match
from game.rules.teams import Team

#: With no match finished for this long, the evening is over, even if the game was left running.
BREAK_SECONDS = 6 * 3600


class Evening(Struct, frozen=True):
    #: The winner of each match.
    winners: tuple[Team, ...] = ()
    last_finish: float = 0.0

    def after(self, match: Match, now: float) -> Evening:
        """With this match too, if it is over."""
        if match.winner is None:
            return self
        earlier = self.winners if now - self.last_finish < BREAK_SECONDS else ()
        return Evening((*earlier, match.pawns[match.winner]), now)

    def wins(self, team: Team) -> int:
        """A team is known by its name, else by its pawn, whoever comes or goes. A lone player, by theirs."""
        if len(team.players) == 1:
            return sum(team.names[0] in winner.names for winner in self.winners)
        return sum((winner.name or winner.pawn) == (team.name or team.pawn) for winner in self.winners)

    @property
    def leader(self) -> tuple[str, int] | None:
        """The one player who has won most, which still means something once the teams have been mixed."""
        best = Counter(name for winner in self.winners for name in winner.names).most_common(2)
        return best[0] if len(best) == 1 or (best and best[0][1] > best[1][1]) else None
