"""The buttons that a phone's page shows now. Each of them does something, and no other tap counts."""

from __future__ import annotations

from game.phones import guest_list
from game.phones.protocol import JOINS, Button
from game.phones.room import Room, Screen
from game.phones.seats import has_room, table_phone
from game.rules.secrecy import Viewer
from game.table import permissions
from game.table.seating import Seat
from game.table.table import Stage, Table


def buttons_for(seat: Seat | None, room: Room) -> list[Button]:
    if seat is None:
        return _newcomers_buttons(room) if has_room(room) else []
    table = room.table
    return _seat_buttons(seat, room) + (_match_buttons(seat, room, table) if table else _menus(seat, room))


def open_sides(room: Room) -> list[int]:
    """In mid-turn a newcomer may be a guesser's private tab, so it can only join those who see nothing."""
    judges = room.table.match.judges if room.table and room.in_turn else ()
    return [side for side, team in enumerate(room.teams) if side not in judges and not team.has_left]


def free_names(room: Room) -> list[str]:
    """The listed players whom a newcomer may say that they are."""
    sides, online = open_sides(room), {name for name, seat in room.seats.items() if seat.connected}
    return [name for name, side in room.sides.items() if side in sides and name not in online]


def takes_the_turn(seat: Seat, table: Table) -> bool:
    """Whether this phone's player would describe instead of the next in line."""
    others = (player.name for player in table.match.possible_describers if player.name != table.describer)
    return table.stage is Stage.READY and seat.side == table.match.team and seat.player in others


def _newcomers_buttons(room: Room) -> list[Button]:
    buttons = [JOINS[side] for side in open_sides(room)]
    if not room.in_turn and len(room.teams) > 1 and guest_list.smallest_team(room) is not None:
        buttons.append(Button.SMALLEST_TEAM)
    elif guest_list.has_room_at_the_rematch(room):
        buttons.append(Button.NEXT_MATCH)
    if free_names(room):
        buttons.append(Button.CLAIM_NAME)
    return buttons + [Button.JOIN_TABLE] * _table_is_open(room)


def _table_is_open(room: Room) -> bool:
    """In mid-turn the table role is never new: it is handed on from a lost phone."""
    is_lost = room.stage == Stage.PAUSE and table_phone(room.seating) and not room.describer_has_phone
    return not room.in_turn or bool(is_lost)


def _seat_buttons(seat: Seat, room: Room) -> list[Button]:
    if room.in_turn or room.stage == Stage.REVIEW:
        return [Button.JOIN_TABLE] * (room.in_turn and seat.side is not None and _table_is_open(room))
    taken = {room.sides[name] for name in room.sides if name != seat.player} if room.is_free_for_all else ()
    buttons = [JOINS[side] for side in open_sides(room) if side != seat.side and side not in taken]
    if seat.side is not None:
        buttons += [Button.JOIN_TABLE] + [Button.RENAME] * room.teams_may_change
    return [*buttons, Button.LEAVE]


def _menus(seat: Seat, room: Room) -> list[Button]:
    if room.screen is not Screen.WRITING:
        return [Button.START] * (room.screen is Screen.SETUP)
    if room.organiser == seat.id:
        return [Button.DROP_CARD, Button.STOP_LOOKING]
    return [Button.SEND_CARD, Button.DROP_CARD, Button.START]


def _match_buttons(seat: Seat, room: Room, table: Table) -> list[Button]:
    match table.stage:
        case Stage.READY:
            return _before_the_turn(seat, room, table)
        case Stage.REVIEW:
            return [Button.MOVE_CARD, Button.CORRECT, Button.CONFIRM]
        case Stage.OVER:
            return [Button.CONFIRM] * (room.screen is Screen.VICTORY)
        case Stage.PAUSE if not room.in_turn:
            return [Button.CONFIRM]
    return _in_the_turn(seat, room, table)


def _before_the_turn(seat: Seat, room: Room, table: Table) -> list[Button]:
    if not permissions.may_start(seat.source, table.match):
        is_stuck = room.is_blind and table.match.team not in room.sides_online
        return [Button.LEND, Button.TURN_BACKS] * is_stuck
    describers_phone = room.seats.get(table.describer or "")
    may_lend = takes_the_turn(seat, table) and not (describers_phone and describers_phone.connected)
    return [Button.DESCRIBE] + [Button.LEND] * may_lend + [Button.CHOOSE_GUESSER] * bool(table.guesser)


def _in_the_turn(seat: Seat, room: Room, table: Table) -> list[Button]:
    viewer, buttons = table.viewer_of(seat.source), []
    is_team_mate = viewer is Viewer.GUESSER and seat.side == table.match.team
    if is_team_mate and not room.describer_has_phone and (table.paused or table.claimant is None):
        buttons.append(Button.DESCRIBE)
    if table.paused and room.is_blind:
        return [*(buttons or [Button.LEND]), Button.TURN_BACKS]
    if table.stage is Stage.SAND:
        buttons += map(Button, permissions.plays_of(viewer, table.match))
    elif table.starter and table.starter.id == seat.id and (seat.side is not None or not table.match.turn):
        buttons.append(Button.CANCEL_CLAIM)
    return [*buttons, Button.CONFIRM if table.paused else Button.PAUSE]
