"""The sound card: effects that start at once, and one looping tune."""

from contextlib import suppress
from enum import StrEnum, auto
from pathlib import Path

import pygame
from pygame import mixer

from game.resources.paths import ASSETS

SOUNDS = ASSETS / "sounds"

_RATE = 44_100
_BUFFER_SAMPLES = 512
_FADE_MS = 220
_QUIETEST = 1 / 128  # the mixer rounds anything lower down to silence


class Sound(StrEnum):
    """An effect; its value names its WAV file."""

    BUZZ = auto()
    FOUND = auto()
    PASS = auto()
    UNDO = auto()
    COUNT = auto()
    GO = auto()
    HALF_TIME = auto()
    GLASS_TURN = auto()
    LAST_TEN = auto()
    TICK = auto()
    TIME_UP = auto()
    DEAL = auto()
    HOP = auto()
    LAND = auto()
    SPECIAL = auto()
    STUCK = auto()
    VICTORY = auto()
    MOVE = auto()
    CONFIRM = auto()
    BACK = auto()
    REFUSE = auto()
    JOIN = auto()
    NOTICE = auto()
    WHOOSH = auto()
    BUBBLE = auto()


class Tune(StrEnum):
    """A loop; its value names its OGG file."""

    TITLE = auto()
    BOARD = auto()


class Speaker:
    """Owns the mixer. Muted, without a sound card or without a file, it stays silent and raises nothing."""

    buffer_seconds = _BUFFER_SAMPLES / _RATE

    def __init__(self, muted: bool = False, folder: Path = SOUNDS) -> None:
        #: While true, no effect starts and the music fades out.
        self.silenced = False
        self._folder = folder
        self._open = not muted and _open_mixer()
        self._voices = _load_voices(folder) if self._open else {}
        self._effects_amplitude = 1.0
        self._tune: Tune | None = None
        self._fading_out = False
        self.set_volumes(1.0, 1.0)

    def play(self, sound: Sound) -> None:
        """Start `sound`, or start it again."""
        if sound in self._voices and self._effects_amplitude > 0 and not self.silenced:
            channel, samples = self._voices[sound]
            samples.set_volume(_mixer_volume(self._effects_amplitude))
            channel.play(samples)

    def music(self, tune: Tune | None) -> None:
        """Move towards `tune`, or silence. Call it every frame: a new tune waits for the old one's fade."""
        if not self._open:
            return
        tune = None if self.silenced else tune
        if tune != self._tune and self._tune is not None:
            mixer.music.fadeout(_FADE_MS)
            self._tune, self._fading_out = None, True
        # Loading during a fade would sleep until its end.
        self._fading_out = self._fading_out and mixer.music.get_busy()
        if tune is not None and self._tune is None and not self._fading_out:
            self._tune = tune  # even if it fails, so that the disk is not tried every frame
            with suppress(pygame.error, OSError):
                mixer.music.load(self._folder / f"{tune}.ogg")
                mixer.music.play(loops=-1, fade_ms=_FADE_MS)

    def set_volumes(self, effects: float, music: float) -> None:
        """Each goes from 0 to 1, and is squared so that equal steps sound about equal."""
        self._effects_amplitude = _clamped(effects) ** 2
        if self._open:
            mixer.music.set_volume(_mixer_volume(_clamped(music) ** 2))

    def close(self) -> None:
        """Give the sound card back. Later calls do nothing."""
        if self._open and mixer.get_init():
            mixer.music.stop()  # or quitting would wait for a fade
            mixer.quit()
        self._open = False
        self._voices = {}


def _open_mixer() -> bool:
    mixer.quit()  # pygame.init() may have opened it with another buffer
    try:
        # With no change allowed, SDL converts for the card as it plays, and loading resamples nothing.
        mixer.init(_RATE, size=-16, channels=2, buffer=_BUFFER_SAMPLES, allowedchanges=0)
    except pygame.error:
        return False
    return True


def _load_voices(folder: Path) -> dict[Sound, tuple[mixer.Channel, mixer.Sound]]:
    """A channel for each sound: nothing can crowd out the buzz, and repeats cannot pile up and clip."""
    mixer.set_num_channels(len(Sound))
    voices = {}
    for number, sound in enumerate(Sound):
        with suppress(pygame.error, OSError):
            voices[sound] = mixer.Channel(number), mixer.Sound(folder / f"{sound}.wav")
    return voices


def _clamped(value: float) -> float:
    return min(1.0, max(0.0, value))


def _mixer_volume(amplitude: float) -> float:
    return max(amplitude, _QUIETEST) if amplitude > 0 else 0.0
