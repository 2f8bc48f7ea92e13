"""The sound card: effects that start at once, one looping tune, and the host's voice above them."""

from contextlib import suppress
from pathlib import Path

import pygame
from pygame import mixer

from game.audio.music import Music
from game.audio.sounds import SOUNDS as SOUNDS
from game.audio.sounds import Sound as Sound
from game.audio.sounds import Tune as Tune

_RATE = 44_100
_BUFFER_SAMPLES = 512
_QUIETEST = 1 / 128  # the mixer rounds anything lower down to silence
#: A channel for each sound: nothing can crowd out the buzz, and repeats cannot pile up and clip.
_CHANNELS = {sound: number for number, sound in enumerate(Sound)}
_VOICE_CHANNEL = len(Sound)
#: What is left of the music and of the long effects under speech, and how far they slide in a frame.
DUCKED = 0.35
_DUCK_STEP, _RECOVERY_STEP = 0.13, 0.025
_LONG_EFFECTS = (Sound.VICTORY, Sound.APPLAUSE, Sound.GROAN, Sound.STUCK)


class Speaker:
    """Owns the mixer. Muted, without a sound card or without a file, it stays silent and raises nothing."""

    buffer_seconds = _BUFFER_SAMPLES / _RATE

    def __init__(self, muted: bool = False, folder: Path = SOUNDS) -> None:
        self.muted = muted
        #: While true, nothing starts and the music fades out.
        self.silenced = False
        self.is_open = False
        self._folder = folder
        self._music = Music(folder)
        self._samples: dict[str, mixer.Sound | None] = {}
        self._is_speaking = False
        self._ducking = 1.0
        self.set_volumes(1.0, 1.0)
        self.open()

    def open(self) -> None:
        """Take the system's default device, as it is now."""
        if self.muted:
            return
        self.close()
        mixer.quit()  # pygame.init() may have opened it with another buffer
        with suppress(pygame.error):
            # With no change allowed, SDL converts for the card as it plays, and effects are not resampled.
            mixer.init(_RATE, size=-16, channels=2, buffer=_BUFFER_SAMPLES, allowedchanges=0)
            mixer.set_num_channels(_VOICE_CHANNEL + 1)
            self.is_open = True

    @property
    def is_missing(self) -> bool:
        """Sound is wanted, and there is no device to play it."""
        return not (self.is_open or self.muted)

    def play(self, sound: Sound, take: str = "") -> None:
        """Start `sound`, or start it again. A take is one of its variants, such as a pawn's own buzzer."""
        if self._is_audible(self._effects) and (
            samples := self._effect(f"{sound}_{take}" if take else sound)
        ):
            samples.set_volume(self._effects)
            mixer.Channel(_CHANNELS[sound]).play(samples)

    def say(self, clip: Path) -> None:
        """Start a line, in place of any other. The music stays ducked until `hush`."""
        if self._is_audible(self._voice) and (samples := _load(clip)):
            samples.set_volume(self._voice)
            mixer.Channel(_VOICE_CHANNEL).play(samples)
            self._is_speaking = True

    def hush(self) -> None:
        if self._is_speaking and self.is_open:
            mixer.Channel(_VOICE_CHANNEL).fadeout(40)  # A clean cut would click.
        self._is_speaking = False

    @property
    def has_voice(self) -> bool:
        """Whether the players want the host heard."""
        return self._voice > 0 and not (self.muted or self.silenced)

    def music(self, tune: Tune | None) -> None:
        """Move towards `tune`, or silence. Call it every frame."""
        if not self.is_open:
            return
        step = -_DUCK_STEP if self._is_speaking else _RECOVERY_STEP
        self._ducking = min(max(self._ducking + step, DUCKED), 1.0)
        mixer.music.set_volume(_mixer_volume(self._music_volume * self._ducking))
        for sound in _LONG_EFFECTS:
            mixer.Channel(_CHANNELS[sound]).set_volume(self._ducking)
        self._music.move_towards(None if self.silenced else tune)

    def set_volumes(self, effects: float, music: float, voice: float = 1.0) -> None:
        """Each goes from 0 to 1, and is squared so that equal steps sound about equal."""
        self._effects, self._music_volume, self._voice = (
            _mixer_volume(min(1.0, max(0.0, volume)) ** 2) for volume in (effects, music, voice)
        )

    def close(self) -> None:
        """Give the sound card back. Later calls do nothing."""
        self._samples = {}
        if self.is_open and mixer.get_init():
            self._music.stop()  # or quitting would wait for a fade
            mixer.quit()
        self.is_open = False

    def _is_audible(self, volume: float) -> bool:
        return self.is_open and volume > 0 and not self.silenced

    def _effect(self, name: str) -> mixer.Sound | None:
        """Read when first played, which takes about a millisecond, so that the launch reads none."""
        if name not in self._samples:
            self._samples[name] = _load(self._folder / f"{name}.wav")
        return self._samples[name]


def _load(file: Path) -> mixer.Sound | None:
    with suppress(pygame.error, OSError):
        return mixer.Sound(file)
    return None


def _mixer_volume(amplitude: float) -> float:
    return max(amplitude, _QUIETEST) if amplitude > 0 else 0.0
