"""Turns the flags that describe a match into choices, and refuses combinations that make no sense."""

from __future__ import annotations

import os
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from game.rules.dealing import Mix
from game.rules.house_rules import HouseRule
from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.secrecy import CardView
from game.rules.teams import Help, Player, Team
from game.table.choices import MAX_PLAYER_NAME, MAX_PLAYERS, PAWNS, FlagChoices
from game.text.messages import Problem, msg
from game.text.names import tidy_name


def choices_from(asked: Namespace) -> FlagChoices:
    """Raises Problem."""
    choices, mode = FlagChoices(), ModeName(asked.mode or ModeName.TEAMS)
    if asked.deck is not None:
        choices["decks"] = (_name_or_file(asked.deck),)
    if asked.level is not None:
        choices["board"] = _name_or_file(asked.level)
    if asked.turn_seconds:
        choices["glass_seconds"] = asked.turn_seconds
    if asked.rule:
        choices["house_rules"] = frozenset(map(HouseRule, asked.rule))
    if asked.card_view:
        choices["card_views"] = frozenset(map(CardView, asked.card_view))
    if asked.rounds:
        choices["rounds"] = asked.rounds
    if asked.forbidden is not None:
        choices["forbidden"] = asked.forbidden
    if asked.guest_cards:
        choices["guest_cards"] = Mix(asked.guest_cards)
    if asked.ghost:
        if mode is not ModeName.TOGETHER:
            raise Problem(msg("--ghost needs --mode together."))
        choices["ghost_pace"] = asked.ghost
    if asked.mode or asked.teams is not None or asked.player:
        choices |= {"mode": mode, "teams": _teams(mode, asked.teams, asked.player or []), "first_team": 0}
    return choices


def _name_or_file(text: str) -> str:
    """A file's path is made absolute, since the match may be continued from another folder."""
    is_a_file = bool(Path(text).suffix) and os.path.isfile(text)  # noqa: PTH113 (Path.is_file can raise)
    return str(Path(text).absolute()) if is_a_file else text


def _teams(mode: ModeName, count: int | None, flags: list[str]) -> tuple[Team, ...]:
    counts = MODES[mode].team_counts
    if count is not None and mode is ModeName.TOGETHER:
        raise Problem(msg("--teams cannot be used with --mode together, which has one team."))
    if count is not None and count not in counts:
        raise Problem(
            msg(
                "--teams must be from {low} to {high} with --mode {mode}.",
                low=counts[0],
                high=counts[-1],
                mode=mode,
            )
        )
    if len(flags) > MAX_PLAYERS:
        raise Problem(msg("--player: there is room for {number} players.", number=MAX_PLAYERS))
    teams, named = [Team(pawn=pawn) for pawn in PAWNS[: count or counts[0]]], set()
    for flag in flags:
        side, player = _player(flag, len(teams))
        if player.name.casefold() in named:
            raise Problem(msg("--player {flag}: this name is given twice.", flag=flag))
        named.add(player.name.casefold())
        if mode is ModeName.FREE_FOR_ALL:
            if teams[side].players or not player.describes:
                raise Problem(
                    msg(
                        "--player {flag}: in free-for-all each pawn has one player, who describes.", flag=flag
                    )
                )
            teams[side] = replace(teams[side], name=player.name)
        teams[side] = replace(teams[side], players=(*teams[side].players, player))
    if not all(team.is_playable for team in teams):
        raise Problem(msg("--player: each team needs one player who describes."))
    return tuple(teams)


def _player(flag: str, teams: int) -> tuple[int, Player]:
    side, name, helps = (*flag.split(":", 2), "", "")[:3]
    name, asked = tidy_name(name), {each.strip() for each in helps.split(",")} - {""}
    if side.strip() not in map(str, range(teams)):
        raise Problem(
            msg(
                "--player {flag}: start with a team from 0 to {last}, as in 0:Zoé.", flag=flag, last=teams - 1
            )
        )
    if not 0 < len(name) <= MAX_PLAYER_NAME:
        raise Problem(
            msg("--player {flag}: a name has from 1 to {number} letters.", flag=flag, number=MAX_PLAYER_NAME)
        )
    if not asked <= set(Help):
        raise Problem(
            msg("--player {flag}: the kinds of help are {kinds}.", flag=flag, kinds=", ".join(Help))
        )
    return int(side), Player(name, frozenset(map(Help, asked)))
