"""The format of choices.json: the last set-up, which a saved match carries too."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta

from game.rules.entry import DIFFICULTIES
from game.rules.teams import Team
from game.storage.document import Fields, Format
from game.storage.players import PlayerNames, is_name, limit_names
from game.storage.validation import FieldReader, Limits, Text, between, one_of, require, to_json
from game.table.choices import MAX_GLASS_SECONDS, MAX_PLAYERS_IN_A_TEAM, MAX_TEAM_NAME, PAWNS, Choices

#: How many teams format 1 holds, here and in a saved match.
TEAM_COUNT = 2

TeamIndex = Annotated[int, Meta(ge=0, lt=TEAM_COUNT)]
GlassSeconds = Annotated[int, Meta(ge=1, le=MAX_GLASS_SECONDS)]


def _team_name(name: str) -> str:
    require(not name or is_name(name, MAX_TEAM_NAME))
    return name


_LIMITS: Limits = {
    Choices: {
        "teams": tuple[Team, ...],
        "first_team": TeamIndex | None,
        "colour": Text | None,
        "skipped_levels": frozenset[one_of(*DIFFICULTIES)],  # type: ignore[misc]
        "glass_seconds": GlassSeconds,
    },
    Team: {
        "name": Annotated[str, _team_name],
        "players": PlayerNames,
        "pawn": one_of("", *PAWNS),
        "next_up": between(0, MAX_PLAYERS_IN_A_TEAM - 1),
    },
}


def decode_choices(fields: Fields, reader: FieldReader) -> Choices:
    choices: Choices = reader.read(fields, Choices, _LIMITS)
    if len(choices.teams) != TEAM_COUNT:
        reader.bad_fields.append("teams")
    teams = [*choices.teams, *[Team()] * TEAM_COUNT][:TEAM_COUNT]
    free_pawns = (pawn for pawn in PAWNS if all(team.pawn != pawn for team in teams))
    repaired: Any = tuple(_repaired(team, team.pawn or next(free_pawns), reader) for team in teams)
    return replace(choices, teams=repaired, card_views=choices.card_views or Choices().card_views)


def _repaired(team: Team, pawn: str, reader: FieldReader) -> Team:
    players = limit_names(team.players, MAX_PLAYERS_IN_A_TEAM, reader)
    return replace(
        team, players=players, pawn=pawn, next_up=team.next_up if team.next_up < len(players) else 0
    )


CHOICES = Format[Choices]("choices.json", to_json, decode_choices)
