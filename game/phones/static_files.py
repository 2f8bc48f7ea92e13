"""The only files that the server has. They are read once, so no request ever names a path on the disk."""

from __future__ import annotations

import functools
from dataclasses import dataclass
from pathlib import PurePosixPath

from game.resources import fonts, pawn_art
from game.resources.paths import ASSETS
from game.resources.pawn_art import Mood

_ICONS = ("found", "passed", "buzzed", "timeout", "undo", "pause", "phone")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


@dataclass(frozen=True, slots=True)
class StaticFile:
    body: bytes
    content_type: str


@functools.cache
def _pawns() -> list[str]:
    return sorted(path.stem for path in pawn_art.FOLDER.glob("*.svg"))


def pawn_file(pawn: str, team: int, mood: Mood) -> str:
    return f"pawns/{pawn if pawn in _pawns() else _pawns()[team]}-{team}-{mood}.svg"


def files(code: str) -> dict[str, StaticFile]:
    """By their path after the code. The page itself has the empty path."""
    paths = {path.name: path for path in (ASSETS / "phone").iterdir() if path.suffix in _TYPES}
    paths |= {f"icons/{icon}.svg": ASSETS / "art" / "icons" / f"{icon}.svg" for icon in _ICONS}
    paths |= {"icon.svg": ASSETS / "art" / "icon.svg"}
    paths |= {"display.ttf": fonts.DISPLAY, "text.ttf": fonts.TEXT, "fallback.ttf": fonts.FALLBACK}
    bodies = {name: path.read_bytes() for name, path in paths.items()}
    bodies |= {
        pawn_file(pawn, team, mood): pawn_art.pawn_svg(pawn, team, mood).encode()
        for pawn in _pawns()
        for team in range(len(pawn_art.TEAM_TONES))
        for mood in Mood
    }
    page = StaticFile(bodies.pop("index.html").replace(b"{code}", code.encode()), _TYPES[".html"])
    return {"": page} | {
        name: StaticFile(body, _TYPES[PurePosixPath(name).suffix]) for name, body in bodies.items()
    }
