"""Which cards are played: our packs, people's own decks, themes and levels."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.scenes.cards.filters_tab import FiltersTab
from game.scenes.cards.own_tab import OwnTab
from game.scenes.cards.packs_tab import PacksTab
from game.scenes.cards.picker import Picker
from game.scenes.cards.tabs import Tab
from game.setup.card_advice import card_advice
from game.setup.next_match import NextMatch
from game.text.messages import msg, nmsg
from game.text.translator import LANGUAGES
from game.ui.items import Item
from game.ui.layout import BODY, FORWARD_BUTTON, HEADING, band, columns, inset
from game.ui.menu import Menu

_TOTAL, _, _UNSEEN = columns(band(HEADING.y, HEADING.height, BODY), 3)
_ADVICE = band(150, 44, BODY)
_TABS = band(208, 68, BODY)


class ShelfScene(Menu):
    name = "cards"
    heading = msg("Cards")

    def __init__(self, next_match: NextMatch, language: str) -> None:
        self._next_match, picker = next_match, Picker(self, next_match)
        self._own = OwnTab(picker)
        packs = [PacksTab(picker, each) for each in sorted(LANGUAGES, key=lambda each: each != language)]
        self._tabs: list[Tab] = [*packs, self._own, FiltersTab(picker)]
        self._tab = next((tab for tab in self._tabs if tab.ticked()), packs[0])

    def shown(self) -> None:
        self._own.list_decks()

    def update(self, seconds: float) -> None:
        self._tab.update(seconds)

    def items(self) -> list[Item]:
        items = self._tab.items()
        for tab, rect in zip(self._tabs, columns(_TABS, len(self._tabs), gap=24), strict=True):
            colour = theme.CREAM if tab is self._tab else theme.NIGHT
            face = partial(_draw_tab, tab, theme.readable_on(colour))
            items.append(Item(tab.key, tab.label, rect, partial(self._open, tab), colour=colour, face=face))
        if not any(item.rect == FORWARD_BUTTON for item in items):
            items.append(self.main_item("done", msg("Done"), FORWARD_BUTTON, self.back))
        return [*items, self.back_item()]

    def _open(self, tab: Tab) -> None:
        self._tab = tab

    def back(self) -> None:
        choices = self._next_match.choices
        if not self._next_match.pool.entries and choices.skipped_themes:
            self._next_match.choose(replace(choices, skipped_themes=frozenset()))
            self.stack.notify(msg("No cards were left, so all themes are back on."))
        super().back()

    def draw_foreground(self, canvas: Canvas) -> None:
        pool = self._next_match.pool
        canvas.text(
            nmsg("{n} card", "{n} cards", len(pool.entries)), theme.shout(54, theme.YELLOW), _TOTAL, LEFT
        )
        canvas.text(nmsg("{n} never seen", "{n} never seen", pool.unseen), theme.shout(44), _UNSEEN, RIGHT)
        for advice in card_advice(self._next_match)[:1]:
            canvas.text(advice.message, theme.prose(34, theme.YELLOW), _ADVICE)
        self._tab.draw(canvas)


def _draw_tab(tab: Tab, ink: str, canvas: Canvas, rect: Rect) -> None:
    room = rect.inflate(-28, -12)
    if ticked := tab.ticked():
        badge = Rect(0, 0, 58, 46).move_to(midright=room.midright)
        canvas.slab(badge, theme.GREEN, depth=0)
        canvas.text(str(ticked), theme.label(30), badge)
        room = inset(room, right=64)
    canvas.text(tab.label, theme.label(36, ink), room)
