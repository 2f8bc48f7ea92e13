"""What each phone may see and do now. Its page shows these buttons, and no other tap of its counts."""

from __future__ import annotations

from enum import StrEnum

from game.phones.protocol import SIDE_FOR, Button
from game.phones.seats import Seat, SeatingPlan
from game.rules.match import Phase
from game.rules.secrecy import Viewer, seat_viewer
from game.table.table import Clock, Table


class Stage(StrEnum):
    MENUS = "menus"
    READY = "ready"
    COUNT = "count"
    TURN = "turn"
    PAUSE = "pause"
    REVIEW = "review"
    OVER = "over"


_PLAY_BUTTONS = {
    Viewer.DESCRIBER: (Button.FOUND, Button.PASS, Button.UNDO),
    Viewer.OPPONENT: (Button.BUZZ,),
    Viewer.PRIVATE_SCREEN: (Button.FOUND, Button.PASS, Button.BUZZ, Button.UNDO),
}


def stage_of(table: Table | None) -> Stage:
    if table is None:
        return Stage.MENUS
    if table.paused:
        return Stage.PAUSE
    if table.in_turn:
        return Stage.TURN if table.clock is Clock.RUNNING else Stage.COUNT
    return {Phase.REVIEW: Stage.REVIEW, Phase.OVER: Stage.OVER}.get(table.match.phase, Stage.READY)


def viewer_of(seat: Seat | None, table: Table) -> Viewer:
    if seat is None:
        return Viewer.PUBLIC_SCREEN
    if seat.side is None:
        return Viewer.PRIVATE_SCREEN
    return seat_viewer(table.match, seat.side, has_claimed_turn=table.starter == seat.source)


def shows_describer(seat: Seat, table: Table) -> bool:
    return viewer_of(seat, table) in (Viewer.DESCRIBER, Viewer.PRIVATE_SCREEN)


class Rights:
    """The answers for one moment of the match."""

    def __init__(self, table: Table | None, seating: SeatingPlan) -> None:
        self.stage = stage_of(table)
        #: The phone that claimed this turn.
        self.claimant = seating.holding(table.starter) if table and table.starter else None
        self.describer_has_view = table is not None and any(
            seat.connected and shows_describer(seat, table) for seat in seating.seats
        )
        self._table = table
        self._has_room = seating.has_room
        self._has_table_phone = seating.table_phone is not None

    def buttons(self, seat: Seat | None) -> list[Button]:
        buttons = [button for button, side in SIDE_FOR.items() if self._may_sit(seat, side)]
        table = self._table
        if seat is None:
            return buttons
        if table is None or not table.in_turn:
            buttons.append(Button.LEAVE)
        if table and self._may_claim(seat, table):
            buttons.append(Button.DESCRIBE)
        if table and self.stage is Stage.TURN:
            buttons += _PLAY_BUTTONS.get(viewer_of(seat, table), ())
        if self.stage in (Stage.COUNT, Stage.TURN):
            buttons.append(Button.PAUSE)
        if self.stage in (Stage.PAUSE, Stage.REVIEW, Stage.OVER):
            buttons.append(Button.CONFIRM)
        return buttons

    def _may_sit(self, seat: Seat | None, side: int | None) -> bool:
        if seat.side == side if seat else not self._has_room:
            return False
        if self._table is None or not self._table.in_turn:
            return True
        if side is None:  # In mid-turn the table role is never new: it is handed on from a lost phone.
            return self.stage is Stage.PAUSE and self._has_table_phone and not self.describer_has_view
        # A newcomer may be a guesser's private tab, so in mid-turn it can only join those who see nothing.
        return seat is None and side == self._table.match.team

    def _may_claim(self, seat: Seat, table: Table) -> bool:
        if not table.in_turn:
            return self.stage is Stage.READY and seat.side in (None, table.match.team)
        if viewer_of(seat, table) is not Viewer.GUESSER:
            return False
        if self.stage is Stage.PAUSE:
            return table.starter is None or not self.describer_has_view
        return self.claimant is None and not self.describer_has_view
