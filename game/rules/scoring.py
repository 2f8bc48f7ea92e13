"""How far the pawns move after a turn, and when the match is over."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.house_rules import HouseRule
from game.rules.match import Match, Positions
from game.rules.track import Cell
from game.rules.turn import Pile, Turn

FINAL_MINIMUM = 3
GENTLE_MINIMUM = 1


@dataclass(frozen=True, slots=True)
class Move:
    team: int
    start: int
    end: int
    #: What the piles were worth to this team, before blue cells and Arrivée had their say.
    points: int
    held_on_blue: bool = False

    @property
    def steps(self) -> int:
        return self.end - self.start


def final_minimum(match: Match) -> int:
    """The words to find in one turn to leave a blue cell."""
    return GENTLE_MINIMUM if match.plays(HouseRule.GENTLE_FINISH) else FINAL_MINIMUM


def moves_after(match: Match, turn: Turn) -> tuple[Move, Move]:
    """The describing team's move, then the opponents'."""
    team, opponents = turn.team, 1 - turn.team

    found = turn.count(Pile.FOUND)
    too_few = match.cell_of(team) is Cell.FINAL and found < final_minimum(match)
    first = _move(match, team, found, held=too_few)

    owed = turn.count(Pile.BUZZED) + (turn.count(Pile.PASSED) if match.plays(HouseRule.PASS_PENALTY) else 0)
    if first.end >= match.finish and not match.plays(HouseRule.EQUAL_TURNS):
        return first, Move(opponents, match.positions[opponents], match.positions[opponents], owed)
    blue_holds = match.cell_of(opponents) is Cell.FINAL and not match.plays(HouseRule.BLUE_PENALTIES)
    return first, _move(match, opponents, owed, held=blue_holds and owed > 0)


def _move(match: Match, team: int, points: int, *, held: bool) -> Move:
    start = match.positions[team]
    end = start if held else start + points
    if not match.plays(HouseRule.EQUAL_TURNS):
        end = min(end, match.finish)
    return Move(team, start, end, points, held)


def positions_after(match: Match, turn: Turn) -> Positions:
    ends = {move.team: move.end for move in moves_after(match, turn)}
    return ends[0], ends[1]


def is_over(match: Match, positions: Positions, turns_played: int) -> bool:
    arrived = max(positions) >= match.finish
    if match.plays(HouseRule.EQUAL_TURNS):
        return arrived and turns_played % 2 == 0 and positions[0] != positions[1]
    return arrived
