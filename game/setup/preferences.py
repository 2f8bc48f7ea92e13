"""The settings in force. A change applies at once, and is saved."""

from __future__ import annotations

from dataclasses import replace

from game.audio.host.host import Host
from game.drawing.canvas import Canvas
from game.drawing.display import screen_count
from game.drawing.windows import Windows
from game.storage.document import Document
from game.table.choices import MAX_VOLUME, Settings


class Preferences:
    def __init__(self, stored: Document[Settings], host: Host, windows: Windows, canvas: Canvas) -> None:
        self._stored = stored
        self._host = host
        self._windows = windows
        self._canvas = canvas
        self._apply()

    @property
    def settings(self) -> Settings:
        return self._stored.value

    @property
    def language(self) -> str:
        """A flag's, if there is one: it is not saved."""
        return self._canvas.tr.language

    @property
    def screen(self) -> int:
        """The one that stands in for a missing screen is not saved either."""
        return self._windows.tv.screen

    def change(self, settings: Settings) -> None:
        self._stored.save(settings)
        self._apply()

    def choose_language(self, language: str) -> None:
        self.change(replace(self.settings, language=language))
        self._canvas.tr.switch(language)

    def choose_screen(self, screen: int) -> None:
        self.change(replace(self.settings, screen=screen))
        self._windows.move_tv(screen)

    def toggle_fullscreen(self) -> None:
        """To drag the window to a screen and fill it is to choose that screen."""
        screen = self.screen
        self._windows.toggle_fullscreen()
        if self._windows.tv.fullscreen and screen_count() > 1:
            self.choose_screen(screen)

    def _apply(self) -> None:
        settings = self._stored.value
        volumes = settings.effects_volume, settings.music_volume, settings.voice_volume
        self._host.speaker.set_volumes(*(volume / MAX_VOLUME for volume in volumes))
        self._host.subtitles = settings.subtitles
        self._windows.set_overscan(settings.overscan_percent)
        self._canvas.reduced_motion = settings.reduced_motion
