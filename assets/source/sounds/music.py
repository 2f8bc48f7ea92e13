"""The two loops. A bar is a chord and eight quavers, where "." rests and "-" holds."""

from collections.abc import Iterator

import numpy as np
from instruments import (
    Instrument,
    bass,
    brush,
    chime,
    flute,
    kick,
    marimba,
    piano,
    run,
    shaker,
    trumpet,
    vibraphone,
    woodblock,
)
from synth import RATE, Wave, band, clock, hertz, noise

# The bass's root, then the right hand.
CHORDS = {
    "C": ("C2", "E4 G4 C5"),
    "C7": ("C2", "Bb3 E4 G4"),
    "Dm7": ("D2", "C4 F4 A4"),
    "Em7": ("E2", "D4 G4 B4"),
    "F": ("F2", "C4 F4 A4"),
    "Fmaj7": ("F2", "C4 E4 A4"),
    "G": ("G2", "D4 G4 B4"),
    "G7": ("G2", "D4 F4 B4"),
    "Gm7": ("G2", "Bb3 D4 F4"),
    "Am7": ("A2", "C4 E4 G4"),
    "A7": ("A2", "C#4 E4 G4"),
    "Bbmaj7": ("Bb2", "D4 F4 A4"),
}

TITLE = [
    ("C", "E5 . G5 E5 . C5 D5 E5"),
    ("Am7", "A5 - . G5 E5 - . ."),
    ("F", "F5 . A5 F5 . C5 D5 F5"),
    ("G7", "G5 - . F5 D5 - . ."),
    ("C", "E5 . G5 E5 . C5 D5 E5"),
    ("A7", "A5 - . G5 E5 . C#5 E5"),
    ("Dm7", "F5 . E5 D5 . A4 D5 F5"),
    ("G7", "G5 . G5 . . . G5 G#5"),
    ("F", "A5 - C6 A5 . F5 G5 A5"),
    ("G", "B5 - D6 B5 . G5 A5 B5"),
    ("Em7", "G5 . B5 G5 . E5 F5 G5"),
    ("A7", "A5 - - G5 E5 - . ."),
    ("Dm7", "F5 . A5 F5 . D5 E5 F5"),
    ("G7", "G5 . F5 . D5 . B4 D5"),
    ("C", "C5 . E5 G5 . C6 - ."),
    ("G7", ". . G4 . A4 B4 D5 D#5"),
]

BOARD = [
    ("Fmaj7", "A4 - C5 A4 E5 - - ."),
    ("Dm7", ". . D5 C5 A4 - - ."),
    ("Gm7", "Bb4 - D5 Bb4 F5 - - ."),
    ("C7", ". . E5 D5 C5 - - ."),
    ("Am7", "C5 - E5 C5 G5 - - ."),
    ("Dm7", ". . F5 E5 D5 - A4 ."),
    ("Gm7", "Bb4 - - D5 - - F5 ."),
    ("C7", "E5 - - - . . C5 E5"),
    ("Bbmaj7", "F5 - - A5 - - F5 D5"),
    ("Am7", "E5 - - G5 - - E5 C5"),
    ("Gm7", "D5 - F5 D5 Bb4 - A4 ."),
    ("C7", "G4 - - - . . . ."),
]

FIFTH, OCTAVE, SEMITONE_DOWN = 2 ** (7 / 12), 2, 2 ** (-1 / 12)


class Loop:
    """A stereo tape joined end to end: what rings past the end is heard at the start, so there is no seam."""

    def __init__(self, bars: int, beats_a_minute: int, swing: float) -> None:
        self.quaver = 30 / beats_a_minute
        self._swing = swing
        self._tape = np.zeros((2, round(bars * 8 * self.quaver * RATE)))
        self._touch = np.random.default_rng(bars)

    def add(self, bar: int, quaver: int, wave: Wave, gain: float, pan: float = 0) -> None:
        start = (8 * bar + quaver + self._swing * (quaver % 2)) * self.quaver
        places = (round(start * RATE) + np.arange(len(wave))) % self._tape.shape[1]
        gain *= self._touch.uniform(0.88, 1)
        self._tape[:, places] += np.outer((1 - pan, 1 + pan), gain * wave)

    def melody(
        self, bar: int, line: str, instrument: Instrument, gain: float, ring: float, pan: float = 0
    ) -> None:
        for quaver, note, length in _notes(line):
            self.add(bar, quaver, instrument(hertz(note), length * self.quaver + ring), gain, pan)

    def in_a_room(self, wet: float) -> Wave:
        """The finished loop, one row a frame. The reverberation is circular too."""
        sides = []
        for seed, dry in enumerate(self._tape):
            echo = noise(1.2, 300, 4500, seed) * np.exp(-clock(1.2) / 0.2)
            echo *= wet / np.linalg.norm(echo)
            room = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo, len(dry)), len(dry))
            sides.append(band(dry + room, 45, 11_000))
        return np.column_stack(sides)


