"""The one tune that is playing, which fades out before the next."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.audio.sounds import TUNE_SECONDS, Tune

_FADE_MS = 220


class Music:
    """Each tune goes on from where it stopped: the board is seldom on screen for more than a few bars."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tune: Tune | None = None
        self._fading_out = False
        self._places = dict.fromkeys(Tune, 0.0)

    def move_towards(self, tune: Tune | None) -> None:
        """Call it every frame: a new tune waits for the old one's fade."""
        if tune != self._tune and self._tune is not None:
            self._leave()
            mixer.music.fadeout(_FADE_MS)
            self._fading_out = True
        # Loading during a fade would sleep until its end.
        self._fading_out = self._fading_out and mixer.music.get_busy()
        if tune is not None and self._tune is None and not self._fading_out:
            self._tune = tune  # even if it fails, so that the disk is not tried every frame
            with suppress(pygame.error, OSError):
                mixer.music.load(self._folder / f"{tune}.ogg")
                mixer.music.play(loops=-1, start=self._places[tune], fade_ms=_FADE_MS)

    def stop(self) -> None:
        """At once."""
        self._leave()
        mixer.music.stop()

    def _leave(self) -> None:
        if self._tune is not None:
            played = max(mixer.music.get_pos(), 0) / 1000
            self._places[self._tune] = (self._places[self._tune] + played) % TUNE_SECONDS
        self._tune = None
