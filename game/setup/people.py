"""The people of the evening and those of earlier ones, as the screens read and change them."""

from __future__ import annotations

from dataclasses import replace
from random import Random
from typing import Protocol

from game.rules.modes import MODES
from game.rules.teams import Help, Player
from game.setup.roster import Roster
from game.storage.players import Players
from game.table.choices import PAWNS
from game.text.messages import Problem, msg
from game.text.names import team_name
from game.text.translator import Translator


class RosterOwner(Protocol):
    @property
    def roster(self) -> Roster: ...

    def change_roster(self, roster: Roster) -> None: ...


class People:
    """It keeps no list of its own: a change is checked, then given at once to the match or the next one.

    One that is refused raises Problem.
    """

    def __init__(self, owner: RosterOwner, known: Players, tr: Translator, rng: Random) -> None:
        self._owner, self._known, self._tr, self._rng = owner, known, tr, rng

    @property
    def roster(self) -> Roster:
        return self._owner.roster

    @property
    def known(self) -> tuple[Player, ...]:
        """Tonight's people, then the others, most recent first."""
        here = {name.casefold() for name in self.roster.names}
        return (*self.roster.players, *(p for p in self._known.value if p.name.casefold() not in here))

    def change(self, roster: Roster) -> None:
        before = self.roster
        if not _can_play(roster) and (roster.in_play or _can_play(before)):
            raise Problem(
                msg("At least two players must stay in the match.")
                if roster.has_a_pawn_each
                else msg("That would leave a team with nobody to describe.")
            )
        if (twice := self._name_used_twice(roster)) and twice != self._name_used_twice(before):
            raise Problem(msg("Two teams cannot both be called “{name}”.", name=twice))
        self._owner.change_roster(roster)

    def add(self, name: str, side: int | None = None) -> None:
        """A remembered name comes with its help."""
        player = self._recall(name) or Player(name)
        if self.roster.player(player.name):
            raise Problem(msg("{name} is already on the list.", name=player.name))
        self.change(self.roster.with_player(player, side))
        self._known.put(player)

    def remove(self, name: str) -> None:
        player = self.roster.player(name)
        self.change(self.roster.without(name))
        if player and all(each.name != name for each in self._known.value):
            self._known.put(player)  # Named on a phone, and never remembered yet.

    def rename(self, player: Player, name: str) -> Player:
        """It corrects a spelling, unless the new name is somebody else's whom the game remembers."""
        other = self._recall(name) if name.casefold() != player.name.casefold() else None
        renamed = other or replace(player, name=name)
        if other and self.roster.side_of(other.name) is not None:
            raise Problem(msg("{name} is already on the list.", name=other.name))
        self.change(self.roster.with_changed(player.name, renamed))
        if not other:
            self._known.forget(player.name)
        self._known.put(renamed)
        return renamed

    def toggle_help(self, player: Player, kind: Help) -> None:
        helped = replace(player, help=player.help ^ {kind})
        self.change(self.roster.with_changed(player.name, helped))
        self._known.put(helped)

    def add_team(self) -> None:
        """With the first free pawn whose own name no team has taken."""
        roster, last = self.roster.with_new_team(), len(self.roster.teams)
        free = (pawn for pawn in PAWNS if all(team.pawn != pawn for team in self.roster.teams))
        rosters = (roster.with_pawn(last, pawn) for pawn in free)
        self.change(next((each for each in rosters if not self._name_used_twice(each)), roster))

    def deal(self) -> None:
        self.change(self.roster.dealt(self._rng))

    def forget(self, name: str) -> None:
        self._known.forget(name)

    def _recall(self, name: str) -> Player | None:
        everybody = (*(player for team in self.roster.teams for player in team.players), *self.known)
        return next((player for player in everybody if player.name.casefold() == name.casefold()), None)

    def _name_used_twice(self, roster: Roster) -> str | None:
        names = [self._tr(team_name(team)) for team in roster.teams]
        folded = [name.casefold() for name in names]
        return next((name for name in names if folded.count(name.casefold()) > 1), None)


def _can_play(roster: Roster) -> bool:
    return MODES[roster.mode].can_play(roster.teams)
