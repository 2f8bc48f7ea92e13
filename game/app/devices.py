"""Reads the pads and the phones, and tells the room when one comes, goes or takes a side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

import pygame

from game.app.current_match import CurrentMatch
from game.app.pad_unplugging import PadUnplugging
from game.app.stray_presses import StrayPresses
from game.audio.speaker import Sound
from game.controls.commands import Command
from game.rules.turn import Pile
from game.storage.event_file import EventFile
from game.table import events
from game.table.intents import Intent, Kind, Press
from game.table.seating import Seated
from game.text.messages import Message, msg
from game.text.names import team_name
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.app.remote import Remote

_SCENES_THAT_INVITE = ("lobby", "writing")
_RETRY_SECONDS = 3


class Devices:
    def __init__(self, stack: Stack, current: CurrentMatch, event_file: EventFile) -> None:
        self._stack, self._current, self._event_file = stack, current, event_file
        self._controls, self._seating = stack.controls, current.seating
        self._unplugging, self._stray = PadUnplugging(stack, current), StrayPresses()
        self._next_try = 0.0
        current.listeners.append(self._rumble)
        pygame.key.stop_text_input()

    def read(self, sdl_events: Sequence[pygame.Event], now: float) -> Iterator[Intent | Command]:
        """This frame's intents. Act on each before taking the next."""
        if (typing := self._stack.top.typing) != self._controls.typing:
            self._controls.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        intents = [each for each in self._controls.read(sdl_events, now) if self._counts(each, now)]
        self._announce_seats()  # First, so that an unplugged pad pauses before any press files a card.
        yield from intents
        if self._current.displays.phones:
            yield from self._remote.read()
        elif self._stack.top.name in _SCENES_THAT_INVITE and now >= self._next_try:
            # A computer that starts the game at login may find its Wi-Fi a little later.
            self._next_try = now + _RETRY_SECONDS
            self._current.displays.retry_phones()
        self._announce_seats()

    def _counts(self, intent: Intent | Command, now: float) -> bool:
        if not isinstance(intent, Press):
            return True
        return not (self._unplugging.takes(intent) or self._stray.is_stray(intent, now, self._stack.top))

    def publish(self) -> None:
        """Show the phones this frame's state."""
        if self._current.displays.phones:
            self._remote.publish()

    @cached_property
    def _remote(self) -> Remote:
        from game.app.remote import Remote

        return Remote(self._stack, self._current, self._event_file)

    def _announce_seats(self) -> None:
        seat_events = self._seating.take_events()
        self._unplugging.tell(seat_events)
        for event in seat_events:
            if isinstance(event, Seated):
                self._event_file.write("seat", team=event.side)
                self._stack.play(Sound.JOIN)
                if event.seat.kind is Kind.PHONE and self._stack.top.name not in _SCENES_THAT_INVITE:
                    self._stack.notify(self._phone_news(event))

    def _phone_news(self, event: Seated) -> Message:
        if event.left:
            return msg("{phone} has left.", phone=event.seat.label)
        if event.side is None:
            return msg("A table phone has joined: it shows every card.")
        teams = self._current.teams
        team = team_name(teams[event.side % len(teams)])
        return msg("{device} joins {team}", device=event.seat.label, team=team)

    def _rumble(self, event: events.Event) -> None:
        match event:
            case events.Filed(pile=Pile.BUZZED, by=source) | events.Contested(source):
                self._controls.rumble(source.id)
                if (table := self._current.table) and table.starter:
                    self._controls.rumble(table.starter.id)
