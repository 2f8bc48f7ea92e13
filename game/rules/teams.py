"""A team, and whose turn it is to describe."""

from __future__ import annotations

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Team:
    """An empty name means the pawn's own. With no players named, the table keeps the rotation itself."""

    name: str = ""
    players: tuple[str, ...] = ()
    pawn: str = ""
    next_up: int = 0

    @property
    def is_playable(self) -> bool:
        return len(self.players) != 1 and len(set(self.players)) == len(self.players)

    @property
    def describer(self) -> str | None:
        return self.players[self.next_up] if self.players else None

    @property
    def guessers(self) -> tuple[str, ...]:
        """The describer's team-mates, from the next in line."""
        return self.players[self.next_up + 1 :] + self.players[: self.next_up]

    def rotated(self) -> Team:
        return replace(self, next_up=(self.next_up + 1) % max(len(self.players), 1))

    def succeeded_by(self, new: Team) -> Team:
        """`new`, with the rotation where it was: the next in line who is still here describes."""
        for offset in range(len(self.players)):
            place = (self.next_up + offset) % len(self.players)
            if self.players[place] in new.players:
                return replace(new, next_up=new.players.index(self.players[place]))
            if place < len(new.players) and new.players[place] not in self.players:
                return replace(new, next_up=place)  # A corrected name, or a stand-in, keeps the place.
        return replace(new, next_up=0)
