"""After a match: the words that nobody found, to play again, to keep or to print."""

from __future__ import annotations

from dataclasses import replace
from datetime import date
from functools import partial

from game.decks.deck import Deck
from game.decks.library import DeckLibrary
from game.decks.word_list import write_word_list
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.entry import Entry
from game.scenes.cards.author_tools import attempt
from game.scenes.cards.card_row import ACTIONS, CARDS, SUMMARY
from game.scenes.cards.printing import print_deck
from game.scenes.cards.tiles import Pages
from game.text.messages import msg, nmsg
from game.ui.items import Item
from game.ui.layout import FORWARD_BUTTON, columns, grid
from game.ui.menu import Menu
from game.ui.routes import Route

_SAVE, _PRINT, _PAGE = columns(ACTIONS, 3, gap=30)
_ACROSS, _DOWN, _GAP = 4, 4, 22


class MissedWordsScene(Menu):
    name = "missed_words"
    heading = msg("Missed words")

    def __init__(self, missed: tuple[Entry, ...], library: DeckLibrary) -> None:
        self._missed, self._library, self._pages = missed, library, Pages(_ACROSS * _DOWN)
        self._pages.of(missed)
        self._saved_as: str | None = None

    @property
    def _title(self) -> str:
        return f"{self.stack.canvas.tr(self.heading)} {date.today()}"

    def items(self) -> list[Item]:
        again = self.main_item(
            "again", msg("Play them again"), FORWARD_BUTTON, self.link(Route.REPLAY_MISSED)
        )
        hint = msg("The list is saved with your decks.")
        if self._saved_as:
            hint = msg("Saved among your decks as “{name}”.", name=self._saved_as)
        icon = "found" if self._saved_as else "plus"
        print_them = partial(print_deck, self, self._library, Deck(self._title, self._missed))
        return [
            replace(again, hint=msg("A rematch, in which these words come first.")),
            Item("save", msg("Save as a list"), _SAVE, attempt(self, self._save), icon=icon, hint=hint),
            Item(
                "print", msg("Print"), _PRINT, print_them, icon="card", hint=msg("A PDF of cards to cut out.")
            ),
            *self._pages.stepper(_PAGE),
            self.back_item(),
        ]

    def _save(self) -> None:
        # In a deck of people's own, nothing would keep the adults' cards from a child.
        kept = [entry for entry in self._missed if not entry.adults_only]
        if len(kept) < len(self._missed):
            self.stack.notify(msg("The adults’ cards are not saved in a list."))
        if kept and not self._saved_as:
            file = self._library.free_path(self._title, ".xlsx")
            write_word_list(file, kept, self.stack.canvas.tr)
            self._saved_as = self._library.name_of(file)

    def draw_foreground(self, canvas: Canvas) -> None:
        count = nmsg("{n} word that nobody found", "{n} words that nobody found", len(self._missed))
        canvas.text(count, theme.label(42, theme.YELLOW), SUMMARY)
        entries = self._pages.of(self._missed)
        across = min(_ACROSS, -(-len(entries) // 2))
        down = max(-(-len(entries) // across), 2)
        place = grid(CARDS, across, (CARDS.height + _GAP) // down - _GAP, _GAP)
        for index, entry in enumerate(entries):
            canvas.slab(place(index), theme.card_colour(entry.colour), depth=8)
            canvas.text(entry.word, theme.shout(60, theme.WHITE), place(index).inflate(-28, -14))
