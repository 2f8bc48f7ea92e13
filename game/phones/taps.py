"""What each tap means. Its button has already been checked against `buttons_for`."""

from __future__ import annotations

from dataclasses import replace

from game.phones import taking_seats, writing
from game.phones.asides import Aside, Question
from game.phones.buttons import takes_the_turn
from game.phones.intents import ChooseGuesser, MoveCard, PhoneIntent, Request, TakeCard, WriteCard
from game.phones.protocol import Button, Tap
from game.phones.room import Room, Screen
from game.table.intents import Play, Press
from game.table.seating import Seat
from game.table.table import Stage, Table
from game.text.messages import msg
from game.text.names import team_name

_REQUESTS = {
    Button.CANCEL_CLAIM: Request.CANCEL_CLAIM,
    Button.TURN_BACKS: Request.TURN_BACKS,
    Button.STOP_LOOKING: Request.STOP_LOOKING,
}
_WAYS_ON = {Stage.PAUSE: Request.RESUME, Stage.REVIEW: Request.ACCEPT_REVIEW, Stage.OVER: Request.REMATCH}


def intents_of(tap: Tap, phone: str, room: Room, aside: Aside, *, is_sure: bool) -> list[PhoneIntent]:
    """Raises Problem to refuse, and Question to ask first."""
    if tap.button in taking_seats.BUTTONS:
        return taking_seats.intents_of(tap, phone, room, aside, is_sure=is_sure)
    seat = room.seating[phone]
    if tap.button is Button.TURN_BACKS and not is_sure:
        raise Question(msg("The card will be on the TV, so the guessers must turn around. Go ahead?"))
    if tap.button in _REQUESTS:
        return [_REQUESTS[tap.button]]
    if room.table:
        return _in_a_match(tap, seat, room.table, aside)
    if tap.button is Button.SEND_CARD:
        card = writing.checked_card(tap, seat, room)
        listing = taking_seats.name_the_writer(seat, room)
        card = replace(card, author=writing.author(tap, room.seating[phone], room))
        aside.notice, aside.accepted = msg("It’s in the box. Write another!"), tap.word
        return [*listing, WriteCard(card)]
    if tap.button is Button.DROP_CARD:
        return writing.drop(tap, seat, room)
    if not is_sure:
        _ask_before_starting(room)
    return [Request.START_MATCH]


def _ask_before_starting(room: Room) -> None:
    if room.screen is Screen.WRITING:
        raise Question(msg("Has everybody finished writing?"))
    doubts = []
    manned = {seat.side for seat in room.seating.seats} | set(room.sides.values())
    empty = [team for side, team in enumerate(room.teams) if side not in manned]
    if room.sides and empty:
        doubts.append(msg("Nobody has joined {team}.", team=team_name(empty[0])))
    if room.has_unfinished_match:
        doubts.append(msg("You have an unfinished match. A new one will replace it."))
    if doubts:
        first, second = (*doubts, "")[:2]
        raise Question(msg("{first} {second} Start anyway?", first=first, second=second))


def _in_a_match(tap: Tap, seat: Seat, table: Table, aside: Aside) -> list[PhoneIntent]:
    match, resume = table.match, [Request.RESUME] * table.paused
    match tap.button:
        case Button.DESCRIBE:
            return [TakeCard(seat.source, seat.player if takes_the_turn(seat, table) else None), *resume]
        case Button.LEND:
            source = seat.source if seat.side == match.team else replace(seat.source, side=None)
            return [TakeCard(source), *resume]
        case Button.CHOOSE_GUESSER:
            return [ChooseGuesser(tap.name)] * (tap.name in match.teams[match.team].guessers)
        case Button.CONFIRM:
            return [_WAYS_ON[table.stage]] * (tap.stage == table.stage)
        case Button.CORRECT:
            aside.correcting = True
            return []
        case Button.MOVE_CARD:
            rows = range(len(match.turn.filings) if match.turn else 0)
            return [MoveCard(tap.item, tap.pile)] if tap.item is not None and tap.item in rows else []
    is_about_nothing = tap.card is None and tap.button is not Button.PAUSE
    return [] if is_about_nothing else [Press(seat.source, play=Play(tap.button), card=tap.card)]
