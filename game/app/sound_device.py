"""Keeps the speaker on the system's audio device, as a TV is switched off and on."""

from __future__ import annotations

from collections.abc import Callable

import pygame
from pygame._sdl2.audio import get_audio_device_names

from game.app import sdl
from game.audio.speaker import Speaker
from game.text.messages import Message, msg

#: With no device open, SDL's audio is shut down and reports none that arrives: it has to be asked.
RETRY_SECONDS = 3.0
NO_SOUND = msg("No sound: the computer can’t find any speakers. Is the TV on?")
SOUND_IS_BACK = msg("The sound is back.")


class SoundDevice:
    def __init__(self, speaker: Speaker, notify: Callable[[Message], None]) -> None:
        self._speaker, self._notify = speaker, notify
        self._devices = self._list_devices()
        self._since_try = 0.0
        if speaker.is_missing:
            notify(NO_SOUND)

    def update(self, seconds: float, sdl_events: list[pygame.Event]) -> None:
        kinds = (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED)
        changes = {event.type for event in sdl_events if event.type in kinds and not event.iscapture}
        self._since_try += seconds
        if self._speaker.is_missing:
            if changes or self._since_try >= RETRY_SECONDS:
                self._reopen()
        # SDL announces every device each time that it starts, so an arrival counts only if the list changed.
        elif pygame.AUDIODEVICEREMOVED in changes or (changes and self._list_devices() != self._devices):
            self._reopen()

    def _reopen(self) -> None:
        was_missing = self._speaker.is_missing
        with sdl.without_driver_noise():
            self._speaker.open()
        self._devices, self._since_try = self._list_devices(), 0.0
        if self._speaker.is_missing != was_missing:
            self._notify(SOUND_IS_BACK if was_missing else NO_SOUND)

    def _list_devices(self) -> list[str]:
        return get_audio_device_names(False) if self._speaker.is_open else []
