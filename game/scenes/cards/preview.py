"""A deck file, seen before it is added."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.decks.loader import read_deck
from game.decks.quality import missing_characters
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.author_tools import attempt
from game.scenes.cards.card_row import ACTIONS, CARDS, SUMMARY, CardRow
from game.scenes.cards.report import ReportScene
from game.scenes.cards.tiles import shortened
from game.setup.card_advice import with_our_cards, without_filters
from game.setup.next_match import NextMatch
from game.text.messages import msg, nmsg
from game.ui.items import Item
from game.ui.layout import FILL, FORWARD_BUTTON, columns, rows
from game.ui.menu import Menu

_CARDS, _NOTE = rows(CARDS.move_to(height=CARDS.height + 26), (FILL, 76), gap=18)
_NOTES, _PAGE, _MIX = columns(ACTIONS, 3, gap=30)


class PreviewScene(Menu):
    name = "preview"

    def __init__(self, next_match: NextMatch, file: Path) -> None:
        """Raises Problem if the file is no deck."""
        self._next_match, self._file, deck = next_match, file, read_deck(file)
        self.heading = msg("Add “{name}”?", name=shortened(deck.name, 32))
        self._cards = CardRow(deck, next_match.choices.forbidden)
        notes = (*deck.skipped, *deck.warnings, *missing_characters(deck))
        self._notes = list(dict.fromkeys(notes))

    def items(self) -> list[Item]:
        alone = self.main_item("add", msg("Play this deck"), FORWARD_BUTTON, attempt(self, self._add))
        mix = attempt(self, partial(self._add, with_ours=True))
        items = [
            replace(alone, hint=msg("It is added to your decks, and the next match uses no other.")),
            Item(
                "mix",
                msg("Mix with built-ins"),
                _MIX,
                mix,
                icon="shuffle",
                hint=msg("Your cards come before the built-in ones."),
            ),
            *self._cards.pages.stepper(_PAGE),
            replace(self.back_item(), label=msg("Cancel")),
        ]
        if self._notes:
            label = nmsg("{n} remark", "{n} remarks", len(self._notes))
            items.append(Item("notes", label, _NOTES, self._show_notes, icon="warning"))
        return items

    def _show_notes(self) -> None:
        self.stack.push(
            ReportScene(shortened(self._cards.deck.name, 32), self._cards.summary, (), self._notes)
        )

    def _add(self, *, with_ours: bool = False) -> None:
        next_match = self._next_match
        deck = next_match.catalogue.decks.add(self._file)
        choices = replace(without_filters(next_match.choices), decks=(deck.name,), colour=None)
        next_match.choose(
            with_our_cards(next_match, replace(choices, own_cards=None)) if with_ours else choices
        )
        size = nmsg("{n} card", "{n} cards", len(deck.entries))
        self.stack.pop()
        self.stack.notify(
            msg("The deck “{name}” ({size}) is chosen for the next match.", name=deck.name, size=size)
        )

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.text(self._cards.summary, theme.label(42, theme.YELLOW), SUMMARY)
        lines = [(note, theme.PINK) for note in self._notes[:1]]
        if reading := self._cards.deck.reading:
            lines.insert(0, (reading, theme.CREAM))
        self._cards.draw(canvas, _CARDS.height if lines else CARDS.height)
        for (words, colour), box in zip(lines, rows(_NOTE, max(len(lines), 1)), strict=False):
            canvas.text(words, theme.prose(32, colour), box)
