"""The effects.

Guessers have their backs turned, so each sound of a turn has its own instrument, rhythm and direction.
They talk through it, so those sounds are short.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from assets.source.sounds.buzzers import BUZZERS
from assets.source.sounds.instruments import (
    beeper,
    chime,
    flute,
    harp,
    horn,
    marimba,
    run,
    woodblock,
)
from assets.source.sounds.studio import applause, fanfare, groan
from assets.source.sounds.synth import (
    Wave,
    clock,
    curve,
    fading,
    hertz,
    mix,
    noise,
    saturated,
    shaped,
    struck,
    tone,
    wind,
)


def found(semitones: int) -> Wave:
    up = 2 ** (semitones / 12)
    return mix((0, 0.7 * chime(hertz("C6") * up, 0.14)), (0.07, chime(hertz("F6") * up, 0.33)))


def passed() -> Wave:
    """A slide whistle, going down."""
    pitch = curve(0.24, 1150, 950, 560, 340)
    return shaped(tone(pitch, (1, 0.15)) + 0.9 * wind(3 * pitch, 700), 0.005, 0.1)


def undo() -> Wave:
    """A tape that rewinds."""
    wobble = 1 + 0.16 * np.sin(2 * np.pi * 24 * clock(0.28))
    return shaped(tone(curve(0.28, 260, 380, 820) * wobble, (1, 0.5, 0.3, 0.15)), 0.005, 0.04)


def count() -> Wave:
    return beeper(hertz("C5"), 0.16)


def go() -> Wave:
    return fading(run(beeper, "C6 G5", 0, 0.4), 1)


def half_time() -> Wave:
    """A cuckoo."""
    return mix((0, flute(hertz("A5"), 0.17)), (0.26, flute(hertz("F5"), 0.3)))


def glass_turn() -> Wave:
    """A harp climbs, and sand pours again."""
    sand = shaped(noise(0.45, 5000, 9000), 0.15, 0.25)
    return mix((0, run(harp, "C4 E4 G4 A4 C5 E5 G5 A5 C6", 0.045, 0.36)), (0.25, 0.35 * sand))


def last_ten() -> Wave:
    """An alarm clock."""
    return run(beeper, "E6 E6 E6 E6", 0.125, 0.07)


def tick() -> Wave:
    """A hard knock, pitched above the voices of a shouting room."""
    return shaped(saturated(struck(1760, 0.13, (1, 1, 2.5), (1.58, 0.5, 5), (0.5, 0.5, 3)), 4), 0.001, 0.04)


def flip() -> Wave:
    """A card turns over and slaps its pile."""
    return mix(
        (0, fading(wind(curve(0.1, 1500, 3800), 900), 1)), (0.08, 0.6 * fading(noise(0.07, 300, 3000), 5))
    )


def wheel_tick() -> Wave:
    return saturated(struck(1400, 0.05, (1, 1, 5), (2.3, 0.5, 9)), 2)


def time_up() -> Wave:
    """A ringside bell, struck three times over a gong."""

    def bell(seconds: float) -> Wave:
        return struck(880, seconds, (1, 1, 3), (1.006, 0.4, 3), (2.32, 0.7, 4), (3.9, 0.4, 6), (5.6, 0.2, 9))

    gong = struck(220, 1.4, (1, 0.7, 2.5), (1.5, 0.5, 3), (2.02, 0.4, 3), (2.76, 0.25, 4))
    return saturated(mix((0, gong), (0, bell(0.4)), (0.175, bell(0.4)), (0.35, bell(1.05))), 1.6)


def deal() -> Wave:
    return mix((0, fading(noise(0.08, 2500, 7000, seed=3), 2)), (0.05, 0.4 * woodblock(420)))


def hop() -> Wave:
    return fading(tone(curve(0.13, 300, 560, 720), (1, 0.3, 0.1)), 1.5)


def land() -> Wave:
    return mix((0, fading(tone(curve(0.14, 330, 170, 140), (1, 0.5, 0.2)), 4)), (0, 0.5 * woodblock(560)))


def special() -> Wave:
    return mix((0, run(chime, "G5 B5 D6 G6", 0.07, 0.35)), (0.3, 0.7 * run(chime, "B6 D6 G6", 0.012, 0.55)))


def stuck() -> Wave:
    """A muted trombone gives up: wah, wah, waaah."""

    def wah(note: str, seconds: float, sag: float) -> Wave:
        quiver = 1 + (1 - sag) / 7 * np.sin(2 * np.pi * 6.5 * clock(seconds))
        pitch = hertz(note) * curve(seconds, 1, 1, 0.99, sag) * quiver
        return shaped(horn(pitch, curve(seconds, 1.8, 6, 4, 1.5)), 0.008, seconds / 4)

    return mix((0, wah("C4", 0.25, 0.97)), (0.28, wah("B3", 0.25, 0.97)), (0.56, wah("Bb3", 0.75, 0.8)))


def move() -> Wave:
    return marimba(hertz("G5"), 0.07)


def confirm() -> Wave:
    return run(marimba, "C5 G5", 0.06, 0.2)


def back() -> Wave:
    return run(marimba, "E5 A4", 0.06, 0.17)


def refuse() -> Wave:
    return run(beeper, "A3 G3", 0.11, 0.085)


def join() -> Wave:
    return run(harp, "C5 E5 G5 C6", 0.055, 0.28)


def notice() -> Wave:
    return run(chime, "D6 A5", 0.11, 0.35)


def whoosh() -> Wave:
    air = wind(curve(0.36, 500, 1900, 2600, 900), 600)
    return shaped(air * curve(0.36, 0.3, 1, 0.7, 0.2), 0.006, 0.14)


def bubble() -> Wave:
    return fading(tone(curve(0.07, 450, 800, 1600)), 1.5)


# Each family's level: decibels under full scale, over a sound's loudest tenth of a second.
FAMILIES: dict[int, dict[str, Callable[[], Wave]]] = {
    -11: BUZZERS,
    -16: {"last_ten": last_ten, "tick": tick},
    -17: {"time_up": time_up, "victory": fanfare},
    -19: {
        # Up a major scale, one step for each word of a streak.
        **{f"found_{streak}": partial(found, up) for streak, up in enumerate((2, 4, 5, 7, 9, 11, 12), 2)},
        "found": partial(found, 0),
        "pass": passed,
        "undo": undo,
        "count": count,
        "go": go,
        "half_time": half_time,
        "glass_turn": glass_turn,
        "special": special,
        "stuck": stuck,
    },
    -23: {"confirm": confirm, "back": back, "refuse": refuse, "join": join, "notice": notice},
    -22: {"applause": applause, "groan": groan},
    -26: {"hop": hop, "land": land, "whoosh": whoosh, "bubble": bubble, "flip": flip},
    -29: {"move": move, "wheel_tick": wheel_tick},
    -33: {"deal": deal},
}
