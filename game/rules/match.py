"""The whole state of a match. It never changes: an action makes a new one."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.rules.dealing import Pack
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.teams import Team
from game.rules.track import Cell, Track
from game.rules.turn import Turn

DEFAULT_GLASS_SECONDS = 60

Positions = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is settled before the first turn. `entries` is in dealing order, and is never empty."""

    teams: tuple[Team, Team]
    track: Track
    entries: tuple[Entry, ...]
    first_team: int = 0
    glass_seconds: int = DEFAULT_GLASS_SECONDS
    house_rules: frozenset[HouseRule] = frozenset()


class Phase(StrEnum):
    READY = "ready"
    TURN = "turn"
    REVIEW = "review"
    OVER = "over"


@dataclass(frozen=True, slots=True)
class ScoredTurn:
    turn: Turn
    before: Positions


@dataclass(frozen=True, slots=True)
class Match:
    setup: Setup
    teams: tuple[Team, Team]
    pack: Pack
    #: Past Arrivée only under the equal-turns rule.
    positions: Positions = (0, 0)
    phase: Phase = Phase.READY
    #: The turn being played or reviewed.
    turn: Turn | None = None
    scored: tuple[ScoredTurn, ...] = ()

    @classmethod
    def start(cls, setup: Setup) -> Match:
        return cls(setup, setup.teams, Pack(setup.entries))

    @property
    def team(self) -> int:
        """The team that describes, or is about to."""
        return (self.setup.first_team + len(self.scored)) % 2

    @property
    def opponents(self) -> int:
        return 1 - self.team

    @property
    def finish(self) -> int:
        return len(self.setup.track) - 1

    @property
    def cell(self) -> Cell:
        """The cell that counts for this turn."""
        return self.cell_of(self.team)

    @property
    def seconds(self) -> int:
        """All the sand of this turn."""
        return self.cell.glasses * self.setup.glass_seconds

    @property
    def winner(self) -> int | None:
        return int(self.positions[1] > self.positions[0]) if self.phase is Phase.OVER else None

    @property
    def can_reopen(self) -> bool:
        return bool(self.scored) and self.turn is None

    @property
    def on_track(self) -> Positions:
        """Where the pawns stand: never past Arrivée."""
        return min(self.positions[0], self.finish), min(self.positions[1], self.finish)

    def cell_of(self, team: int) -> Cell:
        return self.setup.track[self.on_track[team]]

    def plays(self, rule: HouseRule) -> bool:
        return rule in self.setup.house_rules
