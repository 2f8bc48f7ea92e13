"""The TV's window and the card window, and what the desktop does to them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from enum import Enum, auto

import pygame

from game.drawing.display import Display, screen_count, start_video

TITLE = "Mots interdits"
POINTER_SECONDS = 2.0
_CARD_WINDOW = (800, 450)
#: With one screen the card window stands aside, so that the advice on the main window can be read.
_CORNER = (40, 60)
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_REDRAW_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.RENDER_TARGETS_RESET,
    pygame.RENDER_DEVICE_RESET,
)


class WindowEvent(Enum):
    QUIT = auto()
    MINIMISED = auto()
    CARD_WINDOW_CLOSED = auto()
    SCREENS_CHANGED = auto()


def take_events() -> list[pygame.Event]:
    """A window that opens under a resting pointer reports a motion, which would move a menu's focus."""
    events = pygame.event.get()
    if any(event.type in (pygame.WINDOWENTER, pygame.WINDOWSIZECHANGED) for event in events):
        return [event for event in events if event.type != pygame.MOUSEMOTION]
    return events


class Windows:
    def __init__(self, screen: int, size: tuple[int, int] | None) -> None:
        self._anchor = start_video()
        self.tv = self._main = Display(TITLE, screen, size)
        self.card_window: Display | None = None
        #: The show goes back to it when it is plugged in again.
        self._chosen_screen = screen
        self._screen_count = screen_count()
        self._minimised: set[Display] = set()
        self._overscan = 0
        self._pointer_moved = -math.inf
        pygame.mouse.set_visible(False)

    @property
    def minimised(self) -> bool:
        """Every window is."""
        return self._minimised.issuperset(self._displays)

    @property
    def _displays(self) -> list[Display]:
        return [self.tv, self.card_window] if self.card_window else [self.tv]

    def read(self, events: Sequence[pygame.Event], now: float) -> list[WindowEvent]:
        """Also turns the mouse's positions, in these events, into canvas pixels."""
        news = [heard for event in events if (heard := self._read(event, now))]
        if pygame.mouse.get_visible() != (visible := now - self._pointer_moved < POINTER_SECONDS):
            pygame.mouse.set_visible(visible)
        # Guests scan the code, or watch the demo, without touching anything.
        if pygame.display.get_allow_screensaver() != self.minimised:
            pygame.display.set_allow_screensaver(self.minimised)
        if screen_count() != self._screen_count:
            self._screen_count = screen_count()
            self._follow_screens()
            news += [WindowEvent.SCREENS_CHANGED] if self.card_window else []
        return news

    def _read(self, event: pygame.Event, now: float) -> WindowEvent | None:
        window = getattr(event, "window", None)
        display = next((each for each in self._displays if each.window is window), self.tv)
        if event.type in _POINTER_EVENTS:
            event.pos, self._pointer_moved = display.to_canvas(event.pos), now
        elif event.type in _REDRAW_EVENTS:
            for each in self._displays:
                each.refresh()
        elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWFOCUSGAINED):
            self._minimised.discard(display)
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised.add(display)
            return WindowEvent.MINIMISED
        elif event.type == pygame.WINDOWDISPLAYCHANGED and self.card_window:
            return WindowEvent.SCREENS_CHANGED  # A cable or a lid may have sent the card to the TV.
        elif event.type == pygame.WINDOWCLOSE and display is self.card_window:
            self.close_card_window()
            return WindowEvent.CARD_WINDOW_CLOSED
        elif event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and window is self.tv.window):
            return WindowEvent.QUIT
        return None

    def open_card_window(self) -> None:
        """Fullscreen on another screen; with only one, an ordinary window."""
        if self.card_window is None:
            size = None if self._card_fills_a_screen else _CARD_WINDOW
            # Waiting for two screens' refreshes would halve the frame rate.
            self.card_window = Display(f"{TITLE} (2)", self._screen_after(self.tv.screen), size, vsync=False)
            if screen_count() == 1:
                self.card_window.window.position = _CORNER

    def close_card_window(self) -> None:
        """It is always the main window that stays, on the screen where the show was."""
        screen = self.tv.screen
        if self.card_window is self._main:
            self.swap()
        if self.card_window:
            self._minimised.discard(self.card_window)
            self.card_window.close()
            self.card_window = None
        if screen != self.tv.screen:
            self.move_tv(screen)

    def restore(self) -> None:
        while self._minimised:
            self._minimised.pop().window.restore()

    def swap(self) -> None:
        """The windows stay where they are, and exchange what they show."""
        if self.card_window:
            self.tv, self.card_window = self.card_window, self.tv
            self.tv.window.title, self.card_window.window.title = (
                self.card_window.window.title,
                self.tv.window.title,
            )
            self.card_window.set_overscan(0)
            self.tv.set_overscan(self._overscan)

    def move_tv(self, screen: int) -> None:
        self._chosen_screen = screen
        if screen != self.tv.screen:
            self.tv.place(screen, fullscreen=self.tv.fullscreen)
            if self.card_window and self.card_window.screen == screen:
                self._place_card_window(away_from=screen)

    def toggle_fullscreen(self) -> None:
        """On the screen where the window stands. The card window makes way."""
        screen = self.tv.screen
        self.tv.place(screen, fullscreen=not self.tv.fullscreen)
        if self._card_fills_a_screen:
            self._place_card_window(away_from=screen)

    def set_overscan(self, percent: int) -> None:
        self._overscan = percent
        self.tv.set_overscan(percent)

    def _follow_screens(self) -> None:
        """One has come or gone, and the system has put our windows wherever it liked."""
        screen = self._chosen_screen if self._main.fullscreen else self.tv.screen
        screen = screen if screen < screen_count() else 0
        if self.card_window is self._main:
            self.swap()
        self.tv.place(screen, fullscreen=self.tv.fullscreen)
        self._place_card_window(away_from=screen)

    def _place_card_window(self, away_from: int) -> None:
        if self.card_window:
            self.card_window.place(self._screen_after(away_from), fullscreen=self._card_fills_a_screen)
            if screen_count() == 1:
                self.card_window.window.size, self.card_window.window.position = _CARD_WINDOW, _CORNER

    @property
    def _card_fills_a_screen(self) -> bool:
        return self.tv.fullscreen and screen_count() > 1

    @staticmethod
    def _screen_after(screen: int) -> int:
        return (screen + 1) % screen_count()

    def close(self) -> None:
        self.close_card_window()
        self.tv.close()
        self._anchor.destroy()
