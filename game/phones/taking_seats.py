"""The taps that take, change and leave a seat, with what each does to the guest list."""

from __future__ import annotations

from dataclasses import replace

from game.phones import guest_list, seats
from game.phones.asides import Aside, Question
from game.phones.buttons import free_names
from game.phones.intents import JoinRematch, PhoneIntent, SetTeams, SignCards, TakeCard
from game.phones.protocol import JOINS, Button, Tap
from game.phones.room import Room
from game.table.seating import Seat
from game.text.messages import Problem, msg

BUTTONS = {
    *JOINS,
    Button.JOIN_TABLE,
    Button.SMALLEST_TEAM,
    Button.NEXT_MATCH,
    Button.CLAIM_NAME,
    Button.RENAME,
    Button.LEAVE,
}


def intents_of(tap: Tap, phone: str, room: Room, aside: Aside, *, is_sure: bool) -> list[PhoneIntent]:
    """Raises Problem or Question before anything has changed."""
    seat = room.seating.get(phone)
    if seat and tap.button is Button.LEAVE:
        return _leave(seat, room)
    if tap.button is Button.JOIN_TABLE:
        return _take_the_table(phone, seats.clean_name(tap.name), room, is_sure)
    old = seat.player if seat and seat.side is not None else ""
    if tap.button is Button.CLAIM_NAME:
        if tap.name not in free_names(room):
            return []
        return _sit(phone, tap.name, old, room.sides[tap.name], room)
    typed = _checked(tap.name, aside) if tap.name != old else old
    name = typed if typed.casefold() == old.casefold() else guest_list.as_listed(room, typed)
    if tap.button in (Button.RENAME, Button.NEXT_MATCH) and not name:
        raise Problem(msg("Type a name first."))
    if tap.button is Button.NEXT_MATCH:
        if name in room.sides or any(each.name.casefold() == name.casefold() for each in room.newcomers):
            raise Problem(msg("{name} is already on the list.", name=name))
        aside.notice = msg("You will get a pawn in the rematch.")
        return [JoinRematch(name)]
    name = name or old
    side = _side(tap.button, name, seat, room)
    if room.is_free_for_all and not name and side < len(room.teams):
        name = next((each for each in room.teams[side].names if each in free_names(room)), "")
    _check_is_free(name, old, side, room, is_sure)
    return _sit(phone, name, old, side, room)


def name_the_writer(seat: Seat, room: Room) -> list[PhoneIntent]:
    """The rules keep a card from its author by name, so a phone without one is listed under its number."""
    if seat.player or seat.side is None or (room.is_free_for_all and room.teams[seat.side].players):
        return []
    return _sit(seat.id, room.tr(seat.device), "", seat.side, room)


def _checked(typed: str, aside: Aside) -> str:
    name, missing = seats.clean_name(typed), seats.undrawable(typed)
    if typed.strip() and not name:
        raise Problem(msg("The TV cannot show that name. Try it in Latin letters, or use a nickname."))
    if missing:
        aside.notice = msg("The TV cannot show “{signs}”, so you are {name}.", signs=missing, name=name)
    return name


def _side(button: Button, name: str, seat: Seat | None, room: Room) -> int:
    if button in JOINS:
        return JOINS.index(button)
    side = room.sides.get(name, seat.side if seat else guest_list.smallest_team(room))
    assert side is not None, "the button is offered only when there is a side to take"
    return side


def _check_is_free(name: str, old: str, side: int, room: Room, is_sure: bool) -> None:
    if name == old:
        return
    if holder := room.seats.get(name):
        if holder.connected:
            raise Problem(msg("{name} is already here, on another phone. Add an initial.", name=name))
        if not is_sure:
            raise Question(msg("{name} has already joined on another phone. Is that you?", name=name))
    if room.in_turn and room.sides.get(name, side) != side:
        raise Problem(msg("{name} is in another team. Join it when this turn ends.", name=name))
    if room.table and any(old in entry.authors for entry in room.table.match.setup.extras.guests):
        raise Problem(msg("Your cards are signed {name}. Change your name after this match.", name=old))


def _sit(phone: str, name: str, old: str, side: int, room: Room) -> list[PhoneIntent]:
    teams = guest_list.with_player(room, name, side, old) if name else guest_list.with_pawn(room.teams, side)
    if (holder := room.seats.get(name)) and holder.id != phone:
        seats.leave(room.seating, holder)
    seat = room.seating.get(phone)
    if seat and seat.side == side:
        room.seating.put(replace(seat, player=name))
    else:
        seats.join(room, phone, side, name)
    listed: list[PhoneIntent] = [SetTeams(teams)] if room.teams_may_change and teams != room.teams else []
    return [*listed, *([SignCards(phone, old, name)] if old and name != old else [])]


def _take_the_table(phone: str, name: str, room: Room, is_sure: bool) -> list[PhoneIntent]:
    if (holder := seats.table_phone(room.seating)) and holder.connected and not is_sure:
        raise Question(msg("Another phone is the table phone. Take its place?"))
    seat = seats.join(room, phone, None, name)
    # In mid-turn it takes the card from the one that it replaces, and the pause goes on.
    return [TakeCard(seat.source)] if room.in_turn else []


def _leave(seat: Seat, room: Room) -> list[PhoneIntent]:
    seats.leave(room.seating, seat)
    is_listed = seat.side is not None and seat.player in room.sides
    return [SetTeams(guest_list.without_player(room, seat.player))] * (is_listed and room.teams_may_change)
