"""The sound of each event at the table, and each board's tune. Turned backs have nothing else to go by."""

from __future__ import annotations

from zlib import crc32

from game.audio.sounds import Sound, Tune
from game.rules.match import Match
from game.rules.track import Cell
from game.rules.turn import Pile, Turn
from game.table import events
from game.table.intents import Source
from game.table.sand_timer import LAST_SECONDS

_PILE_SOUNDS = {Pile.FOUND: Sound.FOUND, Pile.BUZZED: Sound.BUZZ, Pile.PASSED: Sound.PASS}
_BOARD_TUNES = {"classic": Tune.BOARD, "express": Tune.ISLAND, "marathon": Tune.SPACE, "demo": Tune.ISLAND}
#: Found climbs an octave, then stays there.
TOP_OF_STREAK = 8
#: On a board with no blue cells, the finish feels near from this far.
_NEAR_CELLS = 4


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


def take_for(event: events.Event, match: Match) -> str:
    """Which variant of the event's sound: the buzzing pawn's buzzer, or Found at the streak's height."""
    match event:
        case events.Filed(pile=Pile.BUZZED, by=source) | events.Contested(by=source):
            return match.teams[_buzzing_team(source, match)].pawn
        case events.Filed(pile=Pile.FOUND) if match.turn and (streak := streaks(match.turn)[-1]) > 1:
            return str(min(streak, TOP_OF_STREAK))
    return ""


def streaks(turn: Turn) -> list[int]:
    """The length of each run of found words, the latest last."""
    runs = [0]
    for filing in turn.filings:
        if filing.pile is Pile.FOUND:
            runs[-1] += 1
        else:
            runs.append(0)
    return runs


def board_tune(board_name: str, match: Match) -> Tune:
    """The board's own, until the end is near. People's boards each keep one of ours."""
    is_last_round = match.setup.rounds is not None and match.round >= match.setup.rounds
    if is_last_round or any(is_near_finish(match, match.on_track[pawn]) for pawn in match.racing):
        return Tune.FINISH
    ours = (Tune.BOARD, Tune.ISLAND, Tune.SPACE)
    return _BOARD_TUNES.get(board_name, ours[crc32(ascii(board_name).encode()) % len(ours)])


def is_near_finish(match: Match, position: int) -> bool:
    """Whether `position` is one of the last few cells, or of the blue ones that lead to Arrivée."""
    ahead = match.setup.track[position : match.finish]
    return position > 0 and (len(ahead) <= _NEAR_CELLS or set(ahead) == {Cell.FINAL})


def _buzzing_team(source: Source, match: Match) -> int:
    """A keyboard has no side, so it buzzes for the judges."""
    if source.side in range(len(match.teams)):
        return source.side or 0
    return match.judges[0] if match.judges else match.team
