"""Turns a score into a loop.

A bar is a chord and eight quavers, where "." rests and "-" holds. In a melody the quavers are notes. In an
accompaniment "1", "3", "5" and "8" are degrees of the chord, and "x" is all of it, or a stroke on a drum.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from assets.source.sounds.sampler import Drum, Patch, Take, key
from assets.source.sounds.synth import RATE, Wave

#: Every tune is this long, which `game/audio/sounds.py` relies on.
SECONDS = 96
_RING_SECONDS = 4
_CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "dim": (0, 3, 6),
}


@dataclass(frozen=True)
class Backing:
    """A pattern that repeats under each chord. It plays in the octave that starts at `lowest`."""

    player: Patch | Drum
    pattern: str
    velocity: int
    lowest: str = "G3"

    def pitches(self, chord: str, mark: str) -> list[int]:
        if isinstance(self.player, Drum):
            return [self.player]
        root, kind = re.fullmatch(r"([A-G][#b]?)(.*)", chord).groups()
        steps, floor = _CHORDS[kind], key(self.lowest)
        above = (key(f"{root}0") - floor) % 12
        if mark == "x":
            return [floor + (above + step) % 12 for step in steps]
        return [floor + above + {"1": 0, "3": steps[1], "5": steps[2], "8": 12}[mark]]


@dataclass(frozen=True)
class Lead:
    patch: Patch
    velocity: int = 88
    octave: int = 0


@dataclass(frozen=True)
class Section:
    #: One bar a line: its chord, then its melody.
    theme: str
    leads: Sequence[Lead]
    backings: Sequence[Backing]


@dataclass(frozen=True)
class Score:
    """The tempo is whatever makes its sections last `SECONDS`."""

    sections: Sequence[Section]
    #: How late the off-beat quavers come, as a share of one.
    swing: float = 0.0

    def render(self) -> Wave:
        bars = [(line, section) for section in self.sections for line in section.theme.strip().splitlines()]
        quaver, take, touch = SECONDS / len(bars) / 8, Take(), Random(len(bars))
        for number, (line, section) in enumerate(bars):
            for patch, pitch, place, length, velocity in _played(line, section):
                start, end = (
                    (8 * number + at + self.swing * (at % 2)) * quaver for at in (place, place + length)
                )
                accent = 6 if place % 4 == 0 else 0
                take.note(patch, pitch, start, 0.88 * (end - start), velocity + accent + touch.randint(-5, 3))
        loop, ring = (
            (frames := take.render(SECONDS + _RING_SECONDS))[: SECONDS * RATE],
            frames[SECONDS * RATE :],
        )
        loop[: len(ring)] += ring  # What rings past the end is heard at the start, so there is no seam.
        return loop


def _played(bar: str, section: Section) -> Iterator[tuple[Patch, int, int, int, int]]:
    """Each note of a bar: its patch, key, quaver, length and velocity."""
    chord, *melody = bar.split()
    for lead in section.leads:
        for place, note, length in _marks(melody):
            yield lead.patch, key(note) + 12 * lead.octave, place, length, lead.velocity
    for backing in section.backings:
        patch = Patch.DRUMS if isinstance(backing.player, Drum) else backing.player
        for place, mark, length in _marks(backing.pattern):
            for pitch in backing.pitches(chord, mark):
                yield patch, pitch, place, length, backing.velocity


def _marks(quavers: Sequence[str]) -> Iterator[tuple[int, str, int]]:
    assert len(quavers) == 8, f"a bar has eight quavers: {quavers}"
    marks = [*quavers, "."]
    for place, mark in enumerate(marks):
        if mark not in ".-":
            yield place, mark, next(n for n in range(1, 9) if marks[place + n] != "-")
