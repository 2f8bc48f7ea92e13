"""players.json, the most recent players with their help, and what makes a name valid."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import Annotated, Any

from game.rules.teams import Help, Player, Team
from game.storage.document import Document, Fields, Format
from game.storage.validation import FieldReader, require, to_json
from game.storage.versions import only_adds
from game.table.choices import MAX_PLAYER_NAME

MAX_REMEMBERED_PLAYERS = 80


def is_name(name: str, longest: int) -> bool:
    """Whether it can be drawn: something to see, and no control character."""
    categories = {unicodedata.category(character) for character in name}
    is_visible = any(category[0] in "LNPS" for category in categories)
    return len(name) <= longest and is_visible and not categories & {"Cc", "Cs", "Zl", "Zp"}


def _named(player: Player) -> Player:
    require(is_name(player.name, MAX_PLAYER_NAME))
    return player


PlayerList = tuple[Annotated[Player, _named], ...]


def with_player_objects(fields: Any) -> Any:
    """A player may be a bare name, as in version 1 and as people type one. So may those of a "teams" list."""
    match fields:
        case {"teams": list(teams)}:
            return {**fields, "teams": [with_player_objects(team) for team in teams]}
        case {"players": list(players)}:
            return {
                **fields,
                "players": [{"name": each} if isinstance(each, str) else each for each in players],
            }
    return fields


def without_repeats(players: Iterable[Player]) -> tuple[Player, ...]:
    by_name: dict[str, Player] = {}
    for player in players:
        by_name.setdefault(player.name, player)
    return tuple(by_name.values())


def limit_players(players: Iterable[Player], most: int, reader: FieldReader) -> tuple[Player, ...]:
    """Drop repeats, and report the players past `most`."""
    unique = without_repeats(players)
    if len(unique) > most:
        reader.bad_fields.append("players")
    return unique[:most]


def _decode(fields: Fields, reader: FieldReader) -> tuple[Player, ...]:
    players = reader.read_fields(with_player_objects(fields), {"players": PlayerList}).get("players", ())
    return limit_players(players, MAX_REMEMBERED_PLAYERS, reader)


PLAYERS = Format[tuple[Player, ...]](
    "players.json", lambda players: {"players": to_json(players)}, _decode, (only_adds,)
)


class Players(Document[tuple[Player, ...]]):
    def save(self, value: Iterable[Player]) -> None:
        """Most recent first. Repeats, and the players past the limit, are dropped."""
        named = (player for player in value if is_name(player.name, MAX_PLAYER_NAME))
        super().save(without_repeats(named)[:MAX_REMEMBERED_PLAYERS])

    def remember(self, teams: Iterable[Team]) -> None:
        """One who plays alone has to describe, which does not cost them "guesses only" for other evenings."""
        guessers = {player.name for player in self.value if not player.describes}
        players = tuple(
            replace(player, help=player.help | {Help.GUESSES_ONLY})
            if len(team.players) == 1 and player.name in guessers
            else player
            for team in teams
            for player in team.players
        )
        if players:
            self.save(players + self.value)

    def put(self, player: Player) -> None:
        self.save((player, *self.value))

    def forget(self, name: str) -> None:
        self.save(player for player in self.value if player.name != name)
