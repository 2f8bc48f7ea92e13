"""Players, their teams, and whose turn it is to describe."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum


class Help(StrEnum):
    """What the game does for one player. The values are the names that `--player` takes."""

    CHILD = "child"
    LARGE_PRINT = "large-print"
    GUESSES_ONLY = "guesses-only"


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    help: frozenset[Help] = frozenset()

    @property
    def describes(self) -> bool:
        return Help.GUESSES_ONLY not in self.help


@dataclass(frozen=True, slots=True)
class Team:
    """An empty name means the pawn's own. With no players named, the table keeps the rotation itself."""

    name: str = ""
    players: tuple[Player, ...] = ()
    pawn: str = ""
    next_up: int = 0
    #: When each plays for themselves, a player who goes home leaves their pawn behind.
    has_left: bool = False

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def is_playable(self) -> bool:
        return len(set(self.names)) == len(self.players) and (len(self.players) < 2 or bool(self.describers))

    @property
    def describers(self) -> tuple[Player, ...]:
        """Those who describe, from the next in line."""
        in_line = self.players[self.next_up :] + self.players[: self.next_up]
        return tuple(player for player in in_line if player.describes)

    @property
    def describer(self) -> Player | None:
        """A team with a single name, as when it shares a phone, plays as a team without names."""
        return self.describers[0] if len(self.players) > 1 else None

    @property
    def guessers(self) -> tuple[str, ...]:
        """The describer's team-mates, from the next in line."""
        place = self.players.index(self.describer) if self.describer else 0
        return self.names[place + 1 :] + self.names[:place]

    def rotated(self) -> Team:
        if self.describer is None:
            return self
        return replace(self, next_up=(self.players.index(self.describer) + 1) % len(self.players))

    def succeeded_by(self, new: Team) -> Team:
        """`new`, with the rotation where it was: the next in line who is still here describes."""
        before, after = self.names, new.names
        for offset in range(len(before)):
            place = (self.next_up + offset) % len(before)
            if before[place] in after:
                return replace(new, next_up=after.index(before[place]))
            if place < len(after) and after[place] not in before:
                return replace(new, next_up=place)  # A corrected name, or a stand-in, keeps the place.
        return replace(new, next_up=0)
