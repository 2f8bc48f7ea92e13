"""What phones ask of the game, besides a `Press`. `app/remote.py` carries each one out."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.teams import Team
from game.rules.turn import Pile
from game.table.guest_cards import GuestCard
from game.table.intents import Press, Source


class Request(Enum):
    START_MATCH = auto()
    RESUME = auto()
    ACCEPT_REVIEW = auto()
    REMATCH = auto()
    CANCEL_CLAIM = auto()
    TURN_BACKS = auto()
    STOP_LOOKING = auto()


@dataclass(frozen=True, slots=True)
class TakeCard:
    """A phone starts the turn, or takes the card in mid-turn. One that is lent comes without its side."""

    source: Source
    #: Who describes instead of the next in line.
    describer: str | None = None


@dataclass(frozen=True, slots=True)
class ChooseGuesser:
    name: str


@dataclass(frozen=True, slots=True)
class MoveCard:
    index: int
    pile: Pile


@dataclass(frozen=True, slots=True)
class SetTeams:
    teams: tuple[Team, ...]


@dataclass(frozen=True, slots=True)
class JoinRematch:
    """When each plays for themselves, a newcomer waits for the next match."""

    name: str


@dataclass(frozen=True, slots=True)
class WriteCard:
    card: GuestCard


@dataclass(frozen=True, slots=True)
class DropCard:
    number: int


@dataclass(frozen=True, slots=True)
class SignCards:
    """The cards that this phone signed with one name take another."""

    phone: str
    old: str
    new: str


Order = (
    Request | TakeCard | ChooseGuesser | MoveCard | SetTeams | JoinRematch | WriteCard | DropCard | SignCards
)
PhoneIntent = Press | Order
