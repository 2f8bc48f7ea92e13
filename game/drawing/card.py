"""A card: the word on its colour, and the forbidden words below."""

from __future__ import annotations

from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.drawing import motion, shapes, theme
from game.drawing.canvas import Canvas
from game.rules.entry import Entry

SIZE = (720, 690)
_HEAD = 184
_WORD = replace(theme.shout(112, theme.WHITE), smallest=40)
_FORBIDDEN = replace(theme.prose(68, theme.INK), smallest=36)


def draw_card(canvas: Canvas, entry: Entry, corner: tuple[int, int]) -> None:
    face = Rect(corner, SIZE)
    canvas.put(canvas.shape(_blank, theme.card_colour(entry.colour)), topleft=corner)
    canvas.text(_capitals(entry.word), _WORD, Rect(face.x + 26, face.y + 16, face.width - 52, _HEAD - 26))
    words = Rect(face.x + 34, face.y + _HEAD + 16, face.width - 68, face.height - _HEAD - 36)
    row = min(words.height // len(entry.forbidden), 110)
    top = words.centery - row * len(entry.forbidden) // 2
    style = replace(_FORBIDDEN, size=min(_FORBIDDEN.size, row // 2 * 2 - 2))
    for index, word in enumerate(entry.forbidden):
        canvas.text(word, style, Rect(words.x, top + index * row, words.width, row))


def _capitals(word: str) -> str:
    """Turkish has two kinds of i, which capitals would confuse; its words keep their case."""
    return word if any(letter in word for letter in "ıİğĞşŞ") else word.upper()


def small_card(canvas: Canvas, entry: Entry | None) -> Surface:
    """A card at half size, to fly to its pile. With no entry, the back of one."""
    if entry is None:
        return canvas.sprite("small back", lambda: motion.zoomed(card_back(canvas), 0.5))
    full = canvas.compose((SIZE[0], SIZE[1] + 12), lambda layer: draw_card(layer, entry, (0, 0)))
    return pygame.transform.scale_by(full, 0.5)


def card_back(canvas: Canvas) -> Surface:
    def draw(layer: Canvas) -> None:
        face = Rect((0, 0), SIZE)
        layer.slab(face, theme.CREAM, radius=44, depth=12)
        layer.slab(face.inflate(-44, -44), theme.PURPLE, radius=30, depth=0)
        star = layer.shape(shapes.sparkle, 34, "#7561dd")
        for row in range(7):
            for column in range(7 - row % 2):
                layer.put(star, center=(84 + column * 92 + row % 2 * 46, 80 + row * 88))

    return canvas.sprite("back", lambda: canvas.compose((SIZE[0], SIZE[1] + 12), draw))


def _blank(colour: str) -> Surface:
    card = shapes.slab(SIZE, theme.CREAM, 44, 12)
    card.blit(shapes.slab((SIZE[0], _HEAD + 60), colour, 44, 1), (0, 0), (0, 0, SIZE[0], _HEAD))
    card.fill(theme.INK, (2, _HEAD, SIZE[0] - 4, shapes.OUTLINE))
    return card
