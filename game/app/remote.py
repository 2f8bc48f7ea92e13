"""The phones as a remote control: shows them the room, and carries out what they ask."""

from __future__ import annotations

from collections.abc import Iterator
from typing import assert_never

from game.app.current_match import CurrentMatch
from game.phones import intents
from game.phones.intents import Order, Request
from game.phones.room import Room, Screen
from game.rules.teams import Player
from game.storage.event_file import EventFile
from game.table.intents import Press
from game.table.table import Table
from game.text.messages import msg
from game.ui.qr_code import likely_causes
from game.ui.routes import Route
from game.ui.stack import Stack

#: By the names of the scenes.
_SCREENS = {
    "setup": Screen.SETUP,
    "lobby": Screen.SETUP,
    "writing": Screen.WRITING,
    "victory": Screen.VICTORY,
}
_ROUTES = {
    Request.START_MATCH: Route.START_NOW,
    Request.REMATCH: Route.REMATCH,
    Request.TURN_BACKS: Route.BACKS_TURNED,
}
#: The scenes that show the code, but have no room to say why nobody comes.
_SCENES_TO_WARN = ("setup", "board", "pause")


class Remote:
    def __init__(self, stack: Stack, current: CurrentMatch, event_file: EventFile) -> None:
        self._stack, self._current, self._event_file = stack, current, event_file
        self._was_blind = self._has_warned = False
        #: The saved match, and whether it is unfinished: finding out means replaying it.
        self._saved: tuple[object, bool] = None, False

    def read(self) -> Iterator[Press]:
        """Presses go to the top scene like any other. The rest is done here."""
        current = self._current
        if not (phones := current.displays.phones):
            return
        current.displays.follow_address()
        for intent in phones.read(self._room):
            if isinstance(intent, Press):
                yield intent
            else:
                self._carry_out(intent)
        self._tell_of_blindness()
        if self._has_warned and not phones.nobody_came:
            self._stack.toasts.withdraw(likely_causes(phones.port))
        elif phones.nobody_came and not self._has_warned and self._stack.top.name in _SCENES_TO_WARN:
            self._has_warned = True
            self._stack.notify(likely_causes(phones.port))

    def publish(self) -> None:
        if phones := self._current.displays.phones:
            phones.publish(room := self._room())
            if room.stage == "writing":
                self._current.guest_cards.note_phones(phones.to_json())

    def _room(self) -> Room:
        current, table = self._current, self._current.table
        screen = _SCREENS.get(self._stack.top.name, Screen.OTHER)
        if not table and any(scene.name == "writing" for scene in self._stack.scenes):
            screen = Screen.WRITING
        if not table and self._saved[0] is not current.saved:
            self._saved = current.saved, current.has_unfinished
        return Room(
            seating=current.seating,
            table=table,
            teams=current.teams,
            tr=self._stack.canvas.tr,
            mode=table.match.setup.mode if table else current.next_choices.mode,
            screen=screen,
            known=current.store.players.value,
            newcomers=current.newcomers,
            cards=current.guest_cards.cards,
            organiser=current.guest_cards.organiser,
            has_unfinished_match=self._saved[1],
        )

    @property
    def _table(self) -> Table:
        assert self._current.table, "without a match, no phone has that button"
        return self._current.table

    def _carry_out(self, intent: Order) -> None:
        current, cards = self._current, self._current.guest_cards
        match intent:
            case intents.TakeCard(source, describer):
                if describer:
                    self._table.choose_describer(describer)
                self._table.claim(source)
            case intents.ChooseGuesser(name):
                self._table.choose_guesser(name)
            case intents.MoveCard(index, pile):
                self._table.refile(index, pile)
            case intents.SetTeams(teams):
                current.change_teams(teams)
            case intents.JoinRematch(name):
                known = (player for player in current.store.players.value if player.name == name)
                current.change_newcomers((*current.newcomers, next(known, Player(name))))
            case intents.WriteCard(card):
                count = len(cards.cards)
                cards.put(card)
                if len(cards.cards) > count:
                    self._event_file.write("written", count=len(cards.cards))
            case intents.DropCard(number):
                cards.drop(number)
            case intents.SignCards(phone, old, new):
                cards.sign(phone, old, new)
            case Request.STOP_LOOKING:
                cards.organiser = None
            case Request.RESUME:
                self._table.resume()
            case Request.ACCEPT_REVIEW:
                self._table.score()
            case Request.CANCEL_CLAIM:
                self._table.pause()
                self._table.cancel_start()
                if not self._table.in_turn:
                    self._table.resume()
            case Request.START_MATCH | Request.REMATCH | Request.TURN_BACKS:
                self._stack.go(_ROUTES[intent])
            case _:
                assert_never(intent)

    def _tell_of_blindness(self) -> None:
        """Keep the pause's words true while the describer's phone goes and comes."""
        table = self._current.table
        is_blind = bool(table and table.in_turn and table.describer_is_blind)
        if table and table.paused and is_blind != self._was_blind:
            table.pause(table.why_blind if is_blind else msg("The describer can see the card again."))
        self._was_blind = is_blind
