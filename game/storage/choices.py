"""The format of choices.json: the last set-up, which a saved match carries too."""

from __future__ import annotations

from dataclasses import replace
from typing import Annotated

from msgspec import Meta

from game.rules.entry import DIFFICULTIES, MAX_FORBIDDEN
from game.rules.match import MAX_ROUNDS
from game.rules.modes import MODES
from game.rules.modes.together import MAX_PACE
from game.rules.teams import Team
from game.storage.document import Fields, Format
from game.storage.players import PlayerList, is_name, limit_players, with_player_objects
from game.storage.validation import FieldReader, Limits, Text, between, one_of, require, to_json
from game.storage.versions import only_adds
from game.table.choices import MAX_GLASS_SECONDS, MAX_PLAYERS, MAX_TEAM_NAME, PAWNS, Choices

TeamIndex = Annotated[int, Meta(ge=0, lt=len(PAWNS))]
GhostPace = Annotated[int, Meta(ge=1, le=MAX_PACE)]
Rounds = Annotated[int, Meta(ge=1, le=MAX_ROUNDS)]
Minutes = Annotated[int, Meta(ge=1, le=600)]
ForbiddenCount = Annotated[int, Meta(ge=0, le=MAX_FORBIDDEN)]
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
        "ghost_pace": GhostPace | None,
        "newcomers": PlayerList,
        "rounds": Rounds | None,
        "minutes": Minutes | None,
        "forbidden": ForbiddenCount,
    },
    Team: {
        "name": Annotated[str, _team_name],
        "players": PlayerList,
        "pawn": one_of("", *PAWNS),
        "next_up": between(0, MAX_PLAYERS - 1),
    },
}


def decode_choices(fields: Fields, reader: FieldReader) -> Choices:
    choices: Choices = reader.read(with_player_objects(fields), Choices, _LIMITS)
    counts = MODES[choices.mode].team_counts
    if len(choices.teams) not in counts:
        reader.bad_fields.append("teams")
    teams = [*choices.teams, *[Team()] * (counts[0] - len(choices.teams))][: counts[-1]]
    if (choices.first_team or 0) >= len(teams):
        reader.bad_fields.append("first_team")
        choices = replace(choices, first_team=0)
    free_pawns = (pawn for pawn in PAWNS if all(team.pawn != pawn for team in teams))
    repaired = tuple(_repaired(team, team.pawn or next(free_pawns), reader) for team in teams)
    return replace(choices, teams=repaired, card_views=choices.card_views or Choices().card_views)


def _repaired(team: Team, pawn: str, reader: FieldReader) -> Team:
    players = limit_players(team.players, MAX_PLAYERS, reader)
    return replace(
        team, players=players, pawn=pawn, next_up=team.next_up if team.next_up < len(players) else 0
    )


CHOICES = Format[Choices]("choices.json", to_json, decode_choices, (only_adds,))
