"""Who plays, and in which team: every change that the people screen can make, as a pure function."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.teams import Player, Team
from game.setup.fair_teams import deal_teams, with_newcomer
from game.table.choices import MAX_PLAYERS, PAWNS
from game.text.messages import Problem, msg

Teams = tuple[Team, ...]


@dataclass(frozen=True, slots=True)
class Roster:
    """People are known by name, since a phone may change the list between two presses.

    A change that cannot be made raises Problem.
    """

    mode: ModeName
    teams: Teams
    #: In a match the number of pawns is fixed.
    in_play: bool = False
    newcomers: tuple[Player, ...] = ()

    @property
    def has_a_pawn_each(self) -> bool:
        return self.mode is ModeName.FREE_FOR_ALL

    @property
    def players(self) -> tuple[Player, ...]:
        """Everybody who is here, with those who wait for the rematch."""
        return (*(p for team in self.teams if not team.has_left for p in team.players), *self.newcomers)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    def player(self, name: str) -> Player | None:
        return next((player for player in self.players if player.name == name), None)

    def side_of(self, name: str) -> int | None:
        return next((side for side, team in enumerate(self.teams) if name in team.names), None)

    @property
    def can_add_team(self) -> bool:
        return not self.in_play and len(self.teams) + 1 in MODES[self.mode].team_counts

    @property
    def can_remove_team(self) -> bool:
        return not self.in_play and len(self.teams) - 1 in MODES[self.mode].team_counts

    def check_room(self) -> None:
        """Raises Problem if nobody more can come."""
        if len(self.players) >= MAX_PLAYERS:
            raise Problem(msg("The list is full: there is room for {number} names.", number=MAX_PLAYERS))
        nameless = sum(not team.players and not team.has_left for team in self.teams)
        if self.has_a_pawn_each and not nameless:
            self._check_a_pawn_is_left()

    def _check_a_pawn_is_left(self) -> None:
        if sum(not team.has_left for team in self.teams) + len(self.newcomers) >= len(PAWNS):
            raise Problem(
                msg("All {number} pawns are taken. For more players, play in teams.", number=len(PAWNS))
            )

    # People

    def with_player(self, player: Player, side: int | None = None) -> Roster:
        """With no side, in the smallest team."""
        self.check_room()
        if self.has_a_pawn_each:
            return self._with_own_pawn(player, side)
        if side is None:
            return replace(self, teams=with_newcomer(self.teams, player))
        return self._with_players(side, (*self.teams[side].players, player))

    def _with_own_pawn(self, player: Player, side: int | None) -> Roster:
        if (left_behind := self.side_of(player.name)) is not None:
            return self.with_pawn_back(left_behind)
        free = [n for n, team in enumerate(self.teams) if not team.players and not team.has_left]
        if free:
            return self._with_players(side if side is not None and side in free else free[0], (player,))
        if self.in_play:
            return replace(self, newcomers=(*self.newcomers, player))
        return self.with_new_team()._with_players(len(self.teams), (player,))

    def without(self, name: str) -> Roster:
        side = self.side_of(name)
        if side is None:
            return replace(self, newcomers=tuple(each for each in self.newcomers if each.name != name))
        if self.has_a_pawn_each and self.in_play:
            return self.with_team(side, replace(self.teams[side], has_left=True))
        emptied = self._with_players(side, tuple(p for p in self.teams[side].players if p.name != name))
        return emptied.without_team(side) if self.has_a_pawn_each and self.can_remove_team else emptied

    def with_changed(self, name: str, new: Player) -> Roster:
        """Another spelling or other help, in the same place."""

        def swapped(players: tuple[Player, ...]) -> tuple[Player, ...]:
            return tuple(new if player.name == name else player for player in players)

        if (side := self.side_of(name)) is None:
            return replace(self, newcomers=swapped(self.newcomers))
        return self._with_players(side, swapped(self.teams[side].players))

    def with_moved(self, name: str, side: int) -> Roster:
        player = self.player(name)
        return self.without(name).with_player(player, side) if player else self

    def dealt(self, rng: Random) -> Roster:
        return replace(self, teams=deal_teams(self.teams, rng))

    def _with_players(self, side: int, players: tuple[Player, ...]) -> Roster:
        team = replace(self.teams[side], players=players)
        if self.has_a_pawn_each:
            team = replace(team, name=players[0].name if players else "")
        return self.with_team(side, self.teams[side].succeeded_by(team))

    # Teams

    def with_team(self, side: int, team: Team) -> Roster:
        return replace(self, teams=(*self.teams[:side], team, *self.teams[side + 1 :]))

    def with_pawn_back(self, side: int) -> Roster:
        """One that was left behind races again. It has no name if its player took another pawn."""
        self._check_a_pawn_is_left()
        return self.with_team(side, replace(self.teams[side], has_left=False))

    def with_new_team(self) -> Roster:
        pawn = next(pawn for pawn in PAWNS if all(team.pawn != pawn for team in self.teams))
        return replace(self, teams=(*self.teams, Team(pawn=pawn)))

    def without_team(self, side: int) -> Roster:
        """Its players join the other teams."""
        teams = (*self.teams[:side], *self.teams[side + 1 :])
        for player in self.teams[side].players:
            teams = with_newcomer(teams, player)
        return replace(self, teams=teams)

    def with_pawn(self, side: int, pawn: str) -> Roster:
        """A team that had this pawn gets the other in exchange."""
        swap = {self.teams[side].pawn: pawn, pawn: self.teams[side].pawn}
        return replace(self, teams=tuple(replace(t, pawn=swap.get(t.pawn, t.pawn)) for t in self.teams))
