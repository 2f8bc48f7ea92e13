"""Every pad and phone in the room: their presses, their sides, and what their coming and going does."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import pygame

from game.audio.speaker import Sound
from game.controls.controls import Controls
from game.controls.devices import Device
from game.controls.mappings import Mappings
from game.controls.notices import (
    Captured,
    Plugged,
    Seated,
    SwapScreens,
    ToggleFullscreen,
    Unplugged,
    WhichSide,
)
from game.controls.prompts import Prompt
from game.phones.seats import PhoneSeated, ViewLost
from game.rules.secrecy import CardView
from game.rules.turn import Pile
from game.setup.card_displays import CardDisplays
from game.storage.event_file import EventFile
from game.storage.store import Store
from game.table import events
from game.table.intents import Intent, Kind, Press, Source
from game.table.table import Table
from game.text.messages import Message, msg, nmsg
from game.text.names import team_name
from game.ui.seats import Holder, Invitation

Heard = Intent | Captured | ToggleFullscreen | SwapScreens

CONTROLLER_DB = "gamecontrollerdb.txt"
#: How long a device's chip stays lit after a press.
_LIT_SECONDS = 0.35
_WARNINGS_SHOWN = 3


class Devices:
    def __init__(
        self,
        store: Store,
        places: CardDisplays,
        events: EventFile,
        play: Callable[[Sound], None],
        notify: Callable[[Message], None],
    ) -> None:
        self._store = store
        self._places = places
        self._events = events
        self._play = play
        self._notify = notify
        self.controls = Controls(self._stored_mappings(), store.data_dir / CONTROLLER_DB)
        for warning in self.controls.warnings[:_WARNINGS_SHOWN]:
            notify(warning)
        self.table: Table | None = None
        self._view_is_lost = False
        self._now: float | None = None
        pygame.key.stop_text_input()

    def _stored_mappings(self) -> Mappings:
        try:
            return Mappings.from_json(self._store.mappings.value)
        except ValueError:
            self._notify(
                msg("{file} cannot be understood, so the default controls apply.", file="mappings.json")
            )
            return Mappings()

    def save_mappings(self) -> None:
        self._store.mappings.save(self.controls.mappings.to_json())

    def close(self) -> None:
        self.controls.close()

    @property
    def typing(self) -> bool:
        return self.controls.typing

    @typing.setter
    def typing(self, typing: bool) -> None:
        if typing != self.controls.typing:
            self.controls.typing = typing
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    # Input

    def read(self, events: Sequence[pygame.Event], now: float) -> list[Heard]:
        is_launch, self._now = self._now is None, now
        heard: list[Heard] = []
        plugged: list[Message] = []
        for each in self.controls.read(events, now):
            match each:
                case Plugged(device):
                    plugged.append(device.label)
                case Unplugged(device):
                    in_use = device.used or device.side is not None
                    self._alert(msg("{device} has been unplugged.", device=device.label), pause=in_use)
                case WhichSide(device):
                    self._alert(_which_side(device), pause=True)
                case Press(source, side=int(side)) if (
                    pad := self.controls.device(source.id)
                ) and pad.must_choose:
                    self.seat(source, side)  # The answer counts in any scene.
                case Seated(_, side):
                    self._announce_seat(side)
                case _:
                    heard.append(each)
        if plugged and not is_launch:
            news = nmsg(
                "{device} is plugged in.", "{n} devices are plugged in.", len(plugged), device=plugged[0]
            )
            if not any(each.must_choose for each in self.controls.devices):
                self._alert(news, pause=bool(self.table and self.table.paused))  # It replaces the bad news.
        return heard + self._read_phones(now)

    def _read_phones(self, now: float) -> list[Heard]:
        presses: list[Heard] = []
        for each in self._places.phones.read(self.table, now) if self._places.phones else ():
            match each:
                case Press():
                    presses.append(each)
                case PhoneSeated(seat, side, left):
                    self._announce_seat(side)
                    if self.table:
                        self._notify(_seating_news(seat.label, side, left, self.table))
                case ViewLost(seat) if CardView.WINDOW not in self._places.chosen:
                    lost = msg(
                        "{phone} has lost the game. Wait for it, or take the card on another phone.",
                        phone=seat.label,
                    )
                    self._alert(lost, pause=True)
                    self._view_is_lost = True
        if self._view_is_lost and not self.describer_is_blind():
            self._view_is_lost = False
            if self.table and self.table.paused:
                self.table.pause(msg("The describer has a phone again."))
        return presses

    def _announce_seat(self, side: int | None) -> None:
        self._events.write("seat", team=side)
        self._play(Sound.JOIN)

    def _alert(self, news: Message, *, pause: bool) -> None:
        if pause and self.table and self.table.in_turn:
            self.table.pause(news)
        else:
            self._notify(news)

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Filed(pile=Pile.BUZZED, by=source) | events.Contested(source):
                self.controls.rumble(source.id)
                if self.table and self.table.starter:
                    self.controls.rumble(self.table.starter.id)
            case events.Resumed() if (
                self.table and self.table.starter and self.table.starter.side is not None
            ):
                # The describer's pad has gone, or changed sides: any of the team may stand in.
                if self.table.starter not in (holder.source for holder in self.holders()):
                    self.table.hand_over(None)

    # What scenes see: the Seating protocol

    def holders(self) -> list[Holder]:
        def is_lit(last_press: float | None) -> bool:
            return last_press is not None and (self._now or 0) - last_press < _LIT_SECONDS

        seats = self._places.phones.seats if self._places.phones else []
        return [
            *(Holder(each.source, each.label, is_lit(each.last_press)) for each in self.controls.devices),
            *(Holder(each.source, each.label, is_lit(each.last_press), each.connected) for each in seats),
        ]

    def seat(self, source: Source, side: int | None) -> None:
        self.controls.seat(source.id, side)

    def side_prompt(self, side: int) -> Prompt | None:
        pads = (each for each in self.controls.devices if each.kind is Kind.PAD and each.side is None)
        return next((self.controls.side_prompt(side, pad.source) for pad in pads), None)

    def invitation(self) -> Invitation | None:
        phones = self._places.phones
        return Invitation(phones.url, phones.qr) if phones else None

    def describer_is_blind(self) -> bool:
        phones = self._places.phones
        if not (phones and self.table) or CardView.WINDOW in self._places.chosen:
            return False
        return not phones.describer_has_view(self.table)


def _which_side(device: Device) -> Message:
    if device.kind is Kind.PAD:
        return msg(
            "{device} is back, but on which side? Press its left or right shoulder.", device=device.label
        )
    return msg("{device} is back, but on which side? Choose in “Pads and sides”.", device=device.label)


def _seating_news(phone: Message | str, side: int | None, left: bool, table: Table) -> Message:
    if left:
        return msg("{phone} has left.", phone=phone)
    if side is None:
        return msg("One phone is now the table’s: it shows every card.")
    return msg("{device} joins {team}", device=phone, team=team_name(table.match.teams[side]))
