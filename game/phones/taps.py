"""Taps in, presses out. A tap counts only if its phone has that button and it is about what is in hand."""

from __future__ import annotations

import math

from game.phones.protocol import SIDE_FOR, Button, Tap
from game.phones.rights import Rights, Stage
from game.phones.seats import PhoneSeated, Seat, SeatingPlan
from game.rules.double_presses import LATE_BUZZ_WINDOW
from game.table import events
from game.table.intents import Nav, Play, Press
from game.table.table import Table

#: The table times a buzz after us, on its own sum of frames. If it found the window shut, it would file the
#: next card, so ours shuts a little earlier.
_CLOCK_SLACK = 0.04


class Taps:
    """Call `begin_frame`, then `take` for each tap of that frame."""

    def __init__(self, seating: SeatingPlan) -> None:
        self._seating = seating
        self._table: Table | None = None
        self._now = 0.0
        self._filed_at = -math.inf
        self._this_frame: set[Button] = set()

    def begin_frame(self, table: Table | None, now: float) -> None:
        if table is not self._table:
            self._table, self._filed_at = table, -math.inf
            if table:
                table.listen(self._on_event)
        self._now = now
        self._this_frame.clear()

    def take(self, phone: str, tap: Tap) -> list[Press | PhoneSeated]:
        seat, table = self._seating.of(phone), self._table
        rights = Rights(table, self._seating)
        if tap.button not in rights.buttons(seat):
            return []
        if tap.button in SIDE_FOR:
            return [*self._sit(phone, SIDE_FOR[tap.button], tap.name)]
        assert seat, "a phone without a seat can only take one"
        seat.last_press = self._now
        if tap.button is Button.LEAVE:
            return [self._seating.leave(seat)]
        assert table, "the other buttons need a match"
        match tap.button:
            case Button.DESCRIBE if not table.in_turn:
                table.start_turn(seat.source)
            case Button.DESCRIBE:
                table.hand_over(seat.source)
                if rights.stage is Stage.PAUSE:
                    return [*self._confirm(seat)]
            case Button.CONFIRM:
                if tap.stage == rights.stage:
                    return [*self._confirm(seat)]
            case Button.PAUSE:
                table.press(Press(seat.source, play=Play.PAUSE))
            case _ if self._is_timely(tap, table):
                self._this_frame.add(tap.button)
                table.press(Press(seat.source, play=Play(tap.button), buzzer=tap.button is Button.BUZZ))
        return []

    def _sit(self, phone: str, side: int | None, name: str) -> list[PhoneSeated]:
        notices = self._seating.sit(phone, side, name, self._now)
        if side is None and self._table and self._table.in_turn:
            self._table.hand_over(notices[-1].seat.source)  # The phone that it replaces loses the card.
        return notices

    def _confirm(self, seat: Seat) -> list[Press]:
        """One a frame: a second would land on the screen that the first uncovers."""
        repeated = Button.CONFIRM in self._this_frame
        self._this_frame.add(Button.CONFIRM)
        return [] if repeated else [Press(seat.source, nav=Nav.CONFIRM)]

    def _is_timely(self, tap: Tap, table: Table) -> bool:
        # The hand changes only when the table settles the frame, so an undo shares its frame with nothing.
        if Button.UNDO in self._this_frame or (tap.button is Button.UNDO and self._this_frame):
            return False
        if tap.button is Button.BUZZ and tap.card == table.card_number - 1:
            return self._now - self._filed_at < LATE_BUZZ_WINDOW - _CLOCK_SLACK
        return tap.card == table.card_number

    def _on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Filed):
            self._filed_at = self._now
        elif isinstance(event, events.Undone | events.SandStarted):
            self._filed_at = -math.inf
