"""Fits text into a box, and renders it."""

from __future__ import annotations

import functools
import unicodedata
from collections.abc import Callable
from pathlib import Path

import pygame
from msgspec import Struct
from pygame import Surface

from game.drawing.theme import INK, Style
from game.resources import fonts

#: Widths are measured once at this size and scaled, so that fitting opens no new font.
_MEASURING_SIZE = 100
#: Hinting makes small text a little wider than its scaled measure.
_SLACK = 1.025
_LEADING = 1.14
_NO_BREAK = "\u00a0"


class Fit(Struct, frozen=True):
    font: Path
    size: int
    lines: tuple[str, ...]
    #: Even the smallest size was too big: the text is squeezed into its box.
    squeezed: bool = False


def _drawable(text: str) -> str:
    """Without the control and zero-width characters on which SDL_ttf raises."""
    spaced = text.replace("\u202f", _NO_BREAK).replace("\t", " ")
    return "".join(c for c in spaced if c == "\n" or not unicodedata.category(c).startswith("C"))


def _outline(style: Style, size: int) -> int:
    return max(size // 13, 3) if style.outlined else 0


def _wrapped(words: list[str], room: float, width_of: Callable[[str], float]) -> list[str]:
    lines = words[:1]
    for word in words[1:]:
        if width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _balanced(words: list[str], room: float, width_of: Callable[[str], float]) -> list[str]:
    """As many lines as `room` needs, of like lengths, so that no word is left alone on the last."""
    lines = _wrapped(words, room, width_of)
    for share in (0.6, 0.7, 0.8, 0.9) if len(lines) > 1 else ():
        if len(narrower := _wrapped(words, room * share, width_of)) == len(lines):
            return narrower
    return lines


class Typesetter:
    def __init__(self) -> None:
        pygame.font.init()
        self._font = functools.lru_cache(maxsize=20)(self._open)  # An open font holds over 100 kB.
        #: The steps of the text that is being rendered.
        self._ink = functools.cache(self._render_ink)
        self.fit = functools.lru_cache(maxsize=1024)(self._fit)

    def render(
        self, text: str, style: Style, box: tuple[int, int], align: float, check_time: Callable[[], None]
    ) -> Surface:
        """`check_time` may raise between two steps. The next attempt goes on from the last one done."""
        fit = self.fit(text, style, box)
        lines = [self._line(line, fit, style, check_time) for line in fit.lines]
        self._ink.cache_clear()
        sprite = lines[0]
        if len(lines) > 1:
            step = round(fit.size * _LEADING)
            size = max(line.width for line in lines), step * (len(lines) - 1) + sprite.height
            sprite = Surface(size, pygame.SRCALPHA)
            for row, line in enumerate(lines):
                sprite.blit(line, ((size[0] - line.width) * align, row * step))
        if sprite.width > box[0] or (fit.squeezed and sprite.height > box[1]):
            sprite = pygame.transform.smoothscale(
                sprite, (min(sprite.width, box[0]), min(sprite.height, box[1]))
            )
        return sprite

    @staticmethod
    def _open(path: Path, size: int, outline: int) -> pygame.Font:
        font = pygame.Font(path, size)
        font.outline = outline
        return font

    def _fit(self, text: str, style: Style, box: tuple[int, int]) -> Fit:
        # Lines break at plain spaces only. No-break ones then become plain, since Lilita has no other.
        paragraphs = [
            [word.replace(_NO_BREAK, " ") for word in paragraph.split(" ")]
            for paragraph in _drawable(text).split("\n")
        ]
        letters = "".join(word for words in paragraphs for word in words)
        font = style.font if fonts.covers(style.font, letters) else fonts.FALLBACK
        if font == fonts.DISPLAY:  # Lilita's j reaches back across the whole space before it.
            paragraphs = [
                [words[0], *(" " * word.startswith("j") + word for word in words[1:])] for words in paragraphs
            ]
        width_of = functools.cache(lambda words: self._font(font, _MEASURING_SIZE, 0).size(words)[0] * _SLACK)
        size = style.size
        while True:
            room = (box[0] - 2 * _outline(style, size)) * _MEASURING_SIZE / size
            lines = [line for words in paragraphs for line in _wrapped(words, room, width_of)]
            tall = size * (1 + _LEADING * (len(lines) - 1)) + 2 * _outline(style, size)
            if tall <= box[1] and max(map(width_of, lines)) <= room:
                even = (line for words in paragraphs for line in _balanced(words, room, width_of))
                return Fit(font, size, tuple(even))
            if size <= style.smallest:
                one_line_only = box[1] < size * (1 + _LEADING)
                return Fit(font, size, (" ".join(lines),) if one_line_only else tuple(lines), squeezed=True)
            size = max(size - (2 if size <= 60 else 8), style.smallest)

    def _render_ink(self, line: str, path: Path, size: int, outline: int, colour: str) -> Surface:
        font = self._font(path, size, outline)
        if not font.size(line)[0]:
            return Surface((1, font.get_height()), pygame.SRCALPHA)
        return font.render(line, True, colour)

    def _line(self, line: str, fit: Fit, style: Style, check_time: Callable[[], None]) -> Surface:
        check_time()
        letters, edge = self._ink(line, fit.font, fit.size, 0, style.colour), _outline(style, fit.size)
        if not edge or letters.width == 1:
            return letters
        check_time()
        contour = self._ink(line, fit.font, fit.size, edge, INK)
        check_time()
        drop = edge * 2 // 3
        sprite = Surface((contour.width, contour.height + drop), pygame.SRCALPHA)
        sprite.fblits([(contour, (0, drop)), (contour, (0, 0)), (letters, (edge, edge))])
        return sprite
