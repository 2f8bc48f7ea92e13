"""The events that the table sends to its listeners: the scenes, the sound, the storage and the event file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.entry import Entry
from game.rules.match import Match, Positions
from game.rules.scoring import Move
from game.rules.turn import Pile
from game.table.intents import Source
from game.text.messages import Message


@dataclass(frozen=True, slots=True)
class Progressed:
    """The recording has a new action, or some more sand has fallen: there is something to save."""


@dataclass(frozen=True, slots=True)
class Ready:
    """The pawns have stopped, and the board waits for a team to start its turn."""

    match: Match


@dataclass(frozen=True, slots=True)
class Counted:
    """3, 2 or 1."""

    number: int


@dataclass(frozen=True, slots=True)
class SandStarted:
    pass


@dataclass(frozen=True, slots=True)
class Dealt:
    entry: Entry


@dataclass(frozen=True, slots=True)
class Filed:
    entry: Entry
    pile: Pile
    by: Source


@dataclass(frozen=True, slots=True)
class Contested:
    by: Source


@dataclass(frozen=True, slots=True)
class Undone:
    entry: Entry
    pile: Pile


@dataclass(frozen=True, slots=True)
class HalfTime:
    """On a double cell, this is when the second glass starts."""

    second_glass: bool


@dataclass(frozen=True, slots=True)
class LastSeconds:
    """Each second from ten to one."""

    left: int


@dataclass(frozen=True, slots=True)
class TurnEnded:
    """The sand has run out, or the cards have."""

    out_of_sand: bool


@dataclass(frozen=True, slots=True)
class Paused:
    reason: Message | None


@dataclass(frozen=True, slots=True)
class Resumed:
    pass


@dataclass(frozen=True, slots=True)
class Banned:
    entry: Entry
    banned: bool


@dataclass(frozen=True, slots=True)
class Scored:
    moves: tuple[Move, ...]
    positions: Positions


@dataclass(frozen=True, slots=True)
class Reopened:
    positions: Positions


@dataclass(frozen=True, slots=True)
class Won:
    team: int


@dataclass(frozen=True, slots=True)
class Finished:
    """The winning pawn has stopped."""


Event = (
    Progressed
    | Ready
    | Counted
    | SandStarted
    | Dealt
    | Filed
    | Contested
    | Undone
    | HalfTime
    | LastSeconds
    | TurnEnded
    | Paused
    | Resumed
    | Banned
    | Scored
    | Reopened
    | Won
    | Finished
)
Listener = Callable[[Event], None]
