"""The rulebook's game."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.modes.mode import Mode, Role
from game.rules.scoring import Move, advance, fouls, gift
from game.rules.turn import Pile, Turn

if TYPE_CHECKING:
    from game.rules.match import Match


@dataclass(frozen=True, slots=True)
class Teams(Mode):
    """Teams take turns. The next to play gets a cell for each foul."""

    def role(self, match: Match, team: int) -> Role:
        return Role.GUESSER if team == match.team else Role.JUDGE

    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        first, judges = advance(match, turn.team, turn.count(Pile.FOUND)), (turn.team + 1) % len(match.teams)
        return first, gift(match, judges, fouls(match, turn), after=first)
