"""Each for themselves: every player is a team of one, and describes to each of the others in turn."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.modes.mode import Mode
from game.rules.scoring import Cause, Move, advance, fouls
from game.rules.teams import Player, Team
from game.rules.track import Cell
from game.rules.turn import Turn

if TYPE_CHECKING:
    from game.rules.match import Match


class FreeForAll(Mode):
    team_counts = range(3, 7)

    def guessing(self, match: Match) -> int:
        count = len(match.teams)
        partner = match.team + 1 + (match.round - 1) % (count - 1)
        stand_ins = ((partner + further) % count for further in range(count))
        return next(team for team in stand_ins if team != match.team and team in match.racing)

    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        first = advance(match, turn.team, turn.found, less=fouls(match, turn))
        second = advance(match, self.guessing(match), turn.found, cause=Cause.GUESSED)
        return first, second.unless_won_by(first, match)

    def describer(self, team: Team) -> Player | None:
        return team.players[0] if team.players else None

    def cell(self, match: Match, pawn: int, cell: Cell) -> Cell:
        return cell.without_solo

    def can_play(self, teams: tuple[Team, ...]) -> bool:
        staying = [team for team in teams if not team.has_left]
        return (
            len(teams) in self.team_counts and len(staying) >= 2 and all(len(t.players) <= 1 for t in teams)
        )
