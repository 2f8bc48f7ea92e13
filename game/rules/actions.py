"""Everything that can change a match. Keys, pads, phones, bots and a resumed save all use these."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.match import Positions
from game.rules.teams import Team
from game.rules.turn import Pile


@dataclass(frozen=True, slots=True)
class StartTurn:
    """The describer takes the first card. On a solo cell, `guesser` defaults to the next in line."""

    guesser: str | None = None


@dataclass(frozen=True, slots=True)
class FileCard:
    pile: Pile


@dataclass(frozen=True, slots=True)
class Contest:
    """A buzz about the card that was just found or passed."""


@dataclass(frozen=True, slots=True)
class Undo:
    pass


@dataclass(frozen=True, slots=True)
class EndTurn:
    """The sand has run out."""


@dataclass(frozen=True, slots=True)
class Refile:
    """In the review, move the card at `index` to another pile."""

    index: int
    pile: Pile


@dataclass(frozen=True, slots=True)
class Ban:
    """In the review, take the card at `index` out of the pack, or put it back."""

    index: int
    banned: bool = True


@dataclass(frozen=True, slots=True)
class Score:
    """Accept the review. A record keeps `positions`, so that a corrected rule never rewrites a save."""

    positions: Positions | None = None


@dataclass(frozen=True, slots=True)
class Reopen:
    pass


@dataclass(frozen=True, slots=True)
class ChangeTeams:
    teams: tuple[Team, ...]


@dataclass(frozen=True, slots=True)
class ChooseDescriber:
    """Before a turn. The rotation goes on from this player."""

    name: str


@dataclass(frozen=True, slots=True)
class ChangeOptions:
    """Between turns."""

    glass_seconds: int
    skipped_levels: frozenset[str]
    forbidden: int


@dataclass(frozen=True, slots=True)
class LimitRounds:
    """With the round being played, this is "Last round". None lifts the limit."""

    rounds: int | None


Action = (
    StartTurn
    | FileCard
    | Contest
    | Undo
    | EndTurn
    | Refile
    | Ban
    | Score
    | Reopen
    | ChangeTeams
    | ChooseDescriber
    | ChangeOptions
    | LimitRounds
)
