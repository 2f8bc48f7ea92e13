"""Deals players into fair teams."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace
from random import Random

from game.rules.match import Match
from game.rules.teams import Help, Player, Team

_TRIES_FOR_A_CHANGE = 20


def deal_teams(teams: tuple[Team, ...], rng: Random) -> tuple[Team, ...]:
    """The same teams with their players dealt again, differently if that can be done fairly.

    Teams differ by one at most in size, in children, and in players who describe.
    Where nobody has a team-mate, as when each plays for themselves, there is nothing to deal.
    """
    if all(len(team.players) <= 1 for team in teams):
        return teams
    for _ in range(_TRIES_FOR_A_CHANGE):
        dealt = _deal_once(teams, rng)
        if _groups(dealt) != _groups(teams):
            break
    return dealt


def least_heard_first(teams: tuple[Team, ...], match: Match) -> tuple[Team, ...]:
    """In each team, those who described least in `match` come first."""
    turns = Counter(scored.turn.describer_name for scored in match.scored)
    return tuple(
        replace(team, players=tuple(sorted(team.players, key=lambda each: turns[each.name])))
        for team in teams
    )


def with_newcomer(teams: tuple[Team, ...], player: Player) -> tuple[Team, ...]:
    """The player joins the smallest team: of several, the one with the fewest like them.

    One who only guesses goes where somebody describes, if they can.
    """

    def crowding(team: Team) -> tuple[bool, int, int]:
        alike = sum(_is_child(other) == _is_child(player) for other in team.players)
        return not replace(team, players=(*team.players, player)).is_playable, len(team.players), alike

    side = min(range(len(teams)), key=lambda side: crowding(teams[side]))
    joined = replace(teams[side], players=(*teams[side].players, player))
    return (*teams[:side], joined, *teams[side + 1 :])


def _deal_once(teams: tuple[Team, ...], rng: Random) -> tuple[Team, ...]:
    players = [player for team in teams for player in team.players]
    rng.shuffle(players)
    players.sort(key=_place_in_line)
    hands = [players[first :: len(teams)] for first in range(len(teams))]
    rng.shuffle(hands)
    return tuple(
        replace(team, players=tuple(rng.sample(hand, len(hand))), next_up=0)
        for team, hand in zip(teams, hands, strict=True)
    )


def _place_in_line(player: Player) -> int:
    """In this order the children stand together, and so do the describers: dealing round spreads both."""
    if player.describes:
        return 1 if _is_child(player) else 0
    return 2 if _is_child(player) else 3


def _is_child(player: Player) -> bool:
    return Help.CHILD in player.help


def _groups(teams: tuple[Team, ...]) -> set[frozenset[str]]:
    return {frozenset(team.names) for team in teams}
