"""The buttons that a phone's page shows now. No other tap of that phone counts."""

from __future__ import annotations

from game.phones.protocol import SIDE_FOR, Button
from game.phones.seats import has_room, table_phone
from game.rules.secrecy import Viewer
from game.table import permissions
from game.table.seating import Seat, Seating
from game.table.table import Stage, Table


def buttons_for(seat: Seat | None, seating: Seating, table: Table | None) -> list[Button]:
    buttons = [button for button, side in SIDE_FOR.items() if _may_sit(seat, side, seating, table)]
    if seat and not (table and table.in_turn):
        buttons.append(Button.LEAVE)
    if not (seat and table):
        return buttons
    if _may_claim(seat, table):
        buttons.append(Button.DESCRIBE)
    if table.stage is Stage.SAND:
        buttons += map(Button, permissions.plays_of(table.viewer_of(seat.source), table.match))
    if table.stage in (Stage.PAUSE, Stage.REVIEW, Stage.OVER):
        buttons.append(Button.CONFIRM)
    elif table.in_turn:
        buttons.append(Button.PAUSE)
    return buttons


def _may_sit(seat: Seat | None, side: int | None, seating: Seating, table: Table | None) -> bool:
    if seat.side == side if seat else not has_room(seating):
        return False
    if table is None or not table.in_turn:
        return True
    if side is None:  # In mid-turn the table role is never new: it is handed on from a lost phone.
        return table.paused and table_phone(seating) is not None and not table.describer_has_phone
    # A newcomer may be a guesser's private tab, so in mid-turn it can only join those who see nothing.
    return seat is None and side not in table.match.judges


def _may_claim(seat: Seat, table: Table) -> bool:
    if not permissions.may_start(seat.source, table.match):
        return False
    if not table.in_turn:
        return table.stage is Stage.READY
    if table.viewer_of(seat.source) is not Viewer.GUESSER:
        return False
    if table.paused:
        return table.starter is None or not table.describer_has_phone
    return table.claimant is None and not table.describer_has_phone
