"""The pawns as SVG text, in either team's colours, for the TV and for the phones."""

from __future__ import annotations

from enum import StrEnum

from game.resources.paths import ASSETS

FOLDER = ASSETS / "art" / "pawns"
#: The art is drawn in the first team's colours.
_SECOND_TEAM = {"#ff7a2f": "#21c7d9", "#c85a1e": "#148fa6", "#ffb37f": "#9deaf2"}


class Mood(StrEnum):
    IDLE = "idle"
    BLINK = "blink"
    CHEER = "cheer"
    SULK = "sulk"


def pawn_svg(pawn: str, team: int, mood: Mood) -> str:
    lines = (FOLDER / f"{pawn}.svg").read_text(encoding="utf-8").splitlines()
    svg = "\n".join(line for line in lines if 'id="mood-' not in line or f'id="mood-{mood}"' in line)
    for first, second in _SECOND_TEAM.items() if team else ():
        svg = svg.replace(first, second)
    return svg
