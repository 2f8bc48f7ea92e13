"""Where things are on the turn's screen: as usual, in large print, and on the TV that the guessers face."""

from __future__ import annotations

from dataclasses import dataclass, replace

from pygame import Rect

from game.rules.match import Match
from game.rules.secrecy import Viewer
from game.rules.teams import Help
from game.table.intents import Play
from game.ui.layout import band, columns, rows


@dataclass(frozen=True, slots=True)
class TurnLayout:
    card: Rect
    glass: Rect
    seconds: Rect
    #: Found, Pass and Buzz are also the three piles.
    buttons: dict[Play, Rect]
    host: Rect


_PLAYS = (Play.FOUND, Play.PASS, Play.BUZZ, Play.UNDO, Play.PAUSE)
_SIDE = Rect(1524, 62, 300, 700)
_BUTTONS = [*rows(_SIDE, (158,) * 3, gap=22), *rows(band(612, 140, _SIDE), 2, gap=10)]
_STRIP = columns(Rect(920, 926, 904, 92), (240, 240, 240, 72, 72), gap=10)

USUAL = TurnLayout(
    card=Rect(420, 124, 1080, 766),
    glass=Rect(78, 130, 330, 490),
    seconds=Rect(96, 630, 294, 140),
    buttons=dict(zip(_PLAYS, _BUTTONS, strict=True)),
    host=Rect(420, 914, 1080, 112),
)
LARGE_PRINT = TurnLayout(
    card=Rect(56, 36, 1808, 858),
    glass=Rect(90, 914, 130, 116),
    seconds=Rect(220, 920, 160, 104),
    buttons=dict(zip(_PLAYS, _STRIP, strict=True)),
    host=Rect(388, 914, 524, 112),
)
#: It shows no card: the streak and the track take that place.
FOR_GUESSERS = replace(USUAL, glass=Rect(96, 124, 640, 540), seconds=Rect(780, 124, 700, 280))
STREAK = Rect(780, 410, 700, 130)
CARD_HOLDER = Rect(1524, 920, 300, 104)
TWIST = Rect(780, 566, 700, 72)
TRACK = Rect(96, 810, 1404, 84)

HEADLINE, NOTE = columns(Rect(96, 54, 1404, 62), (820, 564), gap=20)
PAWN_HEIGHT = 230
#: The feet of the describing team's pawn, and of its rival.
HOME, AWAY = (240, 1026), (1700, 1026)


def layout_for(match: Match, viewer: Viewer) -> TurnLayout:
    if viewer is Viewer.PUBLIC_SCREEN:
        return FOR_GUESSERS
    return LARGE_PRINT if match.helps(Help.LARGE_PRINT) else USUAL
