"""The pawns as SVG text, in any team's colours, for the TV and for the phones."""

from __future__ import annotations

from enum import StrEnum

from game.resources.paths import ASSETS

FOLDER = ASSETS / "art" / "pawns"
#: Each team's colour, its shade and its highlight. The art is drawn in the first team's.
TEAM_TONES = (
    ("#ff7a2f", "#c85a1e", "#ffb37f"),
    ("#21c7d9", "#148fa6", "#9deaf2"),
    ("#f272e0", "#b845ae", "#fbb9f1"),
    ("#bfe03a", "#86a81f", "#e4f59d"),
    ("#7f9cff", "#5468d4", "#c2d0ff"),
    ("#ffbcb4", "#dd8585", "#ffe4df"),
)
#: The ghost that a team races. Its art has none of the teams' tones, so it keeps its own colours.
PHANTOM = "phantom"


class Mood(StrEnum):
    IDLE = "idle"
    BLINK = "blink"
    CHEER = "cheer"
    SULK = "sulk"


def pawn_svg(pawn: str, team: int, mood: Mood) -> str:
    lines = (FOLDER / f"{pawn}.svg").read_text(encoding="utf-8").splitlines()
    svg = "\n".join(line for line in lines if 'id="mood-' not in line or f'id="mood-{mood}"' in line)
    for drawn, wanted in zip(TEAM_TONES[0], TEAM_TONES[team], strict=True):
        svg = svg.replace(drawn, wanted)
    return svg
