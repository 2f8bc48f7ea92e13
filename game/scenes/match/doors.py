"""Where the pause and the victory screen lead."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

Door = Callable[[], None]


def _shut() -> None:
    """Nobody opens a door in the attract mode."""


@dataclass(frozen=True, slots=True)
class MatchDoors:
    players: Door = _shut
    card_views: Door = _shut
    settings: Door = _shut
    leave: Door = _shut
    rematch: Door = _shut
    #: None when the victory can no longer be undone.
    reopen: Door | None = None
