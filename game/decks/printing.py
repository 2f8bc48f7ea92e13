"""A deck as a PDF of cards to cut out, twelve to a page."""

from __future__ import annotations

import io
from collections.abc import Callable
from pathlib import Path

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from game.decks.cleaning import clean
from game.decks.deck import Deck
from game.decks.template import write_new_file
from game.resources import fonts
from game.rules.entry import Entry
from game.text.messages import Message, Problem, msg

_ACROSS, _DOWN = 3, 4
# The sheet of cards also fits on US Letter.
_WIDTH, _HEIGHT, _PADDING, _BAND = 60 * mm, 64 * mm, 3 * mm, 16 * mm
_LEFT, _TOP = (A4[0] - _ACROSS * _WIDTH) / 2, (A4[1] + _DOWN * _HEIGHT) / 2
_INK, _CREAM, _RED, _GREY = "#1a1140", "#fff6e3", "#d81e41", "#8a8699"


def write_pdf(deck: Deck, file: Path, tr: Callable[[Message], str]) -> None:
    """Write the cards, refusing to replace an existing file."""
    if file.suffix.lower() != ".pdf":
        raise Problem(msg("Cannot write “{file}”: its name must end in .pdf.", file=clean(str(file))))
    for font in (fonts.DISPLAY, fonts.TEXT, fonts.FALLBACK):
        registerFont(TTFont(font.stem, font))
    content = io.BytesIO()
    canvas = Canvas(content, pagesize=A4)
    canvas.setTitle(deck.name)
    starts = range(0, len(deck.entries), _ACROSS * _DOWN)
    for page, start in enumerate(starts, 1):
        for place, entry in enumerate(deck.entries[start : start + _ACROSS * _DOWN]):
            row, column = divmod(place, _ACROSS)
            canvas.saveState()
            canvas.translate(_LEFT + column * _WIDTH, _TOP - (row + 1) * _HEIGHT)
            _draw_card(canvas, entry)
            canvas.restoreState()
        footer = tr(msg("{deck}, page {page} of {pages}", deck=deck.name, page=page, pages=len(starts)))
        canvas.setFillColor(_GREY)
        canvas.setFont(fonts.FALLBACK.stem, 8)
        canvas.drawCentredString(A4[0] / 2, _TOP - _DOWN * _HEIGHT - 6 * mm, footer)
        canvas.showPage()
    canvas.save()
    write_new_file(file, content.getvalue())


def _draw_card(canvas: Canvas, entry: Entry) -> None:
    """Draw a card with its lower left corner at the origin. A word alone has the whole card."""
    canvas.setStrokeColor(_GREY)
    canvas.setLineWidth(0.4)
    canvas.rect(0, 0, _WIDTH, _HEIGHT)
    band = _BAND if entry.forbidden else _HEIGHT - 2 * _PADDING
    below = _HEIGHT - _PADDING - band
    canvas.setStrokeColor(_INK)
    canvas.setFillColor(_CREAM)
    canvas.setLineWidth(1.5)
    canvas.roundRect(_PADDING, below, _WIDTH - 2 * _PADDING, band, 3 * mm, fill=1)
    canvas.setFillColor(_INK)
    font = _font(fonts.DISPLAY, entry.word)
    for size in range(22, 6, -1):
        lines = simpleSplit(entry.word, font, size, _WIDTH - 4 * _PADDING)
        if len(lines) * size * 1.15 < band - mm:
            break
    _draw_lines(canvas, lines, font, size, below + band / 2, size * 1.1)
    if entry.forbidden:
        canvas.setFillColor(_RED)
        step = min(8 * mm, (below - 1.5 * _PADDING) / len(entry.forbidden))
        font = _font(fonts.TEXT, "".join(entry.forbidden))
        _draw_lines(canvas, list(entry.forbidden), font, min(14, step * 0.85), below / 2, step)


def _font(preferred: Path, text: str) -> str:
    return (preferred if fonts.covers(preferred, text) else fonts.FALLBACK).stem


def _draw_lines(canvas: Canvas, lines: list[str], font: str, size: float, middle: float, step: float) -> None:
    """Centre the lines around a height, each shrunk if it is wider than the card."""
    for number, line in enumerate(lines):
        fitted = min(size, (_WIDTH - 3 * _PADDING) / max(stringWidth(line, font, 1), 0.01))
        canvas.setFont(font, fitted)
        height = middle + ((len(lines) - 1) / 2 - number) * step - 0.35 * fitted
        canvas.drawCentredString(_WIDTH / 2, height, line)
