"""Where a scene can ask to go. `app/navigation/menus.py` says what each destination opens."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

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


@dataclass(frozen=True, slots=True)
class EditTeam:
    team: int


@dataclass(frozen=True, slots=True)
class RematchAtPace:
    ghost_pace: int


@dataclass(frozen=True, slots=True)
class Remap:
    #: None is the keyboard.
    pad: Seat | None


@dataclass(frozen=True, slots=True)
class OpenDeck:
    name: str


@dataclass(frozen=True, slots=True)
class OpenBoard:
    name: str


class PickFile(Enum):
    DECK = auto()
    BOARD = auto()


@dataclass(frozen=True, slots=True)
class AddFile:
    """A deck or a board, picked or dropped on the window."""

    file: Path


FileDestination = OpenDeck | OpenBoard | PickFile | AddFile
Destination = Route | FileDestination | EditTeam | RematchAtPace | Remap
