"""Where a scene can ask to go. `app/navigation/` says what each destination opens."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path

from msgspec import Struct

from game.table.seating import Seat


class Route(Enum):
    TITLE = auto()
    ATTRACT = auto()
    HOW_TO_PLAY = auto()
    FOULS = auto()
    PRACTICE = auto()
    RECORDS = auto()
    CREDITS = auto()
    SETTINGS = auto()
    CONTROLS = auto()
    SETUP = auto()
    CARDS = auto()
    BOARDS = auto()
    CARD_VIEWS = auto()
    SCREEN_CHECK = auto()
    SIDES = auto()
    LOBBY = auto()
    BACKS_TURNED = auto()
    KEEP_GUEST_CARDS = auto()
    NEW_MATCH = auto()
    #: The same with no question asked. While guests write, it ends the writing.
    START_NOW = auto()
    SAVED_MATCH = auto()
    MATCH_OPTIONS = auto()
    REMATCH = auto()
    REMATCH_NEW_TEAMS = auto()
    MISSED_WORDS = auto()
    REPLAY_MISSED = auto()
    QUIT = auto()


class EditTeam(Struct, frozen=True):
    team: int


class RematchAtPace(Struct, frozen=True):
    ghost_pace: int


class Remap(Struct, frozen=True):
    #: None is the keyboard.
    pad: Seat | None


class OpenDeck(Struct, frozen=True):
    name: str


class OpenBoard(Struct, frozen=True):
    name: str


class PickFile(Enum):
    DECK = auto()
    BOARD = auto()


class AddFile(Struct, frozen=True):
    """A deck or a board, picked or dropped on the window."""

    file: Path


FileDestination = OpenDeck | OpenBoard | PickFile | AddFile
Destination = Route | FileDestination | EditTeam | RematchAtPace | Remap
