"""Builds the parts, and runs one frame: devices, then the table, then the screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

import pygame

from game.app import sdl
from game.app.current_match import CurrentMatch
from game.app.devices import Devices
from game.app.flagged_files import check_flagged_files
from game.app.navigation.navigation import Navigation
from game.app.options import Options
from game.app.presenter import Presenter
from game.app.sound_device import SoundDevice
from game.app.warm_up import WarmUp
from game.audio.host.host import Host
from game.audio.speaker import Speaker
from game.controls.commands import Captured, SwapScreens, ToggleFullscreen
from game.controls.controls import Controls
from game.controls.remapped_buttons import Mappings
from game.drawing.canvas import Canvas
from game.drawing.windows import WindowEvent, Windows, take_events
from game.setup.card_displays import CardDisplays
from game.setup.catalogue import Catalogue
from game.setup.next_match import NextMatch
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.storage.store import Store
from game.table.intents import Nav, Pointer, Press
from game.table.seating import Seating
from game.text.messages import Problem, msg
from game.text.translator import Translator
from game.ui.routes import AddFile, Route
from game.ui.stack import Stack
from game.ui.toasts import Toasts

if TYPE_CHECKING:
    from game.phones.phones import Phones

#: After a stall, animations go on from where they were. The table gets the true time.
_LONGEST_STEP = 0.25
_PAD_WARNINGS_SHOWN = 3


class App:
    def __init__(
        self, options: Options, tr: Translator, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """Raises Problem, with nothing left open, if the game cannot start."""
        self.tr, self._options, self._clock = tr, options, clock
        with ExitStack() as parts:
            self._build(options, parts)
            self._parts = parts.pop_all()
        self._last_frame = clock()
        self._has_opened = False

    def _build(self, options: Options, parts: ExitStack) -> None:
        tr, self.toasts, self.seating = self.tr, Toasts(self.tr), Seating()
        notify, opened = self.toasts.add, parts.enter_context
        self.store = store = opened(closing(Store(options.data_dir)))
        if store.is_second_copy:  # A double click too many: the evening stays with the first copy.
            raise Problem(
                msg("The game is already running, with the folder {folder}.", folder=options.data_dir)
            )
        catalogue = Catalogue(options.data_dir, store.cards, tr, Random(options.seed))
        self.next_match = NextMatch(catalogue, store.choices, options.choices)
        check_flagged_files(self.next_match, tr, notify)
        event_file = opened(closing(EventFile(options.events, self._clock, notify)))

        sdl.set_hints()
        with sdl.without_driver_noise():
            self.windows = windows = opened(closing(Windows(store.settings.value.screen, options.window)))
            self.speaker = opened(closing(Speaker(options.mute)))
        self._sound_device = SoundDevice(self.speaker, notify)
        self.host = Host(self.speaker, tr, options.seed, lambda text: event_file.write("said", text=text))
        self.canvas = Canvas(tr)
        self.preferences = preferences = Preferences(store.settings, self.host, windows, self.canvas)
        self.displays = opened(
            closing(CardDisplays(windows, preferences, self._open_phones, event_file, notify))
        )
        self.stack = stack = Stack(
            self.canvas, self.host, self.toasts, opened(closing(self._open_controls()))
        )
        self.current = opened(closing(CurrentMatch(store, self.next_match, self.displays, self.seating, tr)))
        self._devices = Devices(stack, self.current, event_file)
        self._presenter = Presenter(stack, windows, event_file, lambda: self._clock() - self._last_frame)
        self._warm_up = opened(closing(WarmUp(self.next_match)))
        self.navigation = Navigation(stack, self.current, preferences, event_file, options.seed)

    def _open_controls(self) -> Controls:
        try:
            mappings = Mappings.from_json(self.store.mappings.value)
        except ValueError:
            mappings = Mappings()
            self.toasts.add(
                msg("{file} cannot be read, so the default controls apply.", file="mappings.json")
            )
        controls = Controls(self.seating, mappings, self.store.data_dir / "gamecontrollerdb.txt")
        for warning in controls.warnings[:_PAD_WARNINGS_SHOWN]:
            self.toasts.add(warning)
        return controls

    def _open_phones(self, saved: object) -> Phones:
        from game.phones.phones import Phones  # aiohttp alone takes longer to import than the game to start.

        return Phones(self.seating, self.tr, self._options.listen, saved)

    @property
    def running(self) -> bool:
        return not self.navigation.has_quit

    @property
    def is_resting(self) -> bool:
        return self._presenter.is_resting

    def close(self) -> None:
        self._parts.close()

    def frame(self) -> None:
        if not self._has_opened:  # Only now, so that the loop's guard against exceptions covers it.
            self._has_opened = True
            self.navigation.open(self._options.opening)
        now = self._clock()
        seconds, self._last_frame = now - self._last_frame, now
        step = min(seconds, _LONGEST_STEP)
        self.stack.update(step)
        sdl_events = take_events()
        self._handle_windows(sdl_events, now)
        self._handle_input(sdl_events, now)
        self._silence_if_unwatched()
        if attract := self.navigation.attract:
            attract.update(step)
        self.current.update(seconds)
        self.stack.is_saving = self.store.is_saving
        for warning in self.store.take_warnings():
            self.toasts.add(warning)
        self._sound_device.update(step, sdl_events)
        self.host.follow(attract.table if attract else self.current.table)
        self.host.update(step, revealing=self.stack.scenes[0].revealing)
        self.speaker.music(self.stack.tune)
        self._presenter.show(step, attract.draw if attract else None, had_input=bool(sdl_events))
        self._devices.publish()  # After the TV, which should not wait for forty views.
        self.store.match.note_resumed()
        if self.stack.top.name == "title":
            self._warm_up.start()

    def sleep(self, seconds: float) -> None:
        """Until the next frame. A phone's tap has already crossed the Wi-Fi, so it gets one at once."""
        (self.displays.phones.wait_for_tap if self.displays.phones else time.sleep)(seconds)

    def _handle_windows(self, sdl_events: list[pygame.Event], now: float) -> None:
        window_events = self.windows.read(sdl_events, now)
        self._silence_if_unwatched()
        for event in window_events:
            match event:
                case WindowEvent.QUIT:
                    self.navigation.go(Route.QUIT)
                case WindowEvent.MINIMISED:
                    self.current.interrupt(None)
                case WindowEvent.CARD_WINDOW_CLOSED:
                    self.current.lose_card_window()
                case WindowEvent.SCREENS_CHANGED:
                    self.current.interrupt(
                        msg("A window has moved to another screen. Check where the card is.")
                    )
        for file in (event.file for event in sdl_events if event.type == pygame.DROPFILE):
            self.current.interrupt(None)
            if self.navigation.attract:
                self.navigation.go(Route.TITLE)
            self.navigation.go(AddFile(Path(file)))

    def _handle_input(self, sdl_events: list[pygame.Event], now: float) -> None:
        for intent in self._devices.read(sdl_events, now):
            match intent:
                case Press(nav=Nav.CONFIRM) | Pointer(click=True):
                    self.host.skip()
            match intent:
                case ToggleFullscreen():
                    self.preferences.toggle_fullscreen()
                case SwapScreens():
                    if self.windows.card_window:
                        self.current.interrupt(msg("The screens have been swapped."))
                        self.displays.swap_screens()
                case Captured():
                    self.stack.top.captured(intent)
                case Press() | Pointer(click=True) if self.navigation.attract:
                    self.navigation.go(Route.TITLE)
                    return  # The press does nothing else, and neither do those that came with it.
                case _ if not self.navigation.attract:
                    self.stack.top.handle(intent)

    def _silence_if_unwatched(self) -> None:
        is_silent_demo = self.navigation.attract is not None and not self.preferences.settings.attract_sound
        self.speaker.silenced = self.windows.minimised or is_silent_demo
