"""Makes a turn's costly sprites during the count, one at a time, so that no press has to wait for one."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from itertools import islice

from game.drawing import card, shapes, theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.rules.reducer import card_request
from game.rules.secrecy import Viewer
from game.scenes.match.turn_effects import burst
from game.scenes.match.turn_layout import BUTTONS, CARD, PAWN_HEIGHT, STAR_HEIGHT
from game.table.table import COUNT_SECONDS, PILE_FOR, Table
from game.text.messages import msg

_CARDS = 12


def preload_turn(offscreen: Canvas, table: Table, viewer: Viewer) -> None:
    """`offscreen` is never shown. It only shares its cache with the canvas that is."""
    match, pack = table.match, table.match.pack
    pawns = [(team, PAWN_HEIGHT) for team in range(len(match.teams))]
    if viewer is Viewer.PUBLIC_SCREEN:
        pawns.append((match.team, STAR_HEIGHT))
    upcoming = islice(pack.upcoming(card_request(match)), _CARDS)
    jobs: list[Callable[[], object]] = [
        *(
            partial(draw_pawn, offscreen, match.teams[team].pawn, team, (0, 0), height, mood=mood)
            for team, height in pawns
            for mood in Mood
        ),
        *(
            partial(offscreen.shape, shapes.dome, rect.width, theme.PILE_COLOURS[PILE_FOR[play]], True)
            for play, rect in BUTTONS.items()
        ),
        *(partial(burst, offscreen, words) for words in (msg("BUZZ!"), msg("Last card contested!"))),
        *(partial(card.draw_card, offscreen, entry, CARD.topleft) for entry in upcoming),
        partial(card.small_card, offscreen, None),
    ]
    # From the end of the first half second, which the wipe needs.
    done = 1 - table.count_left / (COUNT_SECONDS - 0.5)
    if done >= 0:
        jobs[min(int(done * len(jobs)), len(jobs) - 1)]()
