"""How far one pawn moves. Each mode builds a turn's moves from these."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.house_rules import HouseRule
from game.rules.track import Cell
from game.rules.turn import Pile, Turn

if TYPE_CHECKING:
    from game.rules.match import Match, Positions

FINAL_MINIMUM = 3
GENTLE_MINIMUM = 1


@dataclass(frozen=True, slots=True)
class Move:
    team: int
    start: int
    end: int
    #: What the piles were worth to this team, before blue cells and Arrivée limited the move.
    points: int
    held_on_blue: bool = False

    @property
    def steps(self) -> int:
        return self.end - self.start


def final_minimum(match: Match) -> int:
    """The words to find in one turn to leave a blue cell."""
    return GENTLE_MINIMUM if match.plays(HouseRule.GENTLE_FINISH) else FINAL_MINIMUM


def fouls(match: Match, turn: Turn) -> int:
    """The buzzed cards, and the passed ones where passes are costly."""
    return turn.count(Pile.BUZZED) + (turn.count(Pile.PASSED) if match.plays(HouseRule.PASS_PENALTY) else 0)


def advance(match: Match, team: int, found: int) -> Move:
    """A move for words found."""
    return _move(match, team, found, held=match.cell_of(team) is Cell.FINAL and found < final_minimum(match))


def gift(match: Match, team: int, points: int, *, after: Move) -> Move:
    """A move for another team's fouls. There is none if the move before it has won the match."""
    if after.end >= match.finish and not match.plays(HouseRule.EQUAL_TURNS):
        return Move(team, match.positions[team], match.positions[team], points)
    blue_holds = match.cell_of(team) is Cell.FINAL and not match.plays(HouseRule.BLUE_PENALTIES)
    return _move(match, team, points, held=blue_holds and points > 0)


def _move(match: Match, team: int, points: int, *, held: bool) -> Move:
    start = match.positions[team]
    end = start if held else start + points
    if not match.plays(HouseRule.EQUAL_TURNS):
        end = min(end, match.finish)
    return Move(team, start, end, points, held)


def moves_after(match: Match, turn: Turn) -> tuple[Move, ...]:
    return match.setup.mode.moves(match, turn)


def positions_after(match: Match, turn: Turn) -> Positions:
    ends = {move.team: move.end for move in moves_after(match, turn)}
    return tuple(ends.get(team, position) for team, position in enumerate(match.positions))
