"""What each answer to “Who is playing tonight?” chooses."""

from __future__ import annotations

from dataclasses import dataclass, replace
from random import Random

from game.rules.house_rules import HouseRule
from game.rules.modes import MODES
from game.rules.modes.mode import ModeName
from game.rules.secrecy import CardView
from game.rules.teams import Help, Player, Team
from game.setup.catalogue import Catalogue
from game.setup.fair_teams import deal_teams
from game.table.card_views import TURNED_BACKS
from game.table.choices import PAWNS, Choices, Occasion


@dataclass(frozen=True, slots=True)
class Preset:
    mode: ModeName = ModeName.TEAMS
    #: None is a pawn for each name.
    teams: int | None = 2
    minutes: int | None = None
    house_rules: frozenset[HouseRule] = frozenset()
    phones: bool = False
    #: The kind of pack that stands in for our others.
    pack: str | None = None
    has_children: bool = False


_GENTLE = frozenset({HouseRule.GENTLE_FINISH})
PRESETS = {
    Occasion.FAMILY: Preset(minutes=30, house_rules=_GENTLE, has_children=True),
    Occasion.FRIENDS: Preset(),
    Occasion.COUPLE: Preset(ModeName.TOGETHER, teams=1),
    Occasion.EACH: Preset(ModeName.FREE_FOR_ALL, teams=None, minutes=30),
    Occasion.PARTY: Preset(teams=4, minutes=45, phones=True),
    Occasion.CLASS: Preset(teams=4, minutes=30, house_rules=_GENTLE, pack="learners", has_children=True),
}


def occasion_of(choices: Choices) -> Occasion:
    """The stored one, unless a flag or an option has since made it untrue."""
    if choices.mode is ModeName.FREE_FOR_ALL:
        return Occasion.EACH
    if choices.mode is PRESETS[choices.occasion].mode:
        return choices.occasion
    if choices.mode is ModeName.TOGETHER and len(players_of(choices)) <= 2:
        return Occasion.COUPLE
    return choices.occasion if PRESETS[choices.occasion].mode is ModeName.TEAMS else Occasion.FRIENDS


def with_preset(choices: Choices, occasion: Occasion, catalogue: Catalogue, rng: Random) -> Choices:
    """What the last preset brought goes with it. What people chose for themselves stays."""
    old, new = PRESETS[choices.occasion], PRESETS[occasion]
    views = choices.card_views - TURNED_BACKS - ({CardView.PHONE} if old.phones else set())
    return replace(
        regrouped(choices, new.mode, new.teams, rng),
        occasion=occasion,
        minutes=new.minutes,
        rounds=choices.rounds if new.minutes else None,
        board=choices.board if new.minutes or not catalogue.is_our_board(choices.board) else Choices().board,
        house_rules=choices.house_rules - old.house_rules | new.house_rules,
        card_views=views | ({CardView.PHONE} if new.phones else set()) or TURNED_BACKS,
        guest_cards=None if old.phones else choices.guest_cards,
        decks=_decks(choices, old, new, catalogue),
    )


def players_of(choices: Choices) -> tuple[Player, ...]:
    return tuple(player for team in choices.teams for player in team.players)


def regrouped(choices: Choices, mode: ModeName, count: int | None, rng: Random) -> Choices:
    """The same people, in `count` teams. Each for themselves, there may be too few pawns for them all."""
    players, counts = players_of(choices), MODES[mode].team_counts
    if count is None:
        count = min(max(len(players), counts[0]), counts[-1]) if mode is ModeName.FREE_FOR_ALL else counts[0]
    if (mode, count) == (choices.mode, len(choices.teams)):
        return choices
    pawns = list(dict.fromkeys([*(team.pawn for team in choices.teams), *PAWNS]))[:count]
    if mode is ModeName.FREE_FOR_ALL:
        alone = [replace(player, help=player.help - {Help.GUESSES_ONLY}) for player in players]
        named = [Team(player.name, (player,), pawn) for player, pawn in zip(alone, pawns, strict=False)]
        teams = (*named, *(Team(pawn=pawn) for pawn in pawns[len(named) :]))
    else:
        names = {team.pawn: team.name for team in choices.teams if choices.mode is not ModeName.FREE_FOR_ALL}
        teams = tuple(Team(names.get(pawn, ""), players[n::count], pawn) for n, pawn in enumerate(pawns))
        teams = deal_teams(teams, rng) if count > 1 else teams
    return replace(choices, mode=mode, teams=teams)


def _decks(choices: Choices, old: Preset, new: Preset, catalogue: Catalogue) -> tuple[str, ...]:
    def stays(name: str) -> bool:
        pack = catalogue.decks.pack(name)
        if pack is None:
            return True
        return not new.pack and pack.kind != old.pack and not (new.has_children and pack.kind == "adults")

    kept = tuple(filter(stays, choices.decks))
    return (*kept, catalogue.pack_named(new.pack)) if new.pack else kept
