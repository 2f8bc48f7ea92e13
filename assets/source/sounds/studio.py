"""The sampled effects: the audience and the fanfare."""

import numpy as np

from assets.source.sounds.sampler import Drum, Patch, Take, key
from assets.source.sounds.synth import Wave, band, curve, saturated, shaped


def applause() -> Wave:
    take = Take()
    for pitch in (55, 60, 64):
        take.note(Patch.APPLAUSE, pitch, 0, 4.5, 110)
    # The sample swells slowly, so its start is left out.
    crowd = _mono(take, 4.5)[-len(swell := curve(2.8, 0.6, 1, 1, 0.8, 0.4, 0.1)) :]
    return shaped(saturated(crowd, 2.5) * swell, 0.004, 0.6)


def groan() -> Wave:
    """A sorry "oooh": voices on no particular note, which rise a little and then sag."""
    take, seconds = Take(), 1.5
    for patch, pitches in ((Patch.OOHS, (50, 53, 55, 58, 61, 64)), (Patch.CHOIR, (47, 52, 57))):
        for pitch in pitches:
            take.note(patch, pitch, 0, seconds, 90)
        for time in np.linspace(0, seconds, 60):
            take.bend(patch, time, np.interp(time, (0, 0.35, seconds), (0.2, 1, -1)))
    voices = _mono(take, seconds)[-len(sigh := curve(1.35, 0.8, 1, 0.9, 0.6, 0.3)) :]
    return shaped(band(voices, 120, 2200) * sigh, 0.004, 0.4)


def fanfare() -> Wave:
    take = Take()
    chords = [
        (0.0, "G4 E4 C3", 0.12),
        (0.15, "C5 G4 E3", 0.12),
        (0.3, "E5 C5 G3", 0.12),
        (0.45, "G5 E5 C5 C3", 0.4),
        (0.9, "E5 C5 G3", 0.12),
        (1.05, "G5 E5 C5 C3", 0.26),
        (1.35, "Ab5 Eb5 C5 Ab2", 0.4),
        (1.8, "Bb5 F5 D5 Bb2", 0.12),
        (1.95, "Bb5 F5 D5 Bb2", 0.12),
        (2.1, "Bb5 F5 D5 Bb2", 0.12),
        (2.25, "C6 G5 E5 C3", 1.3),
    ]
    for start, notes, seconds in chords:
        *upper, bass = map(key, notes.split())
        for pitch in upper:
            take.note(Patch.TRUMPET, pitch, start, seconds, 108)
            take.note(Patch.BRASS, pitch - 12, start, seconds, 92)
        take.note(Patch.TROMBONE, bass, start, seconds, 100)
        take.note(Patch.DRUMS, Drum.SNARE, start, 0.1, 84)
        if seconds > 0.3:
            take.note(Patch.TIMPANI, bass, start, seconds, 110)
            take.note(Patch.DRUMS, Drum.CRASH, start, seconds, 88)
    for step, note in enumerate(["C5", "E5", "G5", "C6", "E6", "G6", "C7"]):
        take.note(Patch.GLOCKENSPIEL, key(note), 2.35 + 0.08 * step, 0.5, 84)
    return shaped(saturated(_mono(take, 4.2), 1.3), 0.001, 0.6)


def _mono(take: Take, seconds: float) -> Wave:
    """From its first sound on."""
    wave = take.render(seconds).mean(axis=1)
    return np.asarray(wave[np.argmax(np.abs(wave) > 0.05 * np.abs(wave).max()) :])
