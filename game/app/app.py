"""Builds the parts, and runs one frame: devices, then the table, then the screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from contextlib import ExitStack, closing
from random import Random

import pygame

from game.app import system
from game.app.card_places import CardPlaces
from game.app.demo import Demo
from game.app.director import Director
from game.app.matches import Matches
from game.app.menus import Menus
from game.app.own_files import OwnFiles
from game.app.preferences import SettingsInForce
from game.app.room import Room
from game.app.screens import Screens, WindowNews, take_events
from game.app.showing import Showing
from game.audio.speaker import Sound, Speaker
from game.box import Box
from game.controls.notices import Captured, SwapScreens, ToggleFullscreen
from game.drawing.canvas import Canvas
from game.event_file import EventFile
from game.intents import Kind, Point, Press
from game.language import Translator
from game.messages import msg
from game.options import Options
from game.plan import Plan
from game.scenes.stack import Stack
from game.scenes.toasts import Toasts
from game.storage.store import Store

#: After a stall, animations go on from where they were. The table gets the true time.
_LONGEST_STEP = 0.25


class App:
    def __init__(
        self, options: Options, say: Translator, clock: Callable[[], float] = time.perf_counter
    ) -> None:
        """Raises Problem, with nothing left open, if the game cannot start."""
        self.say, self._clock = say, clock
        self.running = True
        with ExitStack() as parts:
            self._build(options, parts)
            self._parts = parts.pop_all()
        self._last_frame = clock()

    def _build(self, options: Options, parts: ExitStack) -> None:
        say, self.toasts = self.say, Toasts()
        notify = self.toasts.add
        self.store = store = parts.enter_context(closing(Store(options.data_dir)))
        box = Box(options.data_dir, store.cards, say, Random(options.seed))
        self.plan = plan = Plan(box, store.choices, options.choices)
        self._own_files = OwnFiles(plan, say, notify)
        self._own_files.check_flags(options.choices)
        events = parts.enter_context(closing(EventFile(options.events, self._clock, notify)))

        system.set_hints()
        with system.without_driver_noise():
            self.screens = screens = parts.enter_context(
                closing(Screens(store.settings.value.screen, options.window))
            )
            self.speaker = parts.enter_context(closing(Speaker(options.mute)))
        self.canvas = Canvas(say)
        self.preferences = SettingsInForce(store.settings, say, self.speaker, screens, self.canvas)
        self.places = places = parts.enter_context(
            closing(CardPlaces(screens, self.preferences, say, options.listen, events, notify))
        )
        self.room = room = parts.enter_context(closing(Room(store, places, events, self._play, notify)))
        self.stack = stack = Stack(self._play, notify, room.controls.prompt)
        self._showing = Showing(stack, self.toasts, self.canvas, screens, events)
        self.matches = parts.enter_context(closing(Matches(store, box, places, room, events, say)))
        # Dice of their own, so that a demo or a shuffle does not change what --seed deals.
        self.demo = Demo(stack, self.canvas, store.records, events, Random(options.seed))
        menus = Menus(stack, store, plan, self.preferences, room, places, Random(options.seed))
        self.director = Director(stack, self.canvas, plan, self.matches, menus, self.demo, self.quit)
        #: The first frame opens the first scene, so that the loop's guard against exceptions covers it.
        self._opening: Options | None = options

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._parts.close()

    def frame(self) -> None:
        if options := self._opening:
            self._opening = None
            self.director.open(options)
        now = self._clock()
        seconds, self._last_frame = now - self._last_frame, now
        self.stack.update(min(seconds, _LONGEST_STEP))
        events = take_events()
        self._listen(events, now)
        self.demo.update(min(seconds, _LONGEST_STEP))
        self.matches.update(seconds, self.plan.choices.teams)
        for warning in self.store.take_warnings():
            self.toasts.add(warning)
        self.speaker.music(None if self._is_quiet else self.stack.tune)
        self._showing.show(min(seconds, _LONGEST_STEP), self.demo.draw, stirred=bool(events))
        self.matches.note_drawn()

    def sleep(self, seconds: float) -> None:
        """Until the next frame. A phone's tap has already crossed the Wi-Fi, so it gets one at once."""
        (self.places.phones.wait_for_tap if self.places.phones else time.sleep)(seconds)

    def _listen(self, events: list[pygame.Event], now: float) -> None:
        for news in self.screens.read(events, now):
            self._hear_window(news)
        for event in events:
            if event.type == pygame.DROPFILE:
                self.matches.interrupt(None)
                self._own_files.add(event.file)
                if self.demo.attract:
                    self.director.title()
        self.room.typing = self.stack.top.typing
        for heard in self.room.read(events, now):
            match heard:
                case ToggleFullscreen():
                    self.screens.tv.toggle_fullscreen()
                case SwapScreens():
                    if self.screens.card_window:
                        self.matches.interrupt(msg("The screens have been swapped."))
                        self.places.swap_screens()
                case Captured():
                    self.stack.top.captured(heard)
                case Press(source) if source.kind is Kind.PHONE:
                    self.stack.top.go_on()
                case Press() | Point(click=True) if self.demo.attract:
                    self.director.title()
                    return  # The press does nothing else, and neither do those that came with it.
                case _ if not self.demo.attract:
                    self.stack.top.handle(heard)

    def _hear_window(self, news: WindowNews) -> None:
        match news:
            case WindowNews.QUIT:
                self.quit()
            case WindowNews.MINIMISED:
                self.matches.interrupt(None)
            case WindowNews.CARD_WINDOW_CLOSED:
                self.matches.lose_card_window()
            case WindowNews.SCREENS_CHANGED:
                self.matches.interrupt(msg("A window has changed screens. Check where the card shows."))

    @property
    def _is_quiet(self) -> bool:
        return self.screens.minimised or (
            self.demo.attract is not None and not self.preferences.settings.attract_sound
        )

    def _play(self, sound: Sound) -> None:
        if not self._is_quiet:
            self.speaker.play(sound)
