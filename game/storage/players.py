"""players.json, the names typed most recently, and what makes a name valid."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from typing import Annotated

from game.rules.teams import Team
from game.storage.document import Document, Fields, Format
from game.storage.validation import FieldReader, require
from game.table.choices import MAX_PLAYER_NAME

MAX_REMEMBERED_PLAYERS = 40


def is_name(name: str, longest: int) -> bool:
    """Whether it can be drawn: something to see, and no control character."""
    categories = {unicodedata.category(character) for character in name}
    is_visible = any(category[0] in "LNPS" for category in categories)
    return len(name) <= longest and is_visible and not categories & {"Cc", "Cs", "Zl", "Zp"}


def _player_name(name: str) -> str:
    require(is_name(name, MAX_PLAYER_NAME))
    return name


PlayerNames = tuple[Annotated[str, _player_name], ...]


def limit_names(names: Iterable[str], most: int, reader: FieldReader) -> tuple[str, ...]:
    """Drop repeats, and report the names past `most`."""
    unique = tuple(dict.fromkeys(names))
    if len(unique) > most:
        reader.bad_fields.append("players")
    return unique[:most]


def _decode(fields: Fields, reader: FieldReader) -> tuple[str, ...]:
    names = reader.read_fields(fields, {"players": PlayerNames}).get("players", ())
    return limit_names(names, MAX_REMEMBERED_PLAYERS, reader)


PLAYERS = Format[tuple[str, ...]]("players.json", lambda names: {"players": names}, _decode)


class Players(Document[tuple[str, ...]]):
    def save(self, value: Iterable[str]) -> None:
        """Most recent first. Repeats, and the names past the limit, are dropped."""
        names = dict.fromkeys(name for name in value if is_name(name, MAX_PLAYER_NAME))
        super().save(tuple(names)[:MAX_REMEMBERED_PLAYERS])

    def remember(self, teams: Iterable[Team]) -> None:
        if names := tuple(name for team in teams for name in team.players):
            self.save(names + self.value)
