"""Who sees the card: turned backs, a second screen, phones, or both."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.secrecy import CardView
from game.scenes.setup.pictures import art
from game.setup.card_displays import CardDisplays
from game.setup.next_match import NextMatch
from game.table.seating import Seating
from game.text.messages import Problem, msg
from game.text.names import card_view_name
from game.ui.gallery import PAINTS, Picture, PictureTile
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FILL, band, columns, inset, rows
from game.ui.menu import Menu, cycled
from game.ui.qr_code import draw_invitation, likely_causes
from game.ui.routes import Route
from game.ui.seats import draw_seats

_HINTS = {
    CardView.SHARED: msg("Nothing to set up: the card is on the TV, and the guessers turn around."),
    CardView.WINDOW: msg("For a laptop plugged into the TV: the card stays on the laptop."),
    CardView.PHONE: msg("No app and no internet: the phones only need this computer’s Wi-Fi."),
}
_AREA = band(190, 620, BODY)
_BESIDE_PANEL, _PANEL = columns(_AREA, (940, FILL), gap=40)


def view_picture(view: CardView) -> Picture:
    return art(f"setup/{view}")


class CardViewsScene(Menu):
    name = "card_views"
    heading = msg("Who sees the card")
    focus = CardView.SHARED

    def __init__(self, displays: CardDisplays, seating: Seating, next_match: NextMatch) -> None:
        self._displays, self._views = displays, displays.views
        self._seating, self._next_match = seating, next_match

    def items(self) -> list[Item]:
        views, phones = self._views, self._displays.phones
        tiles, below = rows(_BESIDE_PANEL if phones else inset(_AREA, top=66, bottom=-56), (FILL, 92), gap=36)
        items = []
        for view, place, paint in zip(CardView, columns(tiles, len(CardView), gap=28), PAINTS, strict=False):
            tile = PictureTile(
                view,
                card_view_name(frozenset({view})),
                view_picture(view),
                partial(self._toggle, view),
                # The phones' code takes the room of the notes.
                note=None if phones else _HINTS[view],
                hint=_HINTS[view] if phones else None,
                ticked=view in views.in_use,
            )
            items.append(tile.item(self, place, paint))
        left, right = columns(below, 2, gap=28) if phones else columns(below, 3, gap=28)[1:]
        if CardView.WINDOW in views.in_use:
            items.append(Item("check", msg("Check the screens"), left, self._check_screens, icon="screen"))
        if phones and len(phones.addresses) > 1:
            hint = msg("This computer is on several networks. If the page does not open, try another.")
            step = self._step_address
            items.append(Item("address", msg("Address"), right, step=step, value=phones.address, hint=hint))
        return [*items, self.forward_item("done", msg("Done"), self.back), self.back_item()]

    def _toggle(self, view: CardView) -> None:
        if view is not CardView.WINDOW and CardView.PHONE in self._views.in_use:
            self._displays.dismiss_phones()
        self._displays.choose(frozenset() if view is CardView.SHARED else self._views.in_use ^ {view})
        try:
            self._next_match.choose(replace(self._next_match.choices, card_views=self._views.in_use))
        except Problem as problem:  # Phones can show cards that the TV cannot, so the decks are read again.
            self.stack.notify(problem.message)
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
            canvas.text(
                msg("Only the describer and the opponents may see the card."), theme.prose(38), CAPTION
            )
