"""The names of the effects and the tunes. `assets/source/sounds` makes their files."""

from enum import StrEnum, auto

from game.resources.paths import ASSETS

SOUNDS = ASSETS / "sounds"
#: Every tune is this long.
TUNE_SECONDS = 96
FANFARE_SECONDS = 4.2


class Sound(StrEnum):
    """An effect; its value names its WAV file."""

    BUZZ = auto()
    FOUND = auto()
    PASS = auto()
    UNDO = auto()
    COUNT = auto()
    GO = auto()
    HALF_TIME = auto()
    GLASS_TURN = auto()
    LAST_TEN = auto()
    TICK = auto()
    TIME_UP = auto()
    DEAL = auto()
    FLIP = auto()
    WHEEL_TICK = auto()
    HOP = auto()
    LAND = auto()
    SPECIAL = auto()
    STUCK = auto()
    #: The fanfare.
    VICTORY = auto()
    APPLAUSE = auto()
    GROAN = auto()
    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()
    REFUSE = auto()
    JOIN = auto()
    NOTICE = auto()
    WHOOSH = auto()
    BUBBLE = auto()


class Tune(StrEnum):
    """A loop; its value names its OGG file."""

    TITLE = auto()
    #: The funfair's.
    BOARD = auto()
    ISLAND = auto()
    SPACE = auto()
    FINISH = auto()
