"""The sound of each event at the table. Guessers with their backs turned have nothing else."""

from __future__ import annotations

from game.audio.speaker import Sound
from game.rules.turn import Pile
from game.table import events
from game.table.sand import LAST_SECONDS

_PILE_SOUNDS = {Pile.FOUND: Sound.FOUND, Pile.BUZZED: Sound.BUZZ, Pile.PASSED: Sound.PASS}


def cue_for(event: events.Event) -> Sound | None:
    match event:
        case events.Counted():
            return Sound.COUNT
        case events.SandStarted():
            return Sound.GO
        case events.Dealt():
            return Sound.DEAL
        case events.Filed(pile=pile):
            return _PILE_SOUNDS[pile]
        case events.Contested():
            return Sound.BUZZ
        case events.Undone():
            return Sound.UNDO
        case events.HalfTime(second_glass):
            return Sound.GLASS_TURN if second_glass else Sound.HALF_TIME
        case events.LastSeconds(left):
            return Sound.LAST_TEN if left == LAST_SECONDS else Sound.TICK
        case events.TurnEnded():
            return Sound.TIME_UP
        case events.Paused():
            return Sound.NOTICE
    return None
