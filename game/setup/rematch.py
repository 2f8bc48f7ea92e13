"""Who plays the next match, once one is over."""

from __future__ import annotations

from dataclasses import replace

from game.rules.match import Match
from game.rules.modes.mode import ModeName
from game.rules.teams import Help, Team
from game.table.choices import PAWNS, Choices


def rematch_of(match: Match, choices: Choices) -> Choices:
    """The losers start, and the describers go on in turn. Changes made in the pause still hold."""
    setup, starter = match.setup, match.mode.rematch_starter(match)
    teams = [team for team in match.teams if not team.has_left]
    for player in choices.newcomers[: len(PAWNS) - len(teams)]:
        pawn = next(pawn for pawn in PAWNS if all(team.pawn != pawn for team in teams))
        teams.append(Team(player.name, (player,), pawn))
    choices = replace(
        choices,
        teams=tuple(teams),
        newcomers=(),
        first_team=match.racing.index(starter),
        glass_seconds=setup.glass_seconds,
        skipped_levels=setup.skipped_levels,
        forbidden=setup.forbidden,
    )
    if len(teams) in match.mode.team_counts:
        return choices
    # Only two are left of those who played for themselves.
    couple = Team(players=tuple(player for team in teams for player in team.players), pawn=teams[0].pawn)
    if not couple.is_playable:  # Both only guess in a team, but they have just been describing.
        players = tuple(replace(each, help=each.help - {Help.GUESSES_ONLY}) for each in couple.players)
        couple = replace(couple, players=players)
    return replace(choices, mode=ModeName.TOGETHER, teams=(couple,), first_team=0)
