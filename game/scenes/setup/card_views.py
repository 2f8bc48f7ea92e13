"""Who sees the card: turned backs, a second screen, phones, or both."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.secrecy import CardView
from game.setup.card_displays import CardDisplays
from game.setup.next_match import NextMatch
from game.table.seating import Seating
from game.text.messages import msg
from game.text.names import card_view_name
from game.ui.items import Item
from game.ui.layout import BODY, FILL, band, columns, grid, inset
from game.ui.menu import Menu, cycled
from game.ui.qr_code import draw_invitation, likely_causes
from game.ui.routes import Route
from game.ui.seats import draw_seats

_HINTS = {
    CardView.SHARED: msg("Nothing to set up: the card is on the TV, and the guessers turn round."),
    CardView.WINDOW: msg("For a laptop plugged into the TV: the card stays on the laptop."),
    CardView.PHONE: msg("No app and no internet: the phones only need this computer’s Wi-Fi."),
}
_LIST, _PANEL = columns(band(190, 620, BODY), (900, FILL), gap=54)


class CardViewsScene(Menu):
    name = "card_views"
    heading = msg("Who sees the card")
    in_order = True

    def __init__(self, displays: CardDisplays, seating: Seating, next_match: NextMatch) -> None:
        self._displays, self._views = displays, displays.views
        self._seating, self._next_match = seating, next_match

    def items(self) -> list[Item]:
        views, place = self._views, grid(_LIST, 1, 100, gap=28)
        items = []
        for row, view in enumerate(CardView):
            name, toggle = card_view_name(frozenset({view})), partial(self._toggle, view)
            ticked = view in views.in_use
            items.append(Item(view, name, place(row), toggle, checked=ticked, hint=_HINTS[view]))
        if CardView.WINDOW in views.in_use:
            items.append(
                Item("check", msg("Check the screens"), place(len(items)), self._check_screens, icon="screen")
            )
        if (phones := self._displays.phones) and len(phones.addresses) > 1:
            hint = msg("This computer is on several networks. If the page does not open, try another.")
            rect, step = place(len(items)), self._step_address
            items.append(Item("address", msg("Address"), rect, step=step, value=phones.address, hint=hint))
        return [*items, self.back_item()]

    def _toggle(self, view: CardView) -> None:
        if view is not CardView.WINDOW and CardView.PHONE in self._views.in_use:
            self._displays.dismiss_phones()
        self._displays.choose(frozenset() if view is CardView.SHARED else self._views.in_use ^ {view})
        self._next_match.choose(replace(self._next_match.choices, card_views=self._views.in_use))
        if view is CardView.WINDOW and view in self._views.in_use:
            self._check_screens()

    def _check_screens(self) -> None:
        self._displays.choose(self._views.in_use)  # Somebody may have closed the window.
        self.stack.go(Route.SCREEN_CHECK)

    def _step_address(self, step: int) -> None:
        if phones := self._displays.phones:
            self._displays.choose_address(cycled(phones.addresses, phones.address, step))

    def draw_foreground(self, canvas: Canvas) -> None:
        if phones := self._displays.phones:
            trouble = likely_causes(phones.port) if phones.nobody_came else None
            draw_invitation(canvas, self._views.phones_url, _PANEL, trouble)
            strip = band(836, 56, BODY.inflate(6, 0))
            draw_seats(canvas, self._seating, self.stack.controls, strip, self._seating.sides)
        else:
            canvas.slab(_PANEL, theme.NIGHT, radius=40, depth=10)
            words = inset(_PANEL, 30, 460, 30, 20)
            icon = "screen" if CardView.WINDOW in self._views.in_use else "eye_off"
            canvas.badge(icon, 360, theme.YELLOW, center=(_PANEL.centerx, _PANEL.y + 240))
            canvas.text(msg("Only the describer and the opponents may see the card."), theme.prose(40), words)
