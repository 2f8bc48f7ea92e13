"""Reads the pads and the phones, and tells the room when one comes, goes or takes a side."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import pygame

from game.app.current_match import CurrentMatch
from game.app.remote import Remote
from game.audio.speaker import Sound
from game.controls.commands import Command
from game.rules.turn import Pile
from game.storage.event_file import EventFile
from game.table import events
from game.table.intents import Intent, Kind, Press
from game.table.seating import Connected, Disconnected, Seat, Seated
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.stack import Stack

_SCENES_THAT_LIST_GUESTS = ("lobby", "writing")


class Devices:
    def __init__(self, stack: Stack, current: CurrentMatch, event_file: EventFile) -> None:
        self._stack, self._current, self._event_file = stack, current, event_file
        self._controls, self._seating = stack.controls, current.seating
        self._is_first_frame = True
        self._remote = Remote(stack, current, event_file)
        current.listeners.append(self._rumble)
        pygame.key.stop_text_input()

    def read(self, sdl_events: Sequence[pygame.Event], now: float) -> Iterator[Intent | Command]:
        """This frame's intents. Act on each before taking the next."""
        if (typing := self._stack.top.typing) != self._controls.typing:
            self._controls.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        intents = [
            each for each in self._controls.read(sdl_events, now) if not self._answers_which_side(each)
        ]
        self._announce_seats()  # First, so that an unplugged pad pauses before any press files a card.
        yield from intents
        yield from self._remote.read()
        self._announce_seats()

    def _answers_which_side(self, intent: Intent | Command) -> bool:
        """That answer counts in any scene."""
        if not isinstance(intent, Press) or intent.shoulder is None:
            return False
        if is_asked := self._seating[intent.source.id].must_choose:
            self._seating.press_shoulder(intent.source.id, intent.shoulder)
        return is_asked

    def publish(self) -> None:
        """Show the phones this frame's state."""
        self._remote.publish()

    def _announce_seats(self) -> None:
        table, plugged = self._current.table, []
        for event in self._seating.take_events():
            match event:
                case Connected(pad):
                    plugged.append(pad.label)
                    if pad.must_choose:
                        self._alert(_which_side(pad), pause=True)
                case Disconnected(pad):
                    in_use = pad.used or pad.side is not None
                    self._alert(msg("{device} has been unplugged.", device=pad.label), pause=in_use)
                case Seated(seat, side):
                    self._event_file.write("seat", team=side)
                    self._stack.play(Sound.JOIN)
                    if seat.kind is Kind.PHONE and self._stack.top.name not in _SCENES_THAT_LIST_GUESTS:
                        self._stack.notify(self._phone_news(event))
        if plugged and not self._is_first_frame and not any(pad.must_choose for pad in self._seating.pads):
            news = nmsg(
                "{device} is plugged in.", "{n} devices are plugged in.", len(plugged), device=plugged[0]
            )
            self._alert(news, pause=bool(table and table.paused))  # It replaces the bad news.
        self._is_first_frame = False

    def _alert(self, news: Message, *, pause: bool) -> None:
        if pause and (table := self._current.table) and table.in_turn:
            table.pause(news)
        else:
            self._stack.notify(news)

    def _phone_news(self, event: Seated) -> Message:
        if event.left:
            return msg("{phone} has left.", phone=event.seat.label)
        if event.side is None:
            return msg("One phone is now the table’s: it shows every card.")
        teams = self._current.teams
        team = team_name(teams[event.side % len(teams)])
        return msg("{device} joins {team}", device=event.seat.label, team=team)

    def _rumble(self, event: events.Event) -> None:
        match event:
            case events.Filed(pile=Pile.BUZZED, by=source) | events.Contested(source):
                self._controls.rumble(source.id)
                if (table := self._current.table) and table.starter:
                    self._controls.rumble(table.starter.id)


def _which_side(pad: Seat) -> Message:
    if pad.kind is Kind.PAD:
        return msg("{device} is back, but on which side? Press its left or right shoulder.", device=pad.label)
    return msg("{device} is back, but on which side? Choose in “Pads and sides”.", device=pad.label)
