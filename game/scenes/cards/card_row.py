"""A deck's cards as they will be dealt, three at a time."""

from __future__ import annotations

from dataclasses import replace

from game.decks.deck import Deck
from game.decks.library import DeckLibrary
from game.drawing.canvas import Canvas
from game.drawing.card import draw_card
from game.rules.entry import DEFAULT_FORBIDDEN
from game.scenes.cards.tiles import Pages
from game.text.messages import Message, msg, nmsg
from game.ui.layout import BODY, band, columns

SUMMARY, CARDS, ACTIONS = band(152, 50, BODY), band(216, 542, BODY), band(794, 86, BODY)
_ACROSS = 3


class CardRow:
    def __init__(self, deck: Deck, forbidden: int) -> None:
        self.deck, self.pages = deck, Pages(_ACROSS)
        self._forbidden = max(forbidden, DEFAULT_FORBIDDEN)
        self._entries = DeckLibrary.as_dealt(deck).entries
        self.pages.of(self._entries)
        self.summary = self._summary()

    def _summary(self) -> Message:
        summary = nmsg("{n} card", "{n} cards", len(self._entries))
        borrowing = sum(
            dealt is not read for dealt, read in zip(self._entries, self.deck.entries, strict=True)
        )
        for count, part in (
            (len(self.deck.skipped), nmsg("{n} skipped", "{n} skipped", len(self.deck.skipped))),
            (
                borrowing,
                nmsg("{n} uses built-in forbidden words", "{n} use built-in forbidden words", borrowing),
            ),
        ):
            summary = msg("{first} · {second}", first=summary, second=part) if count else summary
        return summary

    def draw(self, canvas: Canvas, height: int = CARDS.height) -> None:
        entries, places = self.pages.of(self._entries), columns(CARDS.move_to(height=height), _ACROSS, gap=30)
        centring = (places[1].x - places[0].x) * (_ACROSS - len(entries)) // 2
        for entry, place in zip(entries, places, strict=False):
            shown = replace(entry, forbidden=entry.forbidden[: self._forbidden])
            draw_card(canvas, shown, place.move(centring, 0).topleft, place.size)
