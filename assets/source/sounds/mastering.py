"""Brings each effect and tune to its level, and writes its file."""

from pathlib import Path

import numpy as np
import soundfile

from assets.source.sounds.synth import RATE, Wave, band, shaped

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
WINDOW = RATE // 10
#: A tune's peaks are rounded off here, to leave room for any effect.
TUNE_PEAK = 0.38


def heard(wave: Wave) -> Wave:
    """Without the bass, which neither a television nor an ear makes much of."""
    return band(np.pad(wave, (0, WINDOW)), 150, np.inf, order=1)


def write_effect(name: str, wave: Wave, decibels: int) -> None:
    wave = shaped(wave, 0.0005, 0.005)
    hump = np.hanning(len(wave))
    wave -= hump * wave.sum() / hump.sum()  # takes the offset away and leaves both ends at zero
    energy = np.cumsum(np.pad(heard(wave), (1, 0)) ** 2)
    loudest = np.sqrt((energy[WINDOW:] - energy[:-WINDOW]).max() / WINDOW)
    wave *= 10 ** (decibels / 20) / loudest
    soundfile.write(FOLDER / f"{name}.wav", np.round(wave * 32767).astype(np.int16), RATE)


def write_tune(name: str, frames: Wave, decibels: int) -> None:
    frames = frames * 10 ** (decibels / 20) / heard(frames.mean(axis=1)).std()
    frames = TUNE_PEAK * np.tanh(frames / TUNE_PEAK)
    with soundfile.SoundFile(FOLDER / f"{name}.ogg", "w", RATE, channels=2, compression_level=0.7) as file:
        # A second at a time: libsndfile's Vorbis encoder puts each write on the stack.
        for first in range(0, len(frames), RATE):
            file.write(frames[first : first + RATE])
