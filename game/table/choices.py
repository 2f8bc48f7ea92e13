"""What people choose: for a match in set-up, and for the game in the settings."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import TypedDict

from game.rules.dealing import Mix
from game.rules.entry import DEFAULT_FORBIDDEN
from game.rules.house_rules import HouseRule
from game.rules.match import DEFAULT_GLASS_SECONDS
from game.rules.modes.mode import ModeName
from game.rules.secrecy import CardView
from game.rules.teams import Player, Team
from game.table.card_views import TURNED_BACKS

PAWNS = ("martian", "cat", "robot", "owl", "frog", "ghost")
MAX_PLAYERS = 40
MAX_PLAYER_NAME = 16
MAX_TEAM_NAME = 20
#: The glasses that the screens offer. A flag may ask for any, up to the maximum.
GLASS_SECONDS = (30, 45, 60, 75, 90, 120)
MAX_GLASS_SECONDS = 600
DEFAULT_WINDOW = (1280, 720)
MAX_VOLUME = 10
MAX_OVERSCAN_PERCENT = 10


class Occasion(StrEnum):
    """Who is playing tonight. Each has a preset, in `setup/presets.py`."""

    FAMILY = "family"
    FRIENDS = "friends"
    COUPLE = "couple"
    EACH = "each"
    PARTY = "party"
    CLASS = "class"


@dataclass(frozen=True, slots=True)
class Choices:
    """The set-up screen. The last ones are remembered, so that the next evening is a few presses."""

    teams: tuple[Team, ...] = (Team(pawn=PAWNS[0]), Team(pawn=PAWNS[1]))
    #: None draws lots.
    first_team: int | None = 0
    #: Names or files. None at all means the base and the general packs of the game's language.
    decks: tuple[str, ...] = ()
    #: None is the deck's first colour.
    colour: str | None = None
    #: Filters hold what is left out, so that an empty one, or a new deck's own themes, let everything in.
    skipped_levels: frozenset[str] = frozenset()
    skipped_themes: frozenset[str] = frozenset()
    board: str = "classic"
    glass_seconds: int = DEFAULT_GLASS_SECONDS
    house_rules: frozenset[HouseRule] = frozenset()
    card_views: frozenset[CardView] = TURNED_BACKS
    mode: ModeName = ModeName.TEAMS
    #: None is the gentlest for the glass.
    ghost_pace: int | None = None
    rounds: int | None = None
    forbidden: int = DEFAULT_FORBIDDEN
    #: When people's own decks are dealt. With None they are shuffled in with ours.
    own_cards: Mix | None = None
    #: With None, guests write no cards.
    guest_cards: Mix | None = None
    #: In a saved match, who waits for the rematch.
    newcomers: tuple[Player, ...] = ()
    occasion: Occasion = Occasion.FRIENDS
    #: The wished length, which `rounds` and `board` follow. None plays to the finish.
    minutes: int | None = None


class FlagChoices(TypedDict, total=False):
    """The fields of `Choices` that flags set for one run."""

    decks: tuple[str, ...]
    board: str
    glass_seconds: int
    house_rules: frozenset[HouseRule]
    card_views: frozenset[CardView]
    teams: tuple[Team, ...]
    first_team: int | None
    mode: ModeName
    ghost_pace: int | None
    rounds: int | None
    forbidden: int
    guest_cards: Mix | None


@dataclass(frozen=True, slots=True)
class Settings:
    #: None follows the system.
    language: str | None = None
    effects_volume: int = 8
    music_volume: int = 6
    voice_volume: int = 8
    subtitles: bool = True
    attract_sound: bool = False
    reduced_motion: bool = False
    #: The display's index, from 0.
    screen: int = 0
    overscan_percent: int = 0
