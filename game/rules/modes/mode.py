"""What differs from one way of playing to another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import TYPE_CHECKING

from game.rules.house_rules import HouseRule

if TYPE_CHECKING:
    from game.rules.match import Match
    from game.rules.scoring import Move
    from game.rules.turn import Turn


class Role(StrEnum):
    """What a team's players do during a turn, unless they are its describer."""

    GUESSER = "guesser"
    JUDGE = "judge"


class Mode(ABC):
    """Turn order, roles, moves and the outcome. Nothing else in the game works these out."""

    def playing(self, match: Match) -> int:
        """The team that describes, or is about to."""
        return (match.setup.first_team + len(match.scored)) % len(match.teams)

    @abstractmethod
    def role(self, match: Match, team: int) -> Role: ...

    @abstractmethod
    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        """How the pawns move after `turn`, in order."""

    def is_over(self, match: Match) -> bool:
        """Whether the turn that has just been scored ends the match."""
        furthest = max(match.positions)
        if furthest < match.finish:
            return False
        is_round_over = len(match.scored) % len(match.teams) == 0
        return not match.plays(HouseRule.EQUAL_TURNS) or (
            is_round_over and match.positions.count(furthest) == 1
        )

    def rematch_starter(self, match: Match) -> int:
        """The losers start."""
        return match.positions.index(min(match.positions))
