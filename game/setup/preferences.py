"""The settings in force. A change applies at once, and is saved."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from game.audio.speaker import Speaker
from game.drawing.canvas import Canvas
from game.drawing.display import screen_count
from game.drawing.windows import Windows
from game.storage.document import Document
from game.table.choices import MAX_VOLUME, Settings
from game.text.translator import Translator


class Preferences:
    def __init__(
        self, stored: Document[Settings], tr: Translator, speaker: Speaker, windows: Windows, canvas: Canvas
    ) -> None:
        self._stored = stored
        self._tr = tr
        self._speaker = speaker
        self._windows = windows
        self._canvas = canvas
        self._apply()

    @property
    def settings(self) -> Settings:
        """A flag's language, or the screen that stands in for a missing one, shows here and is not saved."""
        return replace(self._stored.value, language=self._tr.language, screen=self._windows.tv.screen)

    @property
    def screen_count(self) -> int:
        return screen_count()

    def change(self, **fields: Any) -> None:
        self._stored.save(replace(self._stored.value, **fields))
        if "language" in fields:
            self._tr.switch(fields["language"])
        if "screen" in fields:
            self._windows.move_tv(fields["screen"])
        self._apply()

    def _apply(self) -> None:
        settings = self._stored.value
        self._speaker.set_volumes(settings.effects_volume / MAX_VOLUME, settings.music_volume / MAX_VOLUME)
        self._windows.set_overscan(settings.overscan_percent)
        self._canvas.reduced_motion = settings.reduced_motion
