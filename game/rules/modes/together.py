"""One team races a ghost."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.house_rules import HouseRule
from game.rules.modes.mode import Mode
from game.rules.scoring import Move, advance, drift, fouls
from game.rules.teams import Team
from game.rules.track import Cell
from game.rules.turn import Turn

if TYPE_CHECKING:
    from game.rules.match import Match

TEAM, GHOST = 0, 1
GHOST_PAWN = "phantom"
MAX_PACE = 20


def paces(glass_seconds: int) -> tuple[int, ...]:
    """The ghost's cells a turn that set-up offers, gentlest first."""
    return tuple(min(max((pace * glass_seconds + 30) // 60, 1), MAX_PACE) for pace in (3, 5, 7))


class Together(Mode):
    team_counts = range(1, 2)
    extra_pawns = (Team(pawn=GHOST_PAWN),)
    ignored_rules = frozenset({HouseRule.EQUAL_TURNS})

    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        first = advance(match, TEAM, turn.found)
        return first, drift(match, GHOST, match.setup.ghost_pace + fouls(match, turn)).unless_won_by(
            first, match
        )

    def cell(self, match: Match, pawn: int, cell: Cell) -> Cell:
        if pawn == GHOST:
            return Cell.PLAIN
        return cell.without_solo if len(match.teams[TEAM].players) == 2 else cell
