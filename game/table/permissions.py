"""Who may press what. Keys, pads and phones are all judged here."""

from __future__ import annotations

from game.rules.match import Match
from game.rules.secrecy import Viewer, seat_viewer
from game.rules.turn import Pile
from game.table.intents import Kind, Play, Press, Source

#: The buttons of each viewer while the sand runs. Anyone may also pause.
_PLAYS: dict[Viewer, tuple[Play, ...]] = {
    Viewer.DESCRIBER: (Play.FOUND, Play.PASS, Play.UNDO),
    Viewer.OPPONENT: (Play.BUZZ,),
    Viewer.PRIVATE_SCREEN: (Play.FOUND, Play.PASS, Play.BUZZ, Play.UNDO),
    Viewer.GUESSER: (),
}


def may_start(source: Source, match: Match) -> bool:
    return source.side in (None, match.team)


def viewer_of(source: Source, match: Match, starter: Source | None) -> Viewer:
    """Whose device `source` is, in a turn that `starter` started.

    One without a side is everybody's, and so is a phone that was lent: it took the card without its side.
    """
    is_lent = source.kind is Kind.PHONE and starter == Source(source.id, Kind.PHONE, None)
    if source.side is None or is_lent:
        return Viewer.PRIVATE_SCREEN
    # Until one of the team claims the turn, any of its pads may file. Its phones may not: they show cards.
    is_unclaimed = starter is None or starter.side != match.team
    is_describers = source == starter or (is_unclaimed and source.kind is not Kind.PHONE)
    return seat_viewer(match, source.side, has_claimed_turn=is_describers)


def plays_of(viewer: Viewer, match: Match) -> tuple[Play, ...]:
    """What this viewer may press now. With no judges, the describer owns up to a foul by buzzing."""
    plays = _PLAYS[Viewer.PRIVATE_SCREEN if viewer is Viewer.DESCRIBER and not match.judges else viewer]
    filings = match.turn.filings if match.turn else ()
    may_undo = filings and (filings[-1].pile is not Pile.BUZZED or Play.BUZZ in plays)
    return tuple(play for play in plays if may_undo or play is not Play.UNDO)


def allowed_play(press: Press, match: Match, starter: Source | None) -> Play | None:
    """What `press` does while the sand runs, if anything."""
    if press.play is Play.PAUSE:
        return Play.PAUSE
    viewer = viewer_of(press.source, match, starter)
    play = Play.BUZZ if viewer is Viewer.OPPONENT and press.buzzer else press.play
    return play if play in plays_of(viewer, match) else None