def title() -> Wave:
    """A bouncing marimba, joined by flute and brass for the second half."""
    loop = Loop(len(TITLE), beats_a_minute=128, swing=0.2)
    for bar, (chord, line) in enumerate(TITLE):
        root, hand = CHORDS[chord]
        loop.melody(bar, line, marimba, 0.8, ring=0.15, pan=0.1)
        if bar >= 8:
            loop.melody(bar, line, flute, 0.22, ring=0, pan=-0.2)
        elif bar >= 4:
            loop.melody(bar, line, chime, 0.2, ring=0.25, pan=-0.2)
        for quaver, interval, length in ((0, 1, 1.7), (3, 1, 0.7), (4, FIFTH, 1.5), (6, OCTAVE, 0.9)):
            loop.add(bar, quaver, bass(hertz(root) * interval, length * loop.quaver), 0.36)
        loop.add(bar, 7, bass(_root_after(TITLE, bar) * SEMITONE_DOWN, 0.7 * loop.quaver), 0.26)
        for quaver in (2, 5):
            loop.add(bar, quaver, run(piano, hand, 0.006, 0.24), 0.2, pan=-0.35)
        if bar % 4 == 3 or (bar >= 8 and bar % 2):
            loop.add(bar, 6, run(trumpet, hand, 0, 0.2), 0.2, pan=0.35)
        for quaver in range(8):
            loop.add(bar, quaver, shaker(), 0.2 if quaver % 2 else 0.12, pan=0.4)
        for quaver in (0, 4):
            loop.add(bar, quaver, kick(), 0.5)
            loop.add(bar, quaver + 2, brush(), 0.42, pan=-0.1)
        if bar % 8 == 7:
            for quaver, pitch in ((3, 1175), (4, 988), (5, 784)):
                loop.add(bar, quaver, woodblock(pitch), 0.35, pan=-0.4)
    return loop.in_a_room(wet=0.2)


def board() -> Wave:
    """A slow bossa on the vibraphone, with room to talk over it."""
    loop = Loop(len(BOARD), beats_a_minute=96, swing=0.04)
    for bar, (chord, line) in enumerate(BOARD):
        root, hand = CHORDS[chord]
        loop.melody(bar, line, vibraphone, 0.5, ring=0.35, pan=0.15)
        for quaver, interval, length in ((0, 1, 2.8), (3, FIFTH, 0.8), (4, FIFTH, 2.6)):
            loop.add(bar, quaver, bass(hertz(root) * interval, length * loop.quaver), 0.26)
        loop.add(bar, 7, bass(_root_after(BOARD, bar), 0.8 * loop.quaver), 0.18)
        for quaver, length in ((2, 2.5), (5, 2.5)) if bar % 2 else ((0, 2.5), (3, 2.5), (6, 1.5)):
            loop.add(bar, quaver, run(piano, hand, 0.014, length * loop.quaver), 0.11, pan=-0.3)
            loop.add(bar, quaver, woodblock(1400), 0.07, pan=0.3)
        for quaver in range(8):
            loop.add(bar, quaver, shaker(), 0.05 if quaver % 2 else 0.09, pan=0.4)
        for quaver in (0, 4):
            loop.add(bar, quaver, kick(), 0.24)
    return loop.in_a_room(wet=0.28)


def _notes(line: str) -> Iterator[tuple[int, str, int]]:
    """Each note of a bar: its quaver, its name and its length."""
    marks = [*line.split(), "."]
    for quaver, mark in enumerate(marks):
        if mark not in ".-":
            yield quaver, mark, next(n for n in range(1, 9) if marks[quaver + n] != "-")


def _root_after(score: list[tuple[str, str]], bar: int) -> float:
    return hertz(CHORDS[score[(bar + 1) % len(score)][0]][0])


# Each loop's level: decibels under full scale, over its whole length.
TUNES = {"title": (title, -26), "board": (board, -29)}
