"""What happened in, a sound out. With their backs turned, the guessers follow the turn by these alone."""

from __future__ import annotations

from game import happenings as told
from game.audio.speaker import Sound
from game.rules.turn import Pile
from game.table import LAST_SECONDS

_PILE_SOUNDS = {Pile.FOUND: Sound.FOUND, Pile.BUZZED: Sound.BUZZ, Pile.PASSED: Sound.PASS}


def cue_for(happening: told.Happening) -> Sound | None:
    match happening:
        case told.Counted():
            return Sound.COUNT
        case told.SandStarted():
            return Sound.GO
        case told.Dealt():
            return Sound.DEAL
        case told.Filed(pile=pile):
            return _PILE_SOUNDS[pile]
        case told.Contested():
            return Sound.BUZZ
        case told.Undone():
            return Sound.UNDO
        case told.HalfTime(second_glass):
            return Sound.GLASS_TURN if second_glass else Sound.HALF_TIME
        case told.LastSeconds(left):
            return Sound.LAST_TEN if left == LAST_SECONDS else Sound.TICK
        case told.TurnEnded():
            return Sound.TIME_UP
        case told.Paused():
            return Sound.NOTICE
    return None
