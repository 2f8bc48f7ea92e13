"""One deck, card by card. It can be checked and printed; people's own can be edited, renamed and removed."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from game.decks.deck import Deck
from game.decks.quality import Report, report
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.scenes.cards.author_tools import ask_to_remove, attempt, show_file
from game.scenes.cards.card_row import ACTIONS, CARDS, SUMMARY, CardRow
from game.scenes.cards.printing import print_deck
from game.scenes.cards.report import ReportScene, draw_problem
from game.scenes.cards.tiles import shortened
from game.scenes.cards.waiting import WaitingScene
from game.scenes.setup.name_entry import NameEntry
from game.setup.next_match import NextMatch
from game.text.messages import Message, Problem, msg, nmsg
from game.ui.items import Item
from game.ui.layout import FORWARD_BUTTON, columns
from game.ui.menu import Menu

_LONGEST_NAME = 24
_SECONDS_BETWEEN_LOOKS = 1.0
#: A deck with more pages than this can be leafed through a tenth at a time.
_MANY_PAGES = 20


class DeckScene(Menu):
    name = "deck"

    def __init__(self, next_match: NextMatch, deck: str) -> None:
        self._next_match, self._library, self._deck = next_match, next_match.catalogue.decks, deck
        self._cards: CardRow | None = None
        self._problem: Message | None = None
        self._read()

    def _read(self) -> None:
        """Again and again, since its author may be editing it."""
        self._last_look, self._file = self.age, self._library.own_files().get(self._deck)
        self.heading = shortened(self._library.title(self._deck), 32)
        try:
            deck, self._problem = self._library.load(self._deck), None
        except Problem as problem:
            self._cards, self._problem = None, problem.message
        else:
            if not self._cards or self._cards.deck is not deck:
                self._cards = CardRow(deck, self._next_match.choices.forbidden)

    def update(self, seconds: float) -> None:
        if self.age > self._last_look + _SECONDS_BETWEEN_LOOKS:
            self._read()

    def items(self) -> list[Item]:
        actions = list(self._actions())
        row = ACTIONS.inflate(min(440 * len(actions) - ACTIONS.width, 0), 0)
        return [
            *(self._cards.pages.stepper(FORWARD_BUTTON) if self._cards else ()),
            *(
                Item(str(label), label, rect, attempt(self, act), hint=hint)
                for (label, hint, act), rect in zip(actions, columns(row, len(actions), gap=24), strict=True)
            ),
            self.back_item(),
        ]

    def _actions(self) -> Iterator[tuple[Message, Message | None, Callable[[], None]]]:
        if self._file:
            hint = msg("Opens the file. Save it, and the cards change here.")
            yield msg("Edit"), hint, partial(show_file, self, msg("Your deck"), self._file)
        if cards := self._cards:
            hint = msg("A PDF of cards to cut out.")
            yield msg("Print"), hint, partial(print_deck, self, self._library, cards.deck)
            hint = msg("Looks for typos, repeats and forbidden words with the answer’s root.")
            yield msg("Check"), hint, partial(self._check, cards.deck)
            if cards.pages.count > _MANY_PAGES:
                yield msg("Skip ahead"), None, partial(cards.pages.turn, cards.pages.count // 10)
        if self._file:
            yield msg("Rename"), None, self._ask_for_name
            yield msg("Remove"), None, partial(ask_to_remove, self, shortened(self._deck, 32), self._remove)

    def _check(self, deck: Deck) -> None:
        work = partial(report, deck, ours=self._library.pack(self._deck) is not None)
        self.stack.push(WaitingScene(msg("Reading every card…"), work, self._show_report))

    def _show_report(self, found: Report) -> None:
        verdict = (
            nmsg("{n} problem", "{n} problems", len(found.faults)) if found.faults else msg("Ready to play!")
        )
        self.stack.push(ReportScene(self.heading, verdict, found.faults, found.remarks))

    def _ask_for_name(self) -> None:
        others = [name for name in self._library.names() if name != self._deck]
        begun = self._deck[:_LONGEST_NAME]
        self.stack.push(NameEntry(msg("The deck’s name"), begun, _LONGEST_NAME, others, (), self._rename))

    def _rename(self, wanted: str) -> None:
        if wanted and wanted != self._deck:
            attempt(self, lambda: self._now_called(self._library.rename(self._deck, wanted)))()

    def _remove(self) -> None:
        self._library.remove(self._deck)
        self._now_called(None)
        self.stack.pop()

    def _now_called(self, name: str | None) -> None:
        """The next match follows the deck to its new name, or does without it."""
        choices = self._next_match.choices
        decks = tuple(filter(None, (name if each == self._deck else each for each in choices.decks)))
        self._next_match.choose(replace(choices, decks=decks, colour=choices.colour if decks else None))
        if name:
            self._deck = name
            self._read()

    def draw_foreground(self, canvas: Canvas) -> None:
        if self._cards:
            canvas.text(self._cards.summary, theme.label(42, theme.YELLOW), SUMMARY)
            self._cards.draw(canvas)
        elif self._problem:
            draw_problem(canvas, self._problem, CARDS)
