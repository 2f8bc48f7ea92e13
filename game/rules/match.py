"""The whole state of a match. It never changes: an action makes a new one."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.dealing import Pack
from game.rules.entry import Entry
from game.rules.house_rules import HouseRule
from game.rules.modes.mode import Mode, Role
from game.rules.modes.teams import Teams
from game.rules.teams import Team
from game.rules.track import Cell, Track
from game.rules.turn import Turn

DEFAULT_GLASS_SECONDS = 60

#: One number for each pawn.
Positions = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Setup:
    """All that is settled before the first turn. `entries` is in dealing order, and is never empty."""

    teams: tuple[Team, ...]
    track: Track
    entries: tuple[Entry, ...]
    first_team: int = 0
    glass_seconds: int = DEFAULT_GLASS_SECONDS
    house_rules: frozenset[HouseRule] = frozenset()
    mode: Mode = field(default_factory=Teams)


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
    teams: tuple[Team, ...]
    pack: Pack
    #: Past Arrivée only under the equal-turns rule.
    positions: Positions
    phase: Phase = Phase.READY
    #: The turn being played or reviewed.
    turn: Turn | None = None
    scored: tuple[ScoredTurn, ...] = ()

    @classmethod
    def start(cls, setup: Setup) -> Match:
        return cls(setup, setup.teams, Pack(setup.entries), (0,) * len(setup.teams))

    @property
    def team(self) -> int:
        """The team that describes, or is about to."""
        return self.setup.mode.playing(self)

    @property
    def judges(self) -> list[int]:
        """The teams that see the card and may buzz, from the next to play."""
        teams = ((self.team + ahead) % len(self.teams) for ahead in range(len(self.teams)))
        return [team for team in teams if self.role(team) is Role.JUDGE]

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
        return self.positions.index(max(self.positions)) if self.phase is Phase.OVER else None

    @property
    def can_reopen(self) -> bool:
        return bool(self.scored) and self.turn is None

    @property
    def on_track(self) -> Positions:
        """Where the pawns stand: never past Arrivée."""
        return tuple(min(position, self.finish) for position in self.positions)

    def role(self, team: int) -> Role:
        return self.setup.mode.role(self, team)

    def cell_of(self, team: int) -> Cell:
        return self.setup.track[self.on_track[team]]

    def plays(self, rule: HouseRule) -> bool:
        return rule in self.setup.house_rules
