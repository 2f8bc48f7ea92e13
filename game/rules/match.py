"""The whole state of a match. It never changes: an action makes a new one."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import StrEnum
from itertools import count

from game.rules.dealing import NO_EXTRAS, Extras, Pack
from game.rules.entry import DEFAULT_FORBIDDEN, Entry
from game.rules.house_rules import HouseRule
from game.rules.modes import MODES
from game.rules.modes.mode import Mode, ModeName, Role
from game.rules.teams import Help, Player, Team
from game.rules.track import Cell, Track
from game.rules.turn import Turn
from game.rules.twists import Twist

DEFAULT_GLASS_SECONDS = 60
MAX_ROUNDS = 99
CHILD_SAND = 1.5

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
    mode: ModeName = ModeName.TEAMS
    ghost_pace: int = 1
    #: The limit of rounds, if there is one.
    rounds: int | None = None
    #: The most forbidden words that a card shows.
    forbidden: int = DEFAULT_FORBIDDEN
    #: Their cards are among the entries, so that the table can change its mind between turns.
    skipped_levels: frozenset[str] = frozenset()
    extras: Extras = NO_EXTRAS
    #: The order in which the house rule `surprises` draws them.
    twists: tuple[Twist, ...] = tuple(Twist)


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
    #: With the table's later changes to the glass, the levels and the limit.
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
        pawns = len(setup.teams) + len(MODES[setup.mode].extra_pawns)
        return cls(setup, setup.teams, Pack(setup.entries, setup.extras), (0,) * pawns)

    @property
    def mode(self) -> Mode:
        return MODES[self.setup.mode]

    def plays(self, rule: HouseRule) -> bool:
        return rule in self.setup.house_rules and rule not in self.mode.ignored_rules

    # Whose turn it is. Between turns, these are about the next one.

    @property
    def slot(self) -> int:
        """This turn's place in the order of play. The places of players who have left are skipped."""
        if self.turn:
            return self.turn.slot
        slots = count(self.scored[-1].turn.slot + 1 if self.scored else 0)
        return next(slot for slot in slots if not self.teams[self.mode.team_at(self, slot)].has_left)

    @property
    def round(self) -> int:
        return self.round_of(self.slot)

    def round_of(self, slot: int) -> int:
        """From 1."""
        return slot // len(self.teams) + 1

    @property
    def team(self) -> int:
        """The team that describes."""
        return self.mode.team_at(self, self.slot)

    @property
    def guessing_team(self) -> int:
        return self.mode.guessing(self)

    @property
    def judges(self) -> list[int]:
        """The teams that see the card and may buzz, from the next to play. Together, there are none."""
        teams = ((self.team + ahead) % len(self.teams) for ahead in range(len(self.teams)))
        return [team for team in teams if self.role(team) is Role.JUDGE and not self.teams[team].has_left]

    def role(self, team: int) -> Role:
        return self.mode.role(self, team)

    @property
    def describer(self) -> Player | None:
        return self.turn.describer if self.turn else self.mode.describer(self.teams[self.team])

    @property
    def possible_describers(self) -> tuple[Player, ...]:
        """Whom the team may choose, next in line first: not its last describer, if anybody else can."""
        team, last = self.teams[self.team], self.last_describer(self.team)
        if team.describer is None:
            return ()
        return tuple(player for player in team.describers if player.name != last) or team.describers

    def last_describer(self, team: int) -> str | None:
        turns = [
            turn for turn in (*(each.turn for each in self.scored), self.turn) if turn and turn.team == team
        ]
        return turns[-1].describer_name if turns else None

    def helps(self, help: Help) -> bool:
        """Whether this turn's describer has that help."""
        return self.describer is not None and help in self.describer.help

    @property
    def cell(self) -> Cell:
        """The cell that counts for this turn."""
        return self.cell_of(self.team)

    @property
    def seconds(self) -> int:
        """All the sand of this turn."""
        if self.turn:
            return self.turn.seconds
        sand = self.cell.glasses * self.setup.glass_seconds
        return math.ceil(sand * CHILD_SAND) if self.helps(Help.CHILD) else sand

    @property
    def twist(self) -> Twist | None:
        if not self.plays(HouseRule.SURPRISES) or self.round % 2 or self.helps(Help.CHILD):
            return None
        return self.setup.twists[(self.round // 2 - 1) % len(self.setup.twists)]

    # The race

    @property
    def pawns(self) -> tuple[Team, ...]:
        """The teams, then the ghost if there is one. `positions` is in this order."""
        return self.teams + self.mode.extra_pawns

    @property
    def racing(self) -> list[int]:
        """The pawns that can still win."""
        return [number for number, pawn in enumerate(self.pawns) if not pawn.has_left]

    @property
    def finish(self) -> int:
        return len(self.setup.track) - 1

    @property
    def on_track(self) -> Positions:
        """Where the pawns stand: never past Arrivée."""
        return tuple(min(position, self.finish) for position in self.positions)

    def cell_of(self, pawn: int) -> Cell:
        """What the cell under this pawn counts as."""
        return self.mode.cell(self, pawn, self.setup.track[self.on_track[pawn]])

    @property
    def winner(self) -> int | None:
        return max(self.racing, key=self.positions.__getitem__) if self.phase is Phase.OVER else None

    @property
    def can_reopen(self) -> bool:
        return bool(self.scored) and self.turn is None
