"""Changes the next match's cards for a screen, which is told when a change is refused."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.decks.deck import Deck
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.dealing import ALL_COLOURS, Mix
from game.scenes.cards.tiles import Tile
from game.setup.catalogue import deck_notices
from game.setup.next_match import NextMatch
from game.table.choices import Choices
from game.text.messages import Message, Problem, msg, nmsg
from game.ui.items import Item
from game.ui.layout import FILL, inset, rows
from game.ui.menu import Menu
from game.ui.routes import OpenDeck

_LOOK = msg("Look through these cards, or print them.")


class Picker:
    def __init__(self, menu: Menu, next_match: NextMatch) -> None:
        self.menu, self.next_match, self.library = menu, next_match, next_match.catalogue.decks

    @property
    def choices(self) -> Choices:
        return self.next_match.choices

    @property
    def chosen(self) -> tuple[str, ...]:
        return self.next_match.catalogue.deck_names(self.choices)

    def change(self, choices: Choices) -> bool:
        """Refuses a change that would take the last card away."""
        before, had_cards = self.choices, self.next_match.pool.entries
        try:
            self.next_match.choose(choices)
        except Problem as problem:
            self.menu.stack.notify(problem.message)
            self.menu.refuse(msg("This deck cannot be read."))
            return False
        if had_cards and not self.next_match.pool.entries:
            self.menu.refuse(self.next_match.pool.why_empty)
            self.next_match.choose(before)
            return False
        return True

    def toggle(self, name: str) -> None:
        adding = name not in self.chosen
        decks = (*self.chosen, name) if adding else tuple(each for each in self.chosen if each != name)
        if not decks:
            self.menu.refuse(msg("Tick another deck first."))
            return
        choices = replace(self.choices, decks=decks)
        if self._mixes_in_own(decks):
            # Played colour by colour, a mix would go through one deck before it touched the other.
            choices = replace(choices, colour=ALL_COLOURS)
        elif self._mixes_in_own(self.chosen):
            choices = replace(choices, colour=None)
        if self.change(choices) and adding and not self.library.pack(name):
            for notice in deck_notices(self.library.load(name)):
                self.menu.stack.notify(notice)

    def mix(self, own_cards: Mix | None) -> None:
        self.change(replace(self.choices, own_cards=own_cards))

    def deck_items(
        self, name: str, tile: Tile, place: Rect, line: Message | str, note: Message | str
    ) -> list[Item]:
        """A box to tick, and below it a note that opens the deck."""
        box, strip = rows(place, (FILL, 54), gap=14)
        look = self.menu.link(OpenDeck(name))
        tick = Item(name, tile.title, box, partial(self.toggle, name), hint=line)
        return [
            tile.on(tick, paint=place.x // place.width + place.y // place.height * 3),
            Item(
                (name, "look"),
                note,
                strip,
                look,
                hint=_LOOK,
                colour=theme.NIGHT,
                face=partial(_draw_note, note),
            ),
        ]

    def unseen_note(self, deck: Deck) -> Message:
        return nmsg("{n} unseen", "{n} unseen", self.next_match.catalogue.unseen(deck.entries))

    def _mixes_in_own(self, decks: tuple[str, ...]) -> bool:
        return len(decks) > 1 and not all(map(self.library.pack, decks))


def _draw_note(note: Message | str, canvas: Canvas, rect: Rect) -> None:
    canvas.icon("eye", 32, theme.LILAC, midleft=rect.move(14, 2).midleft)
    canvas.text(note, theme.label(30, theme.CREAM), inset(rect, 48, 8, 10, 4))
