"""Teams that are short of players when a match is about to start, and the other ways that they could play."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from random import Random

from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.teams import Team
from game.setup.fair_teams import deal_teams
from game.setup.roster import Roster
from game.text.messages import Message, msg

_ENOUGH_FOR_TEAMS = 4


def short_side(roster: Roster, with_a_phone: Collection[int | None]) -> int | None:
    """The team to ask about: an empty one, or a lone player where there are too few for two pairs.

    With no names at all there is nothing to go by, and a phone may be shared by a whole team.
    """
    count = len(roster.players)
    if not count or len(roster.teams) == 1:
        return None
    needed = 2 if count < _ENOUGH_FOR_TEAMS and not roster.has_a_pawn_each else 1
    sizes = {side: len(team.players) for side, team in enumerate(roster.teams) if side not in with_a_phone}
    return min((side for side in sizes if sizes[side] < needed), key=sizes.__getitem__, default=None)


def other_ways(roster: Roster, rng: Random) -> list[tuple[Message, Roster]]:
    """The two best, the better first."""
    players, ways = roster.players, []
    filled = tuple(team for team in roster.teams if team.players)
    if len(filled) < len(roster.teams) and (roster.has_a_pawn_each or all(len(t.names) > 1 for t in filled)):
        ways.append((msg("Play without them"), replace(roster, teams=filled)))
    if len(players) >= _ENOUGH_FOR_TEAMS and not roster.has_a_pawn_each:
        first, *others = (replace(team, players=()) for team in roster.teams[: len(players) // 2])
        teams = deal_teams((replace(first, players=players), *others), rng)
        ways.append((msg("Rearrange the teams"), replace(roster, teams=teams)))
    if len(players) >= 2:
        team = Team("" if roster.has_a_pawn_each else filled[0].name, players, filled[0].pawn)
        ways.append((msg("Play together"), Roster(ModeName.TOGETHER, (team,))))
    if len(players) == 3 and not roster.has_a_pawn_each:
        each = Roster(ModeName.FREE_FOR_ALL, ())
        for player in players:
            each = each.with_player(player)
        ways.append((msg("Each for themselves"), each))
    return [(label, way) for label, way in ways if MODES[way.mode].can_play(way.teams)][:2]
