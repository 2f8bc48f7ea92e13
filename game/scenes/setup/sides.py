"""Which side each pad, handset and buzzer is on."""

from __future__ import annotations

from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import Canvas
from game.rules.teams import Team
from game.table.intents import Intent, Kind, Nav, Press, Source
from game.table.seating import Seat, Seating
from game.text.messages import msg
from game.text.names import team_name
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, grid, inset
from game.ui.menu import Menu, cycled
from game.ui.seats import ICONS, take_side

_MOST_DEVICES = 15


class SidesScene(Menu):
    name = "sides"
    heading = msg("Pads and sides")

    def __init__(self, seating: Seating, teams: tuple[Team, ...]) -> None:
        self._seating, self._teams = seating, teams
        #: The device that moves the focus: at first, the one that has just opened this screen.
        self._driver = next((pad.id for pad in seating.pads if seating.is_lit(pad)), None)
        self.focus = self._driver

    def items(self) -> list[Item]:
        pads = self._seating.pads[:_MOST_DEVICES]
        place = grid(inset(BODY, top=70), 2 if len(pads) <= 10 else 3, 98, gap=28)
        return [*(self._item(pad, place(index)) for index, pad in enumerate(pads)), self.back_item()]

    def _item(self, pad: Seat, rect: Rect) -> Item:
        source, side = pad.source, pad.side
        colour = theme.LILAC if side is None else theme.TEAM_COLOURS[side]
        return Item(
            source.id,
            pad.label,
            rect,
            partial(self._next_side, source),
            value=msg("No side") if side is None else team_name(self._teams[side]),
            icon=ICONS[source.kind],
            colour=theme.WHITE if self._seating.is_lit(pad) else colour,
            hint=msg("With a side, a pad scores only for its own describer, and buzzes only the other team."),
        )

    def handle(self, intent: Intent) -> None:
        if isinstance(intent, Press):
            if take_side(self._seating, intent):
                return
            # A buzzer that cannot move the focus changes its own side.
            if intent.source.kind is Kind.JOYSTICK and not self.stack.prompt(Nav.UP, intent.source):
                self._next_side(intent.source)
                return
            # Somebody who presses to find their pad must not change another's side.
            if intent.source.kind in ICONS and intent.source.id != self._driver:
                self._driver = self.focus = intent.source.id
                return
        super().handle(intent)

    def _next_side(self, source: Source) -> None:
        self._seating.take_side(source.id, cycled((None, *range(len(self._teams))), source.side, 1))

    def draw_foreground(self, canvas: Canvas) -> None:
        caption = msg("Press a button to light up your pad. Choose it to change its side.")
        if not self._seating.pads:
            caption = msg("Plug in a gamepad: it becomes a buzzer.")
            canvas.badge("pad", 360, theme.LILAC, center=(960, 540))
        canvas.text(caption, theme.prose(38), CAPTION)
