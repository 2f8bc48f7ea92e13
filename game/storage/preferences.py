"""The formats of the small files: settings, the last set-up, players, pad mappings and bans."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, replace
from typing import Any

from game.rules.entry import DIFFICULTIES
from game.rules.house_rules import HouseRule
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.storage import checks
from game.storage.checks import Check, Faults, flag, of_type, one_of, optional, require, text, whole
from game.storage.document import Document, Fields, Format
from game.storage.folder import SETTINGS_FILE
from game.table.choices import (
    MAX_GLASS_SECONDS,
    MAX_OVERSCAN_PERCENT,
    MAX_PLAYER_NAME,
    MAX_PLAYERS_IN_A_TEAM,
    MAX_TEAM_NAME,
    MAX_VOLUME,
    PAWNS,
    Choices,
    Settings,
)
from game.text.translator import LANGUAGES

MAX_REMEMBERED_PLAYERS = 40
MAX_SCREEN = 63


def _decode_settings(fields: Fields, faults: Faults) -> Settings:
    allowed: dict[str, Check[Any]] = {
        "language": optional(lambda value: one_of(LANGUAGES)(text(value).strip().lower())),
        "effects_volume": whole(0, MAX_VOLUME),
        "music_volume": whole(0, MAX_VOLUME),
        "attract_sound": flag,
        "reduced_motion": flag,
        "screen": whole(0, MAX_SCREEN),
        "overscan_percent": whole(0, MAX_OVERSCAN_PERCENT),
    }
    return Settings(**faults.good_fields(fields, allowed))


def encode_choices(choices: Choices) -> Fields:
    fields = asdict(choices)
    return {name: sorted(value) if isinstance(value, frozenset) else value for name, value in fields.items()}


def decode_choices(fields: Fields, faults: Faults) -> Choices:
    def set_of(field: str, check: Check[Any]) -> Check[frozenset[Any]]:
        return lambda value: frozenset(faults.good_items(field, check, value))

    allowed: dict[str, Check[Any]] = {
        "teams": lambda value: _decode_teams(value, faults),
        "first_team": optional(whole(0, 1)),
        "decks": lambda value: tuple(faults.good_items("decks", text, value)),
        "colour": optional(text),
        "skipped_levels": set_of("skipped_levels", one_of(DIFFICULTIES)),
        "skipped_themes": set_of("skipped_themes", text),
        "board": text,
        "glass_seconds": whole(1, MAX_GLASS_SECONDS),
        "house_rules": set_of("house_rules", HouseRule),
        "card_views": set_of("card_views", CardView),
    }
    choices = Choices(**faults.good_fields(fields, allowed))
    return replace(choices, card_views=choices.card_views or Choices().card_views)


def _decode_teams(value: object, faults: Faults) -> tuple[Team, Team]:
    teams = faults.good_items("teams", lambda item: _decode_team(item, faults), value)
    if len(teams) != 2:
        faults.fields.append("teams")
    first, second = [*teams, Team(), Team()][:2]
    first = _with_a_pawn(first, taken=second.pawn)
    return first, _with_a_pawn(second, taken=first.pawn)


def _with_a_pawn(team: Team, taken: str) -> Team:
    return team if team.pawn else replace(team, pawn=next(pawn for pawn in PAWNS if pawn != taken))


def _decode_team(value: object, faults: Faults) -> Team:
    allowed: dict[str, Check[Any]] = {
        "name": lambda name: "" if name == "" else checks.name(MAX_TEAM_NAME)(name),
        "players": lambda names: _decode_names(names, MAX_PLAYERS_IN_A_TEAM, faults),
        "pawn": one_of(("", *PAWNS)),
        "next_up": whole(0, MAX_PLAYERS_IN_A_TEAM - 1),
    }
    team = Team(**faults.good_fields(value, allowed))
    return team if team.next_up < len(team.players) else replace(team, next_up=0)


def _decode_names(value: object, most: int, faults: Faults) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(faults.good_items("players", checks.name(MAX_PLAYER_NAME), value)))
    if len(names) > most:
        faults.fields.append("players")
    return names[:most]


def _decode_players(fields: Fields, faults: Faults) -> tuple[str, ...]:
    allowed = {"players": lambda names: _decode_names(names, MAX_REMEMBERED_PLAYERS, faults)}
    return tuple(faults.good_fields(fields, allowed).get("players", ()))


def _decode_mappings(fields: Fields, faults: Faults) -> dict[str, Any]:
    return dict(faults.good_fields(fields, {"mappings": checks.opaque}).get("mappings", {}))


def _decode_bans(fields: Fields, faults: Faults) -> dict[str, str]:
    def word(value: object) -> str:
        require(text(value).strip())
        return text(value)

    def bans(value: object) -> dict[str, str]:
        return faults.good_fields(value, dict.fromkeys(of_type(dict, value), word))

    return dict(faults.good_fields(fields, {"banned": bans}).get("banned", {}))


SETTINGS = Format[Settings](SETTINGS_FILE, asdict, _decode_settings)
CHOICES = Format[Choices]("choices.json", encode_choices, decode_choices)
PLAYERS = Format[tuple[str, ...]]("players.json", lambda names: {"players": names}, _decode_players)
MAPPINGS = Format[dict[str, Any]]("mappings.json", lambda pads: {"mappings": pads}, _decode_mappings)
BANS = Format[dict[str, str]]("banned.json", lambda bans: {"banned": bans}, _decode_bans)


class Players(Document[tuple[str, ...]]):
    def save(self, value: Iterable[str]) -> None:
        """Most recent first. Repeats, and the names past the limit, are dropped."""
        names = dict.fromkeys(name for name in value if checks.is_name(name, MAX_PLAYER_NAME))
        super().save(tuple(names)[:MAX_REMEMBERED_PLAYERS])

    def remember(self, teams: Iterable[Team]) -> None:
        if names := tuple(name for team in teams for name in team.players):
            self.save(names + self.value)
