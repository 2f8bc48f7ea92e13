"""Which side each pad, handset and buzzer is on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.drawing import theme
from game.drawing.canvas import LEFT, RIGHT, Canvas
from game.drawing.pawn import Mood, draw_pawn
from game.drawing.plate import draw_plate
from game.rules.teams import Team
from game.scenes.setup.name_tag import draw_on_plate
from game.table.intents import Intent, Kind, Nav, Press, Source
from game.table.seating import Seat, Seating
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.button_prompt import draw_prompt
from game.ui.items import Item
from game.ui.layout import BODY, CAPTION, FILL, columns, grid, inset, rows
from game.ui.menu import Menu, cycled
from game.ui.seats import ICONS, take_side

#: Four to a row, the names need the icons' room.
_NARROW = 450
_MOST_DEVICES = 16
_AREA = inset(BODY, top=36)


class SidesScene(Menu):
    """The pawns stand in the order in which the shoulder buttons step through them."""

    name = "sides"
    heading = msg("Gamepads and sides")

    def __init__(self, seating: Seating, teams: Callable[[], tuple[Team, ...]]) -> None:
        self._seating, self._teams = seating, teams
        #: The device that moves the focus: at first, the one that has just opened this screen.
        self._driver = next((pad.id for pad in seating.pads if seating.is_lit(pad)), None)
        self.focus = self._driver or (None if seating.pads else "done")

    @property
    def _areas(self) -> list[Rect]:
        """The pawns', then the devices'."""
        count = len(self._seating.pads)
        return rows(_AREA, (340 if count <= 6 else 250 if count <= 12 else 130, FILL), gap=30)

    def items(self) -> list[Item]:
        pads, area = self._seating.pads[:_MOST_DEVICES], self._areas[1]
        across = 4 if len(pads) > 9 else 2 if len(pads) == 4 else max(min(len(pads), 3), 1)
        place = grid(area.inflate(min(570 * across - area.width, 0), 0), across, 98, gap=26)
        items = [self._item(pad, place(index)) for index, pad in enumerate(pads)]
        return [*items, self.forward_item("done", msg("Done"), self.back)]

    def _item(self, pad: Seat, rect: Rect) -> Item:
        source, side, teams = pad.source, pad.side, self._teams()
        colour = theme.LILAC if side is None else theme.TEAM_COLOURS[side]
        return Item(
            source.id,
            pad.label,
            rect,
            partial(self._next_side, source),
            value=msg("No side") if side is None else team_name(teams[side]),
            icon=ICONS[source.kind] if rect.width > _NARROW else None,
            colour=theme.WHITE if self._seating.is_lit(pad) else colour,
            hint=msg("Once on a side, a gamepad only scores for its team and only buzzes the other."),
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
        self._seating.take_side(source.id, cycled((None, *range(len(self._teams()))), source.side, 1))

    @property
    def _caption(self) -> Message:
        if not self._seating.pads:
            return msg("Plug in a gamepad: it becomes a buzzer.")
        if len(self._teams()) > 2 and any(pad.kind is Kind.PAD for pad in self._seating.pads):
            return msg("Change sides with the shoulder buttons, or choose a gamepad below.")
        return msg("Press a button to see which gamepad is yours. Select it to change sides.")

    def draw_foreground(self, canvas: Canvas) -> None:
        (area, below), teams, pads = self._areas, self._teams(), self._seating.pads
        canvas.text(self._caption, theme.prose(38), CAPTION)
        area = area.inflate(min(420 * len(teams) - area.width, -190), 0)
        for side, (team, place) in enumerate(zip(teams, columns(area, len(teams), gap=14), strict=True)):
            above, plate = rows(place, (FILL, 84))
            is_lit = any(self._seating.is_lit(pad) for pad in pads if pad.side == side)
            if above.height > plate.height:
                feet, mood = above.move(0, 8).midbottom, Mood.CHEER if is_lit else Mood.IDLE
                draw_pawn(canvas, team.pawn, side, feet, above.height, age=self.age, mood=mood)
            draw_plate(canvas, plate, side, radius=20)
            draw_on_plate(canvas, team_name(team), 44, inset(plate, 10, 8, 10, 4))
        if len(teams) > 1 and (pad := next((pad.source for pad in pads if pad.kind is Kind.PAD), None)):
            draw_prompt(canvas, self.stack.controls.side_prompt(0, pad), area.left - 14, plate.centery, RIGHT)
            draw_prompt(canvas, self.stack.controls.side_prompt(1, pad), area.right + 14, plate.centery, LEFT)
        if not pads:
            canvas.badge("pad", 240, theme.LILAC, center=below.center)
