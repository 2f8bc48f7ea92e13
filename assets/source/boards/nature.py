"""Plants and sky that more than one board uses."""

import random

from .svg import INK, WHITE, YELLOW, at, box, disc, light, line, polar, puffs, shadow, sparkle, swing


def bush(colour: str, berries: str) -> str:
    return (
        shadow(46)
        + puffs([(-26, -15, 16), (0, -26, 23), (26, -15, 16), (0, -12, 13)], colour, 3.5)
        + line("M-13 -33Q-7 -42 3 -42", light(colour, 0.25), 4)
        + "".join(disc(x, y, 4, berries, 0) for x, y in ((-26, -16), (8, -28), (25, -12), (-6, -12)))
    )


def flowers(colour: str) -> str:
    petals = puffs([(*polar(6, angle), 4.5) for angle in range(-90, 270, 72)], colour, 2)
    flower = line("M0 0V-16", INK, 3) + at(0, -20, petals, disc(0, 0, 3.5, YELLOW, 0))
    return at(-12, 0, flower, turn=-12, size=0.8) + at(10, 4, flower, turn=10)


def tufts(seed: int, colour: str) -> str:
    """A few blades of grass, scattered over a tile."""
    chance = random.Random(seed)
    tuft = line("M-7 0L-10 -7M0 0V-10M7 0L10 -7", colour, 3)
    return "".join(at(chance.uniform(14, 82), top + chance.uniform(14, 42), tuft) for top in (0, 48))


def stars(seed: int) -> str:
    """Faint stars, scattered over a tile."""
    chance = random.Random(seed)
    spots = [(chance.uniform(9, 87), chance.uniform(9, 87)) for _ in range(4)]
    dots = "".join(
        disc(x, y, chance.uniform(1, 2.3), WHITE, 0, chance.uniform(0.25, 0.7)) for x, y in spots[1:]
    )
    return dots + (sparkle(*spots[0], 7, "#cdbfff", 0.6) if seed % 3 == 0 else "")


def twinkle(colour: str, phase: float) -> str:
    return sparkle(0, 0, 12 + 5 * round(swing(phase), 2), colour)


def cloud(colour: str) -> str:
    return box(-80, -14, 160, 26, 13, colour, 0) + puffs(
        [(-34, -16, 22), (2, -24, 31), (38, -12, 20)], colour, 0
    )
