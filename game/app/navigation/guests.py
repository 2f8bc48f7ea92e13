"""The screens and actions that bring guests' phones in: the lobby, writing cards, and keeping them."""

from __future__ import annotations

from datetime import date

from game.app.current_match import CurrentMatch
from game.rules.secrecy import CardView
from game.scenes.setup.lobby import LobbyScene
from game.scenes.setup.writing import WritingScene
from game.text.messages import Problem, msg
from game.ui.stack import Stack


def open_lobby(stack: Stack, current: CurrentMatch) -> None:
    current.displays.invite_phones()
    stack.push(LobbyScene(current, current.displays))


def open_writing(stack: Stack, current: CurrentMatch, views: frozenset[CardView]) -> None:
    """Cards that were written and never dealt are still there, after a power cut too."""
    cards, displays = current.guest_cards, current.displays
    cards.drop_spent()
    if cards.phones and not current.seating.phones:
        displays.recall_phones(cards.phones, seats_too=True)
    displays.invite_phones()
    displays.choose(views)
    stack.reset(WritingScene(cards, displays, current.seating))


def keep_guest_cards(stack: Stack, current: CurrentMatch) -> None:
    played = current.table.match.setup.extras.guests if current.table else ()
    name = stack.canvas.tr(msg("Our cards {date}", date=date.today().isoformat()))
    try:
        decks = current.guest_cards.keep_as_decks(played, current.next_match.catalogue.decks, name)
        for deck in decks[:1]:
            stack.notify(msg("The guests’ cards are now the deck “{name}”.", name=deck.name))
        for deck in decks[1:]:
            stack.notify(msg("Those with no forbidden word are in “{name}”.", name=deck.name))
    except Problem as problem:
        stack.notify(problem.message)


def turn_backs(current: CurrentMatch) -> None:
    """The card goes to the TV for this match. The phones keep their seats."""
    current.displays.invite_phones()
    current.displays.choose(frozenset())
