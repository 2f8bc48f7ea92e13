"""Plays notes on the sampled instruments of a General MIDI sound font, through FluidSynth."""

import os
import subprocess
from enum import IntEnum
from pathlib import Path
from tempfile import TemporaryDirectory

import mido
import numpy as np
import soundfile

from assets.source.sounds.synth import RATE, Wave

SOUND_FONT = Path(os.environ.get("SOUND_FONT", "/usr/share/sounds/sf2/FluidR3_GM.sf2"))
_TICKS_A_SECOND = 960  # at MIDI's default tempo and resolution
_DRUM_CHANNEL = 9
_PAN, _REVERB = 10, 91


class Patch(IntEnum):
    """General MIDI's program numbers, from 0."""

    PIANO = 0
    ELECTRIC_PIANO = 4
    CELESTA = 8
    GLOCKENSPIEL = 9
    VIBRAPHONE = 11
    MARIMBA = 12
    XYLOPHONE = 13
    ACCORDION = 21
    NYLON_GUITAR = 24
    DOUBLE_BASS = 32
    ELECTRIC_BASS = 33
    FRETLESS_BASS = 35
    TREMOLO_STRINGS = 44
    PIZZICATO = 45
    HARP = 46
    TIMPANI = 47
    STRINGS = 48
    CHOIR = 52
    OOHS = 53
    TRUMPET = 56
    TROMBONE = 57
    TUBA = 58
    MUTED_TRUMPET = 59
    HORN = 60
    BRASS = 61
    ALTO_SAX = 65
    CLARINET = 71
    FLUTE = 73
    PAN_FLUTE = 75
    OCARINA = 79
    CALLIOPE = 82
    WARM_PAD = 89
    BANJO = 105
    STEEL_DRUM = 114
    APPLAUSE = 126
    DRUMS = 128


class Drum(IntEnum):
    """General MIDI's percussion keys."""

    KICK = 36
    RIM = 37
    SNARE = 38
    CLAP = 39
    HI_HAT = 42
    LOW_TOM = 45
    CRASH = 49
    RIDE = 51
    TAMBOURINE = 54
    HIGH_CONGA = 63
    LOW_CONGA = 64
    MARACAS = 70
    CLAVES = 75
    HIGH_BLOCK = 76
    LOW_BLOCK = 77
    TRIANGLE = 81


def key(note: str) -> int:
    """The MIDI key of a note such as A4, F#5 or Bb2."""
    return 12 * (int(note[-1]) + 1) + "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")


class Take:
    """One recording. Times are in seconds."""

    def __init__(self) -> None:
        self._messages: list[tuple[float, mido.Message]] = []
        self._channels = {Patch.DRUMS: _DRUM_CHANNEL}

    def note(self, patch: Patch, pitch: int, start: float, seconds: float, velocity: int) -> None:
        on = mido.Message("note_on", channel=self._channel(patch), note=pitch, velocity=velocity)
        self._messages += [(start, on), (start + seconds, on.copy(velocity=0))]

    def bend(self, patch: Patch, time: float, amount: float) -> None:
        """From -1 to 1, which is a tone either way."""
        wheel = mido.Message("pitchwheel", channel=self._channel(patch), pitch=round(amount * 8191))
        self._messages.append((time, wheel))

    def render(self, seconds: float) -> Wave:
        """Stereo, one row a frame."""
        track, now = mido.MidiTrack(), 0
        ending = seconds, mido.MetaMessage("end_of_track")
        for time, message in sorted([*self._messages, ending], key=lambda pair: pair[0]):
            tick = round(time * _TICKS_A_SECOND)
            track.append(message.copy(time=tick - now))
            now = tick
        with TemporaryDirectory() as folder:
            score, sound = Path(folder, "take.mid"), Path(folder, "take.wav")
            mido.MidiFile(tracks=[track]).save(score)
            options = ["-niq", "-r", str(RATE), "-O", "float", "-o", "synth.dynamic-sample-loading=1"]
            # With a font that is missing, FluidSynth would quietly take another.
            subprocess.run(["fluidsynth", *options, "-F", sound, SOUND_FONT.resolve(True), score], check=True)
            return np.asarray(soundfile.read(sound, frames=round(seconds * RATE), fill_value=0)[0])

    def _channel(self, patch: Patch) -> int:
        if patch not in self._channels:
            self._channels[patch] = channel = min(set(range(16)) - set(self._channels.values()))
            # Each newcomer sits on the other side of the band; the first, who leads, in the middle.
            pan = 64 + (-1) ** channel * min(7 * channel, 26)
            self._messages[:0] = [
                (0, mido.Message("program_change", channel=channel, program=patch)),
                (0, mido.Message("control_change", channel=channel, control=_PAN, value=pan)),
                (0, mido.Message("control_change", channel=channel, control=_REVERB, value=55)),
            ]
        return self._channels[patch]
