"""Who sees the card: turned backs, a second screen, phones, or both."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Protocol

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.drawing.pawn import draw_pawn
from game.rules.secrecy import CardView
from game.text.messages import msg
from game.text.names import card_view_name
from game.ui.dummy_card import draw_dummy_card
from game.ui.items import Item, draw_item
from game.ui.layout import BACK_BUTTON, BODY, FILL, FORWARD_BUTTON, band, columns, grid, inset
from game.ui.menu import Menu, cycled
from game.ui.seats import Seating, draw_qr, draw_seats, join_line

ONE_SCREEN = msg(
    "Only one screen was found. In the system’s display settings, choose “Extend” instead of “Mirror” "
    "(on Windows: Win+P). Until then the card has an ordinary window."
)
_HINTS = {
    CardView.SHARED: msg("Nothing to set up: the card is on the TV, and the guessers turn round."),
    CardView.WINDOW: msg("For a laptop plugged into the TV: the card stays on the laptop."),
    CardView.PHONE: msg("No app and no internet: the phones only need this computer’s Wi-Fi."),
}
_LIST, _PANEL = columns(band(190, 620, BODY), (900, FILL), gap=54)


class CardViews(Protocol):
    """The places where the card shows."""

    @property
    def chosen(self) -> frozenset[CardView]: ...
    @property
    def addresses(self) -> list[str]: ...
    @property
    def address(self) -> str: ...
    @property
    def has_two_screens(self) -> bool: ...
    def choose(self, views: frozenset[CardView]) -> None: ...
    def choose_address(self, address: str) -> None: ...
    def swap_screens(self) -> None: ...


class CardViewsScene(Menu):
    name = "card_views"
    heading = msg("Who sees the card")
    in_order = True

    def __init__(self, views: CardViews, seating: Seating, on_change: Callable[[], None]) -> None:
        self._views, self._seating, self._on_change = views, seating, on_change

    def items(self) -> list[Item]:
        views, place = self._views, grid(_LIST, 1, 100, gap=28)
        items = []
        for row, view in enumerate(CardView):
            name, toggle = card_view_name(frozenset({view})), partial(self._toggle, view)
            ticked = view in views.chosen
            items.append(Item(view, name, place(row), toggle, checked=ticked, hint=_HINTS[view]))
        if CardView.WINDOW in views.chosen:
            items.append(
                Item("check", msg("Check the screens"), place(len(items)), self._check_screens, icon="screen")
            )
        if len(views.addresses) > 1:
            hint = msg("This computer is on several networks. If the page does not open, try another.")
            rect, step = place(len(items)), self._step_address
            items.append(Item("address", msg("Address"), rect, step=step, value=views.address, hint=hint))
        return [*items, self.back_item()]

    def _toggle(self, view: CardView) -> None:
        self._views.choose(frozenset() if view is CardView.SHARED else self._views.chosen ^ {view})
        self._on_change()
        if view is CardView.WINDOW and view in self._views.chosen:
            self._check_screens()

    def _check_screens(self) -> None:
        self._views.choose(self._views.chosen)  # Somebody may have closed the window.
        self.stack.push(ScreenCheck(self._views))

    def _step_address(self, step: int) -> None:
        self._views.choose_address(cycled(self._views.addresses, self._views.address, step))

    def draw_foreground(self, canvas: Canvas) -> None:
        canvas.slab(_PANEL, theme.NIGHT, radius=40, depth=10)
        words = inset(_PANEL, 30, 460, 30, 20)
        if invitation := self._seating.invitation():
            draw_qr(canvas, invitation, Rect(0, 0, 420, 420).move_to(midtop=(_PANEL.centerx, _PANEL.y + 30)))
            canvas.text(join_line(invitation), theme.prose(36), words)
            draw_seats(canvas, self._seating, band(836, 56, BODY.inflate(6, 0)))
        else:
            icon = "screen" if CardView.WINDOW in self._views.chosen else "eye_off"
            canvas.badge(icon, 360, theme.YELLOW, center=(_PANEL.centerx, _PANEL.y + 240))
            canvas.text(msg("Only the describer and the opponents may see the card."), theme.prose(40), words)


class ScreenCheck(Menu):
    """A dummy card in the card window, so that people can see which screen is which."""

    name = "screen_check"
    heading = msg("The guessers watch this screen")

    def __init__(self, views: CardViews) -> None:
        self._views = views

    def items(self) -> list[Item]:
        wide = BACK_BUTTON.move_to(width=620)
        swap = Item("swap", msg("Swap the screens"), wide, self._views.swap_screens, icon="shuffle")
        return [self.main_item("done", msg("Done"), FORWARD_BUTTON, self.back), swap]

    def draw_foreground(self, canvas: Canvas) -> None:
        for team, (pawn, x) in enumerate((("martian", 800), ("cat", 1120))):
            draw_pawn(canvas, pawn, team, (x, 640), 430, age=self.age)
        advice = msg("The other screen shows a dummy card. Turn it away from the guessers.")
        words = advice if self._views.has_two_screens else ONE_SCREEN
        canvas.text(words, theme.prose(42), inset(BODY, 94, 480, 94, 10))

    def draw_card_window(self, canvas: Canvas) -> bool:
        draw_dummy_card(canvas)
        items = self.items()
        for item in items:
            draw_item(canvas, item, focused=item is self.focused(items))
        return True
