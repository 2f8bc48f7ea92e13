"""How far one pawn moves. Each mode builds a turn's moves from these."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING

from game.rules.house_rules import HouseRule
from game.rules.track import Cell
from game.rules.turn import Pile, Turn

if TYPE_CHECKING:
    from game.rules.match import Match, Positions

FINAL_MINIMUM = 3
GENTLE_MINIMUM = 1


class Cause(StrEnum):
    """Why a pawn moves."""

    DESCRIBED = "described"
    GUESSED = "guessed"
    GIFT = "gift"
    GHOST = "ghost"


@dataclass(frozen=True, slots=True)
class Move:
    team: int
    cause: Cause
    start: int
    end: int
    #: The words found, or the cells owed, before fouls, blue cells and Arrivée limited the move.
    points: int
    held_on_blue: bool = False

    @property
    def steps(self) -> int:
        return self.end - self.start

    def unless_won_by(self, earlier: Move, match: Match) -> Move:
        """Once a move has won the match, the other pawns stay."""
        has_won = earlier.end >= match.finish and not match.plays(HouseRule.EQUAL_TURNS)
        return replace(self, end=self.start, held_on_blue=False) if has_won else self


def final_minimum(match: Match) -> int:
    """The words to find in one turn to leave a blue cell."""
    return GENTLE_MINIMUM if match.plays(HouseRule.GENTLE_FINISH) else FINAL_MINIMUM


def fouls(match: Match, turn: Turn) -> int:
    """The buzzed cards, and the passed ones where passes are costly."""
    return turn.count(Pile.BUZZED) + (turn.count(Pile.PASSED) if match.plays(HouseRule.PASS_PENALTY) else 0)


def advance(match: Match, team: int, found: int, *, less: int = 0, cause: Cause = Cause.DESCRIBED) -> Move:
    """A move for words found, never backwards."""
    held = match.cell_of(team) is Cell.FINAL and found < final_minimum(match)
    return Move(team, cause, *_span(match, team, 0 if held else max(found - less, 0)), found, held)


def gift(match: Match, team: int, points: int) -> Move:
    """A move for another team's fouls."""
    held = points > 0 and match.cell_of(team) is Cell.FINAL and not match.plays(HouseRule.BLUE_PENALTIES)
    return Move(team, Cause.GIFT, *_span(match, team, 0 if held else points), points, held)


def drift(match: Match, ghost: int, points: int) -> Move:
    return Move(ghost, Cause.GHOST, *_span(match, ghost, points), points)


def _span(match: Match, pawn: int, steps: int) -> tuple[int, int]:
    start = match.positions[pawn]
    return start, start + steps if match.plays(HouseRule.EQUAL_TURNS) else min(start + steps, match.finish)


def moves_after(match: Match, turn: Turn) -> tuple[Move, ...]:
    return match.mode.moves(match, turn)


def positions_after(match: Match, turn: Turn) -> Positions:
    ends = {move.team: move.end for move in moves_after(match, turn)}
    return tuple(ends.get(team, position) for team, position in enumerate(match.positions))
