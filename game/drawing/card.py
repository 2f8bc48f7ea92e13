"""A card of any size: the word on its colour, and the forbidden words below, as large as they fit."""

from __future__ import annotations

import math

from msgspec.structs import replace
from pygame import Rect, Surface

from game.drawing import shapes, theme
from game.drawing.canvas import TILE, Canvas, replayed
from game.rules.entry import Entry

#: The size of a card that is not the one in play.
SIZE = (720, 690)
DEPTH = 12
_RADIUS = 44
_MARGIN = 34
_SMALLEST_WORD, _SMALLEST_FORBIDDEN = 40, 36
#: The width of an average letter of a forbidden word, as a share of the type's size.
_LETTER_WIDTH = 0.53


@replayed
def draw_card(
    canvas: Canvas,
    entry: Entry,
    corner: tuple[int, int],
    size: tuple[int, int] = SIZE,
    foot: int = 0,
    lift: float = 0,
) -> None:
    """The lowest `foot` pixels stay clear, for a reminder. `lift` raises the word to guess."""
    face, count = Rect(corner, size), len(entry.forbidden)
    head = face.move_to(height=_head_height(face.height, count, foot))
    canvas.slab(face, theme.CREAM, _RADIUS, DEPTH)
    if count:
        tile = min(head.width, TILE[0]), min(head.height, TILE[1])
        canvas.put_tiled(canvas.shape(_head, tile, theme.card_colour(entry.colour)), head)
    else:
        canvas.slab(head.inflate(-36, -36), theme.card_colour(entry.colour), radius=30, depth=0)
    title = head.inflate(-2 * _MARGIN, -28 - 40 * (not count)).move(0, 3)
    largest = min(title.height * 5 // 6, face.width // 5) // 8 * 8
    style = replace(theme.shout(largest, theme.WHITE), smallest=_SMALLEST_WORD)
    below = Rect(face.x, head.bottom, face.width, face.bottom - foot - head.bottom)
    canvas.text(_capitals(entry.word), style, title.move(0, -round(lift)))
    if count:
        _draw_forbidden(canvas, entry.forbidden, below.inflate(-2 * _MARGIN, -32), largest)


def _head_height(height: int, forbidden: int, foot: int) -> int:
    """The fewer the forbidden words, the more room for the word."""
    if not forbidden:
        return height - foot
    return round(height * (0.4 if forbidden <= 2 else 0.33 if forbidden == 3 else 0.26))


@replayed
def _draw_forbidden(canvas: Canvas, words: tuple[str, ...], area: Rect, word_size: int) -> None:
    across = _column_count(words, area)
    down = math.ceil(len(words) / across)
    row = min(area.height // down, area.width // 6)
    size = min(row, word_size) * 5 // 6  # Any larger, and a capital’s accent would touch the line above.
    style = replace(theme.prose(size // 2 * 2, theme.INK), smallest=min(_SMALLEST_FORBIDDEN, size // 2 * 2))
    for line in range(down):
        on_line = words[line * across : (line + 1) * across]
        width, top = area.width // len(on_line), area.centery - row * down // 2 + line * row
        if len(on_line) > 1:  # So that two words side by side are not read as one.
            canvas.put(canvas.shape(shapes.sparkle, 28, theme.PURPLE), center=(area.centerx, top + row // 2))
        for column, word in enumerate(on_line):
            cell = Rect(area.x + column * width, top, width, row)
            canvas.text(word, style, cell.inflate(-44 * (len(on_line) - 1), 0))


def _column_count(words: tuple[str, ...], area: Rect) -> int:
    """Two, where that makes even the longest word larger."""

    def type_size(across: int) -> float:
        by_width = area.width / across / (_LETTER_WIDTH * max(map(len, words)) + 0.5)
        return min(by_width, area.height / math.ceil(len(words) / across))

    is_crowded = len(words) > (3 if area.width > 2.5 * area.height else 5)
    return 2 if is_crowded and type_size(2) > type_size(1) else 1


def _capitals(word: str) -> str:
    """Turkish has two kinds of i, which capitals would confuse; its words keep their case."""
    return word if any(letter in word for letter in "ıİğĞşŞ") else word.upper()


def card_back(canvas: Canvas) -> Surface:
    def draw(layer: Canvas) -> None:
        face = Rect((0, 0), SIZE)
        layer.slab(face, theme.CREAM, _RADIUS, DEPTH)
        layer.slab(face.inflate(-44, -44), theme.PURPLE, radius=30, depth=0)
        star = layer.shape(shapes.sparkle, 34, "#7561dd")
        for row in range(7):
            for column in range(7 - row % 2):
                layer.put(star, center=(84 + column * 92 + row % 2 * 46, 80 + row * 88))

    return canvas.sprite("back", lambda: canvas.compose((SIZE[0], SIZE[1] + DEPTH), draw))


def _head(size: tuple[int, int], colour: str) -> Surface:
    width, height = size
    head = shapes.slab((width, height + 60), colour, _RADIUS, 1).subsurface(0, 0, width, height).copy()
    head.fill(theme.INK, (2, height - shapes.OUTLINE, width - 4, shapes.OUTLINE))
    return head
