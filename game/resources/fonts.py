"""The game's three fonts, and which characters they can draw."""

from __future__ import annotations

import functools
from pathlib import Path

from game.resources.paths import ASSETS

DISPLAY = ASSETS / "fonts" / "LilitaOne-Regular.ttf"
TEXT = ASSETS / "fonts" / "AtkinsonHyperlegible-Bold.ttf"
FALLBACK = ASSETS / "fonts" / "FiraSans-Bold.ttf"
#: Asking a font takes milliseconds, so the letters of French and English are not asked about.
IN_EVERY_FONT = "".join(map(chr, range(0x20, 0x7F))) + "àâçéèêëîïôùûüœÀÂÇÉÈÊËÎÏÔÙÛÜŒ«»’…"


@functools.cache
def _glyph_cache(font: Path) -> dict[str, bool]:
    return dict.fromkeys(IN_EVERY_FONT, True)


def _missing_glyphs(font: Path, text: str) -> list[str]:
    known = _glyph_cache(font)
    if new := set(text).difference(known):
        # pygame.font cannot tell a missing glyph from a blank one; freetype can.
        import pygame.freetype

        pygame.freetype.init()
        # Opened anew each time: a face does not outlive pygame.quit().
        face = pygame.freetype.Font(font, 12)
        for character in new:
            surrogate = "\ud800" <= character <= "\udfff"
            known[character] = not surrogate and face.get_metrics(character)[0] is not None
    return [character for character in dict.fromkeys(text) if not known[character]]


def covers(font: Path, text: str) -> bool:
    """Whether `font` has a glyph for every character of `text`."""
    return not _missing_glyphs(font, text)


def undrawable(text: str) -> str:
    """The characters of `text` that no font has, each once. FALLBACK has all that the other two have."""
    return "".join(_missing_glyphs(FALLBACK, text))
