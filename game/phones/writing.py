"""Guests write cards: what is accepted, and the form that a phone shows."""

from __future__ import annotations

from game.phones import guest_list, seats
from game.phones.intents import DropCard, PhoneIntent
from game.phones.protocol import Tap
from game.phones.room import Room
from game.table.guest_cards import (
    MAX_CARDS_EACH,
    MAX_GUEST_CARDS,
    MAX_GUEST_FORBIDDEN,
    MAX_GUEST_WORD,
    GuestCard,
)
from game.table.seating import Seat
from game.text.messages import Problem, msg, nmsg

_IDEAS = (
    msg("a place where we all went"),
    msg("a dish that somebody here always makes"),
    msg("something that one of us says all the time"),
    msg("a pet, past or present"),
    msg("a holiday that went wrong"),
    msg("a song that gets us all dancing"),
    msg("something that one of us keeps losing"),
    msg("a nickname"),
    msg("a present that nobody has forgotten"),
    msg("somebody’s hidden talent"),
)


def cards_of(seat: Seat, room: Room) -> list[GuestCard]:
    """The cards that this phone may read. The table phone is passed round, so it keeps only its last."""
    if room.organiser == seat.id:
        return list(room.cards)
    own = [card for card in room.cards if card.phone == seat.id]
    return own[-1:] if seat.side is None else own


def author(tap: Tap, seat: Seat, room: Room) -> str:
    """On the table phone, each writer types their name. A phone that shares a pawn writes as its player."""
    if seat.side is None:
        return guest_list.as_listed(room, seats.clean_name(tap.name))
    return seat.player or "".join(room.teams[seat.side].names[:1] if room.is_free_for_all else ())


def checked_card(tap: Tap, seat: Seat, room: Room) -> GuestCard:
    """A new card, or an edit. Raises Problem."""
    word, own = _checked(tap.word), cards_of(seat, room)
    forbidden = tuple(dict.fromkeys(filter(None, map(_checked, tap.forbidden))))
    edited = next((card for card in own if card.number == tap.item), None)
    number = edited.number if edited else max((card.number for card in room.cards), default=0) + 1
    card = GuestCard(number, seat.id, author(tap, seat, room), word, forbidden)
    if not word:
        raise Problem(msg("Write the word to guess first."))
    if len(forbidden) > MAX_GUEST_FORBIDDEN:
        raise Problem(msg("A card has {number} forbidden words at most.", number=MAX_GUEST_FORBIDDEN))
    if any(
        each.entry.key == card.entry.key and each.author == card.author for each in own if each is not edited
    ):
        raise Problem(msg("You have already written that word."))
    if not edited and len(own) >= MAX_CARDS_EACH:
        raise Problem(msg("Each guest may write {number} cards. Edit or remove one.", number=MAX_CARDS_EACH))
    if not edited and len(room.cards) >= MAX_GUEST_CARDS:
        raise Problem(msg("The box is full: it holds {number} cards.", number=MAX_GUEST_CARDS))
    return card


def drop(tap: Tap, seat: Seat, room: Room) -> list[PhoneIntent]:
    return [DropCard(card.number) for card in cards_of(seat, room) if card.number == tap.item]


def _checked(typed: str) -> str:
    if missing := seats.undrawable(typed):
        raise Problem(msg("The TV cannot show “{signs}”. Write the card without it.", signs=missing))
    word = seats.drawable(typed)
    if len(word) > MAX_GUEST_WORD:
        start = word[:12]
        raise Problem(
            msg("“{start}…” is too long: {number} letters at most.", start=start, number=MAX_GUEST_WORD)
        )
    return word


def form(seat: Seat, room: Room) -> dict[str, object]:
    tr, cards, is_organiser = room.tr, cards_of(seat, room), room.organiser == seat.id
    idea = _IDEAS[(seat.number + len(cards)) % len(_IDEAS)]
    return {
        "idea": tr(msg("Need an idea? Try {idea}.", idea=idea)),
        "example": tr(msg("For example: Grandma’s trifle, without “pudding”, “Sunday” or “custard”.")),
        "word": tr(msg("The word to guess")),
        "forbidden": tr(msg("Forbidden word")),
        "edit": "" if is_organiser else tr(msg("Edit")),
        "count": tr(nmsg("{n} card", "{n} cards", len(cards))) if cards and seat.side is not None else "",
        "cards": [
            {
                "number": card.number,
                "word": card.word,
                "forbidden": card.forbidden,
                "author": card.author if is_organiser else "",
            }
            for card in reversed(cards)
        ],
    }
