"""What floats, swims and flies around the islands. The origin of each is on the water line."""

import random

from .svg import (
    BLUE,
    CREAM,
    INK,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    at,
    box,
    disc,
    eye,
    face,
    glow,
    light,
    line,
    mirrored,
    oval,
    polar,
    shape,
    swing,
    through,
    tube,
)

FOAM = "#bdf3f0"
RIPPLE = "M-24 0q6 7 12 0q6 7 12 0q6 7 12 0q6 7 12 0"


def _wake(half: float, phase: float = 0) -> str:
    spread = half + 4 * round(swing(phase), 2)
    return oval(0, 2, spread + 10, 12, FOAM, 0, 0.25) + line(f"M{-spread} 2Q0 14 {spread} 2", FOAM, 6)


def ripples(seed: int) -> str:
    chance = random.Random(seed)
    return at(chance.uniform(28, 68), chance.uniform(10, 84), line(RIPPLE, FOAM, 3, 0.2))


def wave(phase: float) -> str:
    crest = shape("M-32 0Q-12 -2 -4 -18Q6 -30 20 -20Q8 -18 10 -9Q14 0 32 0Z", "#3fb6d9", 0)
    froth = line("M-32 0Q-12 -2 -4 -18Q6 -30 20 -20", FOAM, 4)
    return at(18 * phase, 0, crest, froth, size=0.25 + 0.75 * swing(phase / 2))


def whale(phase: float) -> str:
    skin = "#7a8cf5"
    height = 36 + 10 * round(swing(phase), 2)
    spout = mirrored(
        tube(f"M0 0Q0 {-height - 10} 20 {-height + 8}", FOAM, 6, 2.5), disc(30, -height + 22, 4, FOAM, 2)
    )
    tail = shape(
        "M36 2Q62 -8 60 -40Q42 -46 42 -64Q60 -64 66 -52Q74 -64 90 -60Q88 -44 74 -40Q80 -6 60 2Z", skin
    )
    body = shape("M-74 2Q-80 -72 -18 -72Q42 -70 50 2Z", skin) + line(
        "M-54 -50Q-44 -62 -26 -62", light(skin), 5
    )
    return at(
        0, 2 * round(swing(phase), 2), at(-16, -70, spout), tail, body, face(-20, -32, 1.05), size=0.88
    ) + _wake(62, phase)


def ship(phase: float) -> str:
    skull = disc(0, -3, 11, CREAM, 0) + box(-6, 4, 12, 8, 2, CREAM, 0) + mirrored(disc(4.5, -3, 3, INK, 0))
    boat = (
        tube("M0 -30V-168M52 -40L78 -54", WOOD, 5, 3)
        + shape("M2 -170L38 -160L2 -150Z", RED, 3)
        + shape("M-42 -142H42Q58 -100 46 -62Q0 -74 -46 -62Q-32 -100 -42 -142Z", "#4a3f7a")
        + at(6, -104, line("M-20 -14L20 18M20 -14L-20 18", CREAM, 4), disc(0, 0, 15, "#4a3f7a", 0), skull)
        + shape("M-72 -58H-40L-34 -42H68Q62 -6 42 2H-50Q-70 -14 -72 -58Z", "#a3502f")
        + line("M-62 -33H58", YELLOW, 4)
        + "".join(disc(x, -16, 6, YELLOW, 3) for x in (-32, 0, 32))
    )
    return at(0, 0, boat, turn=3.5 * round(swing(phase), 2)) + _wake(60)


def octopus(phase: float) -> str:
    skin = "#d466d9"
    sway = 8 * round(swing(phase), 2)
    arm = "M0 0Q-8 -22 {0} -32Q{1} -40 {1} -26"
    arms = at(48, 0, tube(arm.format(6 + sway, 20 + sway), skin, 10, 3.5)) + at(
        -48, 0, tube(arm.format(6 - sway, 20 - sway), skin, 10, 3.5), flip=True
    )
    hat = (
        shape("M-24 0L-30 -16Q0 -28 30 -16L24 0Z", CREAM, 3)
        + line("M-22 -2H22", BLUE, 5)
        + disc(0, -25, 6, RED, 2.5)
    )
    return (
        arms
        + shape("M-28 2Q-48 -66 0 -66T28 2Z", skin)
        + face(0, -31, 0.9)
        + at(4, -62, hat, turn=8)
        + _wake(62)
    )


def shark() -> str:
    """The fin is strapped to a goldfish."""
    fish = (
        shape("M18 22L38 10V34Z", ORANGE, 3)
        + oval(0, 22, 23, 15, ORANGE, 3)
        + line("M4 6V36", INK, 5)
        + eye(-12, 19, 5, -1)
    )
    return (
        fish
        + oval(6, 22, 44, 22, "#1a7fbd", 0, 0.25)
        + shape("M-20 2Q-10 -36 24 -44Q12 -20 24 2Z", "#8f8fb5")
        + line(RIPPLE, FOAM, 5)
    )


def bottle() -> str:
    glass = shape("M-12 10V-22L-5 -32V-42H5V-32L12 -22V10Z", "#5fd6a8", 3) + box(-5, -20, 10, 24, 3, CREAM, 2)
    return at(-6, -4, box(-5, -50, 10, 10, 2, WOOD, 2.5), glass, turn=42) + _wake(24)


def flamingo() -> str:
    return (
        _wake(50)
        + oval(0, -10, 44, 19, PINK)
        + oval(2, -15, 21, 6, "#1a6fb0", 3)
        + tube("M-32 -14Q-20 -40 -30 -56", PINK, 13)
        + shape("M-44 -66Q-64 -62 -58 -44L-42 -54Z", CREAM, 3)
        + disc(-35, -62, 12, PINK, 3.5)
        + eye(-36, -64, 4.5, -1)
    )


def reef() -> str:
    return (
        shape("M-34 4Q-30 -30 -6 -32Q12 -30 16 -12Q32 -16 36 4Z", "#6a5585")
        + line("M-20 -12Q-16 -22 -8 -23", "#9a86b5")
        + _wake(38)
    )


def sun() -> str:
    rays = through(polar(46 if tip % 2 else 62, tip * 15) for tip in range(24))
    glasses = mirrored(shape("M0 -14H32Q31 6 17 5Q5 4 4 -8H0Z", INK, 2))
    return (
        glow(0, 0, 100, CREAM, 0.12)
        + shape(rays + "Z", ORANGE, 3.5)
        + disc(0, 0, 41, YELLOW)
        + glasses
        + line("M-23 -8l5 6M13 -8l5 6", WHITE, 3)
        + line("M-13 17Q2 29 16 15")
    )


def far_island() -> str:
    return shape("M-100 0Q-70 -14 -50 -38Q-36 -50 -18 -30Q0 -12 24 -24Q46 -30 100 0Z", "#3f86bd", 0)


def gull(phase: float) -> str:
    tip = -6 + 9 * round(swing(phase), 2)
    return tube(f"M-24 {tip}Q-10 -16 0 0Q10 -16 24 {tip}", WHITE, 4, 2)
