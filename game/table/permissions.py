"""What a device may do, given its side. The keyboard, the mouse and a pad without a side do everything."""

from __future__ import annotations

from game.rules.turn import Pile, Turn
from game.table.intents import Play, Press, Source


def may_start(source: Source, team: int) -> bool:
    return source.side in (None, team)


def meaning(press: Press, turn: Turn, starter: Source | None) -> Play | None:
    """What `press` asks for while the sand runs, in a turn that `starter` started."""
    source = press.source
    if source.side is None or press.play is Play.PAUSE:
        return press.play
    if source.side != turn.team:
        return Play.BUZZ if press.buzzer else None
    if starter and starter.side == turn.team and starter.id != source.id:
        return None
    undoes_a_buzz = press.play is Play.UNDO and bool(turn.filings) and turn.filings[-1].pile is Pile.BUZZED
    return None if press.play is Play.BUZZ or undoes_a_buzz else press.play
