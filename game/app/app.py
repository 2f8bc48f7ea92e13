"""Builds the parts, and runs one frame: devices, then the table, then the screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from random import Random

import pygame

from game.app import sdl
from game.app.current_match import CurrentMatch
from game.app.demo import Demo
from game.app.devices import Devices
from game.app.dropped_files import DroppedFiles
from game.app.menus import Menus
from game.app.navigation import Navigation
from game.app.options import Options
from game.app.presenter import Presenter
from game.audio.speaker import Sound, Speaker
from game.controls.notices import Captured, SwapScreens, ToggleFullscreen
from game.drawing.canvas import Canvas
from game.drawing.windows import WindowEvent, Windows, take_events
from game.setup.card_displays import CardDisplays
from game.setup.catalogue import Catalogue
from game.setup.next_match import NextMatch
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.storage.store import Store
from game.table.intents import Kind, Pointer, Press
from game.text.messages import msg
from game.text.translator import Translator
from game.ui.stack import Stack
from game.ui.toasts import Toasts

#: After a stall, animations go on from where they were. The table gets the true time.
_LONGEST_STEP = 0.25


class App:
    def __init__(
        self, options: Options, tr: Translator, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """Raises Problem, with nothing left open, if the game cannot start."""
        self.tr, self._clock = tr, clock
        self.running = True
        with ExitStack() as parts:
            self._build(options, parts)
            self._parts = parts.pop_all()
        self._last_frame = clock()

    def _build(self, options: Options, parts: ExitStack) -> None:
        tr, self.toasts = self.tr, Toasts(self.tr)
        notify = self.toasts.add
        self.store = store = parts.enter_context(closing(Store(options.data_dir)))
        catalogue = Catalogue(options.data_dir, store.cards, tr, Random(options.seed))
        self.next_match = next_match = NextMatch(catalogue, store.choices, options.choices)
        self._dropped_files = DroppedFiles(next_match, tr, notify)
        self._dropped_files.check_flags(options.choices)
        events = parts.enter_context(closing(EventFile(options.events, self._clock, notify)))

        sdl.set_hints()
        with sdl.without_driver_noise():
            self.windows = windows = parts.enter_context(
                closing(Windows(store.settings.value.screen, options.window))
            )
            self.speaker = parts.enter_context(closing(Speaker(options.mute)))
        self.canvas = Canvas(tr)
        self.preferences = Preferences(store.settings, tr, self.speaker, windows, self.canvas)
        self.places = places = parts.enter_context(
            closing(CardDisplays(windows, self.preferences, tr, options.listen, events, notify))
        )
        self.room = room = parts.enter_context(closing(Devices(store, places, events, self._play, notify)))
        self.stack = stack = Stack(self._play, notify, room.controls.prompt)
        self._presenter = Presenter(stack, self.toasts, self.canvas, windows, events)
        self.matches = parts.enter_context(closing(CurrentMatch(store, catalogue, places, room, events, tr)))
        # Dice of their own, so that a demo or a shuffle does not change what --seed deals.
        self.demo = Demo(stack, self.canvas, store.records, events, Random(options.seed))
        menus = Menus(stack, store, next_match, self.preferences, room, places, Random(options.seed))
        self.navigation = Navigation(
            stack, self.canvas, next_match, self.matches, menus, self.demo, self.quit
        )
        #: The first frame opens the first scene, so that the loop's guard against exceptions covers it.
        self._opening: Options | None = options

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._parts.close()

    def frame(self) -> None:
        if options := self._opening:
            self._opening = None
            self.navigation.open(options)
        now = self._clock()
        seconds, self._last_frame = now - self._last_frame, now
        self.stack.update(min(seconds, _LONGEST_STEP))
        events = take_events()
        self._listen(events, now)
        self.demo.update(min(seconds, _LONGEST_STEP))
        self.matches.update(seconds, self.next_match.choices.teams)
        for warning in self.store.take_warnings():
            self.toasts.add(warning)
        self.speaker.music(None if self._is_quiet else self.stack.tune)
        self._presenter.show(min(seconds, _LONGEST_STEP), self.demo.draw, had_input=bool(events))
        self.matches.note_drawn()

    def sleep(self, seconds: float) -> None:
        """Until the next frame. A phone's tap has already crossed the Wi-Fi, so it gets one at once."""
        (self.places.phones.wait_for_tap if self.places.phones else time.sleep)(seconds)

    def _listen(self, events: list[pygame.Event], now: float) -> None:
        for news in self.windows.read(events, now):
            self._hear_window(news)
        for event in events:
            if event.type == pygame.DROPFILE:
                self.matches.interrupt(None)
                self._dropped_files.add(event.file)
                if self.demo.attract:
                    self.navigation.title()
        self.room.typing = self.stack.top.typing
        for heard in self.room.read(events, now):
            match heard:
                case ToggleFullscreen():
                    self.windows.tv.toggle_fullscreen()
                case SwapScreens():
                    if self.windows.card_window:
                        self.matches.interrupt(msg("The screens have been swapped."))
                        self.places.swap_screens()
                case Captured():
                    self.stack.top.captured(heard)
                case Press(source) if source.kind is Kind.PHONE:
                    self.stack.top.advance()
                case Press() | Pointer(click=True) if self.demo.attract:
                    self.navigation.title()
                    return  # The press does nothing else, and neither do those that came with it.
                case _ if not self.demo.attract:
                    self.stack.top.handle(heard)

    def _hear_window(self, news: WindowEvent) -> None:
        match news:
            case WindowEvent.QUIT:
                self.quit()
            case WindowEvent.MINIMISED:
                self.matches.interrupt(None)
            case WindowEvent.CARD_WINDOW_CLOSED:
                self.matches.lose_card_window()
            case WindowEvent.SCREENS_CHANGED:
                self.matches.interrupt(msg("A window has changed screens. Check where the card shows."))

    @property
    def _is_quiet(self) -> bool:
        return self.windows.minimised or (
            self.demo.attract is not None and not self.preferences.settings.attract_sound
        )

    def _play(self, sound: Sound) -> None:
        if not self._is_quiet:
            self.speaker.play(sound)
