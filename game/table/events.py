"""The events that the table sends to its listeners: the scenes, the sound, the storage and the event file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.rules.entry import Entry
from game.rules.match import Match, Positions
from game.rules.scoring import Move
from game.rules.turn import Pile
from game.rules.twists import Twist
from game.table.intents import Source
from game.text.messages import Message


@dataclass(frozen=True, slots=True)
class Progressed:
    """The recording has a new action, or some more sand has fallen: there is something to save."""


@dataclass(frozen=True, slots=True)
class Ready:
    """The pawns have stopped, and the board waits for a team to start its turn."""

    team: int
    seconds: int
    solo: bool
    describer: str | None
    #: The guessing team, where it is not the describer's.
    guesser: int | None
    twist: Twist | None

    @classmethod
    def of(cls, match: Match) -> Ready:
        describer = match.describer.name if match.describer else None
        guesser = None if match.guessing_team == match.team else match.guessing_team
        return cls(match.team, match.seconds, match.cell.is_solo, describer, guesser, match.twist)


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
