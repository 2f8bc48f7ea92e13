"""A toy band. Each pitched instrument takes a pitch and a length."""

from collections.abc import Callable

import numpy as np
from synth import Wave, clock, curve, fading, hertz, mix, noise, shaped, struck, tone

Instrument = Callable[[float, float], Wave]


def run(instrument: Instrument, notes: str, gap: float, seconds: float) -> Wave:
    """Notes that start `gap` apart: with no gap, a chord."""
    return mix(*((i * gap, instrument(hertz(note), seconds)) for i, note in enumerate(notes.split())))


def marimba(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 4), (2, 0.12, 7), (4, 0.35, 14), (9.2, 0.08, 40))


def chime(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, (1, 1, 3.5), (2, 0.3, 5), (3, 0.12, 8), (5.4, 0.06, 16))


def vibraphone(pitch: float, seconds: float) -> Wave:
    bar = struck(pitch, seconds, (1, 1, 2.2), (4, 0.2, 7), (10, 0.02, 25))
    return bar * (1 + 0.18 * np.sin(2 * np.pi * 4.8 * clock(seconds)))


def harp(pitch: float, seconds: float) -> Wave:
    return struck(pitch, seconds, *((rank, rank**-1.4, 3 + 1.5 * rank) for rank in range(1, 9)))


def piano(pitch: float, seconds: float) -> Wave:
    """An electric one: a sine whose bark dies away."""
    time = clock(seconds)
    phase = 2 * np.pi * pitch * time
    return fading(np.sin(phase + (0.4 + 1.3 * np.exp(-7 * time)) * np.sin(phase)), 1.8)


def bass(pitch: float, seconds: float) -> Wave:
    """Rich in harmonics, since a television plays little of the fundamental."""
    return struck(pitch, seconds, (1, 1, 1.2), (2, 0.75, 2), (3, 0.45, 3), (4, 0.25, 4), (5, 0.12, 6))


def flute(pitch: float, seconds: float) -> Wave:
    return shaped(tone(_sung(pitch, seconds), (1, 0.1, 0.14, 0.02)), 0.015, seconds / 2)


def beeper(pitch: float, seconds: float) -> Wave:
    return shaped(tone(curve(seconds, pitch, pitch), (1, 0, 0.25, 0, 0.08)), 0.003, seconds / 3)


def horn(pitch: Wave, openness: Wave) -> Wave:
    """Brass, whose brightness follows `openness`: about the rank of the last strong harmonic."""
    return tone(pitch, (np.exp(-((rank / openness) ** 2) / 2) / rank**0.7 for rank in range(1, 25)))


def trumpet(pitch: float, seconds: float) -> Wave:
    openness = 1.5 + 4 * (1 - np.exp(-clock(seconds) / 0.025)) * curve(seconds, 1, 0.7)
    players = sum(horn(_sung(pitch * detune, seconds), openness) for detune in (0.998, 1.002))
    return shaped(players * curve(seconds, 0.5, 0.35), 0.01, seconds / 3)


def kick() -> Wave:
    return fading(tone(curve(0.16, 170, 70, 55, 50), (1, 0.2)), 4)


def brush() -> Wave:
    return fading(noise(0.15, 1200, 6000, seed=1) + 0.3 * tone(curve(0.15, 220, 170)), 6)


def shaker() -> Wave:
    return fading(noise(0.06, 5500, 10_000, seed=2), 4)


def woodblock(pitch: float) -> Wave:
    return struck(pitch, 0.09, (1, 1, 4), (1.58, 0.4, 8), (2.6, 0.25, 12))


def _sung(pitch: float, seconds: float) -> Wave:
    """A vibrato that comes in as the note is held."""
    time = clock(seconds)
    return np.asarray(pitch * (1 + 0.007 * np.minimum(time / 0.4, 1) * np.sin(2 * np.pi * 5.5 * time)))
