"""A toy band. Each pitched instrument takes a pitch and a length."""

from collections.abc import Callable

import numpy as np

from assets.source.sounds.synth import Wave, clock, curve, hertz, mix, shaped, struck, tone

Instrument = Callable[[float, float], Wave]


def run(instrument: Instrument, notes: str, gap: float, seconds: float) -> Wave:
    """Notes that start `gap` apart: with no gap, a chord."""
    return mix(*((i * gap, instrument(hertz(note), seconds)) for i, note in enumerate(notes.split())))


def marimba(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 4), (2, 0.12, 7), (4, 0.35, 14), (9.2, 0.08, 40))


def chime(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 3.5), (2, 0.3, 5), (3, 0.12, 8), (5.4, 0.06, 16))


def harp(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, *((rank, rank**-1.4, 3 + 1.5 * rank) for rank in range(1, 9)))


def flute(pitch: float, seconds: float) -> Wave:
    return shaped(tone(_sung(pitch, seconds), (1, 0.1, 0.14, 0.02)), 0.015, seconds / 2)


def beeper(pitch: float, seconds: float) -> Wave:
    return shaped(tone(curve(seconds, pitch, pitch), (1, 0, 0.25, 0, 0.08)), 0.003, seconds / 3)


def horn(pitch: Wave, openness: Wave) -> Wave:
    """Brass, whose brightness follows `openness`: about the rank of the last strong harmonic."""
    return tone(pitch, (np.exp(-((rank / openness) ** 2) / 2) / rank**0.7 for rank in range(1, 25)))


def woodblock(pitch: float) -> Wave:
    return struck(pitch, 0.09, (1, 1, 4), (1.58, 0.4, 8), (2.6, 0.25, 12))


def _sung(pitch: float, seconds: float) -> Wave:
    """A vibrato that comes in as the note is held."""
    time = clock(seconds)
    return np.asarray(pitch * (1 + 0.007 * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * 5.5 * time)))
