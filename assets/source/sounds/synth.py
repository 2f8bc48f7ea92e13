"""Oscillators, envelopes and filters. Times are in seconds, and pitches in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 44_100
HIGHEST_PARTIAL = 12_000

Wave = NDArray[np.float64]


def hertz(note: str) -> float:
    """The pitch of a note such as A4, F#5 or Bb2."""
    semitone = "C D EF G A B".index(note[0]) + note.count("#") - note.count("b")
    return float(440 * 2 ** (int(note[-1]) - 4 + (semitone - 9) / 12))


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Wave:
    """A glide through evenly spaced positive values, straight to the ear."""
    return np.exp(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), np.log(values)))


def tone(pitch: Wave, harmonics: Iterable[float | Wave] = (1,)) -> Wave:
    """A sum of harmonics that follows `pitch`, and stops short of aliasing."""
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    wave = np.zeros(len(pitch))
    for rank, strength in enumerate(harmonics, 1):
        if rank * pitch.max() < HIGHEST_PARTIAL:
            wave += strength * np.sin(rank * phase)
    return wave


def struck(pitch: float, seconds: float, *modes: tuple[float, float, float]) -> Wave:
    """A bar or a bell. Each mode is a pitch ratio, a strength, and how many time constants it lasts."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for ratio, strength, damping in modes:
        if pitch * ratio < HIGHEST_PARTIAL:
            wave += strength * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-damping * time / seconds)
    return shaped(wave, 0.001, seconds / 4)


def shaped(wave: Wave, attack: float, release: float) -> Wave:
    """Rise from zero and fall back to it, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    edges = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(edges * np.pi / 2) ** 2)


def fading(wave: Wave, damping: float) -> Wave:
    return shaped(wave * np.exp(-np.linspace(0, damping, len(wave))), 0.002, len(wave) / RATE / 4)


def band(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    """Keep what lies between two pitches. The wave is treated as a loop."""
    pitches = np.maximum(np.fft.rfftfreq(len(wave), 1 / RATE), 1e-6)
    response = ((1 + (low / pitches) ** (2 * order)) * (1 + (pitches / high) ** (2 * order))) ** -0.5
    return np.fft.irfft(np.fft.rfft(wave) * response, len(wave))


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    wave = band(np.random.default_rng(seed).standard_normal(round(seconds * RATE)), low, high, order=3)
    return np.asarray(wave / np.abs(wave).max())


def wind(centre: Wave, width: float) -> Wave:
    """A band of noise that follows `centre`."""
    return noise(len(centre) / RATE, 20, width) * tone(centre)


def mix(*parts: tuple[float, Wave]) -> Wave:
    """Add waves, each from its own start time."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    total = np.zeros(max(first + len(wave) for first, wave in placed))
    for first, wave in placed:
        total[first : first + len(wave)] += wave
    return total


def saturated(wave: Wave, drive: float) -> Wave:
    """Round the peaks off: louder for the same headroom."""
    return np.asarray(np.tanh(drive * wave / np.abs(wave).max()))
