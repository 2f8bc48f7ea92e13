"""One moment of the evening: all that the phones' buttons and views depend on."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from game.rules.match import Phase
from game.rules.modes.mode import ModeName
from game.rules.teams import Player, Team
from game.table.guest_cards import GuestCard
from game.table.seating import Seat, Seating
from game.table.table import Table
from game.text.translator import Translator


class Screen(Enum):
    """What the TV shows, as far as phones care."""

    SETUP = auto()
    WRITING = auto()
    VICTORY = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Room:
    seating: Seating
    table: Table | None
    teams: tuple[Team, ...]
    tr: Translator
    mode: ModeName = ModeName.TEAMS
    screen: Screen = Screen.OTHER
    #: Players of other evenings, with their help.
    known: tuple[Player, ...] = ()
    #: Those who wait for the rematch.
    newcomers: tuple[Player, ...] = ()
    cards: tuple[GuestCard, ...] = ()
    #: The phone that may look through all of them.
    organiser: str | None = None
    has_unfinished_match: bool = False

    @cached_property
    def stage(self) -> str:
        if self.table:
            return self.table.stage
        return "writing" if self.screen is Screen.WRITING else "menus"

    @cached_property
    def in_turn(self) -> bool:
        return self.table is not None and self.table.in_turn

    @property
    def teams_may_change(self) -> bool:
        return self.table is None or not (self.in_turn or self.table.match.phase is Phase.OVER)

    @property
    def is_free_for_all(self) -> bool:
        return self.mode is ModeName.FREE_FOR_ALL

    @cached_property
    def sides(self) -> dict[str, int]:
        """Each listed player's team."""
        return {name: side for side, team in enumerate(self.teams) for name in team.names}

    @cached_property
    def seats(self) -> dict[str, Seat]:
        """The phone of each player who has one."""
        return {seat.player: seat for seat in self.seating.phones if seat.player and seat.side is not None}

    @cached_property
    def sides_online(self) -> set[int | None]:
        return {seat.side for seat in self.seating.phones if seat.connected}

    @cached_property
    def describer_has_phone(self) -> bool:
        return self.table is not None and self.table.describer_has_phone

    @cached_property
    def is_blind(self) -> bool:
        return self.table is not None and self.table.describer_is_blind

    def fingerprint(self) -> object:
        """It changes when a view may. The sand counts by the second: pages fill in between."""
        seats = [(seat.id, seat.side, seat.player, seat.connected) for seat in self.seating.phones]
        state = seats, self.teams, self.mode, self.screen, self.cards, self.organiser, self.newcomers
        if (table := self.table) is None:
            return state
        clocks = table.stage, math.ceil(table.sand.count_left), math.ceil(table.sand_left)
        holder = table.starter, table.guesser, table.card_views.in_use
        return state, table, table.match, table.card_number, holder, clocks
