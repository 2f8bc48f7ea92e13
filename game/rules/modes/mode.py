"""What differs from one way of playing to another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import StrEnum
from typing import TYPE_CHECKING, ClassVar

from game.rules.house_rules import HouseRule
from game.rules.teams import Player, Team
from game.rules.track import Cell

if TYPE_CHECKING:
    from game.rules.match import Match
    from game.rules.scoring import Move
    from game.rules.turn import Turn


class ModeName(StrEnum):
    """The values are the names that `--mode` takes."""

    TEAMS = "teams"
    TOGETHER = "together"
    FREE_FOR_ALL = "free-for-all"


class Role(StrEnum):
    """What a team's players do during a turn, unless they are its describer."""

    GUESSER = "guesser"
    JUDGE = "judge"


class Mode(ABC):
    """Turn order, roles, moves and the outcome. Nothing else in the game works these out."""

    #: How many teams may play. The first is the usual number.
    team_counts: ClassVar[range]
    #: Pawns that race without anybody playing them. They are numbered after the teams.
    extra_pawns: ClassVar[tuple[Team, ...]] = ()
    ignored_rules: ClassVar[frozenset[HouseRule]] = frozenset()

    @abstractmethod
    def moves(self, match: Match, turn: Turn) -> tuple[Move, ...]:
        """How the pawns move after `turn`, in order."""

    def team_at(self, match: Match, slot: int) -> int:
        """Who has this place in the order of play, which counts from 0."""
        return (match.setup.first_team + slot) % len(match.teams)

    def guessing(self, match: Match) -> int:
        """The team that the describer talks to."""
        return match.team

    def role(self, match: Match, team: int) -> Role:
        return Role.GUESSER if team in (match.team, self.guessing(match)) else Role.JUDGE

    def describer(self, team: Team) -> Player | None:
        return team.describer

    def cell(self, match: Match, pawn: int, cell: Cell) -> Cell:
        """What `cell` counts as, for this pawn."""
        return cell

    def can_play(self, teams: tuple[Team, ...]) -> bool:
        return len(teams) in self.team_counts and all(
            team.is_playable and not team.has_left for team in teams
        )

    def is_over(self, match: Match) -> bool:
        """Whether the turn that has just been scored ends the match."""
        furthest = max(match.positions[pawn] for pawn in match.racing)
        has_arrived = furthest >= match.finish
        if has_arrived and not match.plays(HouseRule.EQUAL_TURNS):
            return True
        played, limit = match.round_of(match.scored[-1].turn.slot), match.setup.rounds
        is_alone = sum(match.positions[pawn] == furthest for pawn in match.racing) == 1
        return match.round > played and is_alone and (has_arrived or (limit is not None and played >= limit))

    def rematch_starter(self, match: Match) -> int:
        """The losers start."""
        return min(
            (team for team in match.racing if team < len(match.teams)), key=match.positions.__getitem__
        )
