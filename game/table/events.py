"""The events that the table sends to its listeners: the scenes, the sound, the storage and the event file.

They are Structs because a dataclass takes twenty times as long to define, and the title waits for these.
"""

from __future__ import annotations

from collections.abc import Callable

from msgspec import Struct

from game.rules.entry import Entry
from game.rules.match import Match, Positions
from game.rules.scoring import Move
from game.rules.turn import Pile
from game.rules.twists import Twist
from game.table.intents import Source
from game.text.messages import Message


class Progressed(Struct, frozen=True):
    """The recording has a new action, or some more sand has fallen: there is something to save."""


class Ready(Struct, frozen=True):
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


class Counted(Struct, frozen=True):
    """3, 2 or 1."""

    number: int


class SandStarted(Struct, frozen=True):
    pass


class Dealt(Struct, frozen=True):
    entry: Entry


class Filed(Struct, frozen=True):
    entry: Entry
    pile: Pile
    by: Source


class Contested(Struct, frozen=True):
    by: Source


class Undone(Struct, frozen=True):
    entry: Entry
    pile: Pile


class HalfTime(Struct, frozen=True):
    """On a double cell, this is when the second glass starts."""

    second_glass: bool


class LastSeconds(Struct, frozen=True):
    """Each second from ten to one."""

    left: int


class TurnEnded(Struct, frozen=True):
    """The sand has run out, or the cards have."""

    out_of_sand: bool


class Paused(Struct, frozen=True):
    reason: Message | None


class Resumed(Struct, frozen=True):
    pass


class Banned(Struct, frozen=True):
    entry: Entry
    banned: bool


class Scored(Struct, frozen=True):
    moves: tuple[Move, ...]
    positions: Positions


class Reopened(Struct, frozen=True):
    positions: Positions


class Won(Struct, frozen=True):
    team: int


class Finished(Struct, frozen=True):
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
