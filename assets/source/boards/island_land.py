"""What stands on the islands. The origin of each is on the ground, unless it says otherwise."""

from .svg import (
    BLUE,
    CREAM,
    CYAN,
    INK,
    ORANGE,
    PINK,
    RED,
    WOOD,
    YELLOW,
    at,
    box,
    dark,
    disc,
    eye,
    face,
    glow,
    light,
    line,
    mirrored,
    mix,
    oval,
    puffs,
    shadow,
    shape,
    star,
    swing,
    tube,
)

ROCK = "#7b5a86"
STONE = "#8f8fb5"
LEAF = "#2fb36a"
CRATER_HEIGHT = 280


def volcano() -> str:
    cone = "M-215 -14C-130 -70 -92 -170 -68 -280H68C92 -170 130 -70 215 -14"
    cone += "Q226 6 190 10Q0 34 -190 10Q-226 6 -215 -14Z"
    lava = (
        "M-68 -280Q-74 -250 -82 -222Q-78 -200 -62 -216Q-52 -246 -42 -232V-204Q-28 -182 -16 -204"
        "Q-14 -244 4 -238Q14 -214 28 -226Q38 -248 46 -228Q52 -176 70 -176Q88 -180 82 -218L68 -280Z"
    )
    return (
        shadow(236, -4)
        + shape(cone, ROCK, 0)
        + shape("M68 -280C92 -170 130 -70 215 -14Q226 6 190 10Q140 17 84 20Q116 -90 40 -280Z", dark(ROCK), 0)
        + line("M-92 -150Q-108 -96 -142 -56", light(ROCK, 0.22), 8)
        + line("M-110 -22l14 -14l16 10M122 -46l14 14M30 -12l16 -12l12 8", dark(ROCK, 0.45))
        + line(cone, width=5)
        + shape(lava, ORANGE)
        + oval(0, -CRATER_HEIGHT, 68, 17, "#e8402f")
        + oval(0, -CRATER_HEIGHT + 3, 48, 9, YELLOW, 0)
        + face(-4, -118, 2.4)
        + line("M-52 -158L-20 -164M44 -158L12 -164", width=7)
    )


def smoke(phase: float) -> str:
    """Its origin is the crater."""
    drawing = ""
    for age in ((index + phase) / 3 for index in (2, 1, 0)):
        puff = puffs(
            [(-20, 2, 17), (0, -8, 22), (21, 3, 16), (0, 8, 14)], mix("#ffd9b0", "#ddd6f5", age), 3.5
        )
        drawing += at(70 * age**2, -8 - 96 * age, puff, size=max(0.05, swing(age / 2) ** 0.6 if age else 0))
    return drawing


def palm() -> str:
    frond = shape("M0 0Q30 -40 78 4Q62 -2 56 4Q46 -8 38 2Q28 -8 0 0Z", LEAF, 3.5) + line(
        "M12 -7Q34 -22 56 -10", light(LEAF, 0.3), 3
    )
    crown = mirrored(
        at(0, 0, frond, turn=-52, size=0.8), at(0, 0, frond, turn=34, size=0.85), at(0, 0, frond, turn=-10)
    )
    trunk = "M0 -5Q-4 -64 20 -116"
    return (
        shadow(38)
        + tube(trunk, WOOD, 15)
        + line(trunk, dark(WOOD), 15, cap="butt", dash="4 15")
        + at(20, -118, crown, disc(-9, 8, 9, "#7a4630", 3), disc(9, 10, 9, "#7a4630", 3))
    )


def fern() -> str:
    leaf = shape("M0 0Q-18 -26 0 -54Q18 -26 0 0Z", "#2a9d66", 3) + line("M0 -8V-38", "#6fd68f", 2.5)
    return shadow(36) + "".join(
        at(0, 0, leaf, turn=turn, size=1 - abs(turn) / 300) for turn in (-66, 66, -32, 32, 0)
    )


def crab(phase: float) -> str:
    step, wave = 4 * swing(phase * 2), 16 * swing(phase * 2)
    legs = mirrored(tube(f"M16 -12L{30 + step} -8L{32 + step} 0M12 -8L{19 - step} 2", RED, 3, 2.5))
    claw = tube("M0 0L12 -12", RED, 4, 2.5) + shape(
        "M12 -10Q-2 -20 9 -34L14 -22L22 -32Q30 -14 12 -10Z", RED, 3
    )
    body = (
        oval(0, -17, 23, 15, RED, 3.5)
        + eye(-8, -33, 6.5, swing(phase + 0.25))
        + eye(8, -33, 6.5, swing(phase + 0.25))
    )
    smile = line("M-7 -17Q0 -9 7 -17", width=3)
    return at(14 * swing(phase), 0, shadow(32), legs, mirrored(at(19, -20, claw, turn=wave)), body, smile)


def statue() -> str:
    """A stone head on holiday."""
    garland = "".join(
        puffs([(x + dx, y + dy, 4.5) for dx, dy in ((-4, 0), (4, 0), (0, 4), (0, -4))], colour, 2)
        for x, y, colour in (
            (-33, -20, PINK),
            (33, -20, PINK),
            (-17, -12, YELLOW),
            (17, -12, YELLOW),
            (0, -9, PINK),
        )
    )
    return (
        shadow(48)
        + mirrored(box(28, -92, 13, 44, 6, dark(STONE)))
        + shape("M-36 0L-31 -108Q0 -128 31 -108L36 0Z", STONE)
        + shape("M-6 -84L-14 -50H14L6 -84Z", light(STONE, 0.2), 3)
        + mirrored(shape("M0 -94H33Q32 -72 18 -73Q5 -74 4 -88H0Z", INK, 2))
        + line("M-24 -88l5 6M13 -88l5 6", CYAN, 3)
        + line("M-14 -37Q2 -31 16 -40")
        + garland
    )


def treasure() -> str:
    coins = "".join(oval(x, y, 9, 6, YELLOW, 2.5) for x, y in ((-62, 0), (60, -2), (70, 6), (-48, 9)))
    return (
        glow(0, -44, 82, YELLOW, 0.12)
        + shadow(60)
        + shape("M-46 -50L-52 -88Q0 -116 52 -88L46 -50Z", dark(WOOD, 0.45))
        + puffs([(-30, -48, 15), (-8, -58, 19), (16, -56, 17), (33, -47, 12)], YELLOW, 3)
        + line("M-28 -54h8M-4 -66h9M18 -56h8", "#d98a1f", 3)
        + shape("M-14 -58l7 -8l7 8l-7 8Z", RED, 2)
        + box(-48, -46, 96, 46, 6, "#a3502f")
        + mirrored(box(26, -46, 11, 46, 2, YELLOW, 3))
        + box(-9, -40, 18, 22, 5, YELLOW, 3)
        + disc(0, -30, 3, INK, 0)
        + coins
    )


def parrot(phase: float) -> str:
    flap = 30 * abs(swing(phase)) if phase < 0.5 else 0
    return (
        shape("M2 -10L20 22L8 18L2 24L-6 -6Z", BLUE, 3)
        + shape("M-20 -48Q-36 -46 -31 -28L-18 -35Z", YELLOW, 3)
        + shape("M-22 -44Q-20 -62 -4 -60Q12 -56 12 -34Q18 -2 -2 0Q-22 -4 -22 -44Z", RED, 3.5)
        + eye(-10, -46, 5.5, -1)
        + at(2, -34, shape("M0 0Q-14 16 12 32Q20 6 0 0Z", YELLOW, 3), turn=-2 * flap)
    )


def parasol() -> str:
    canopy = shape("M-54 0Q-48 -42 0 -42T54 0Z", RED, 3.5) + shape(
        "M-20 0Q-18 -38 0 -42Q18 -38 20 0Z", CREAM, 3
    )
    towel = shape("M-40 -10H36L46 12H-32Z", CYAN, 3) + line(
        "M-18 -8L-10 10M14 -8L23 10", CREAM, 6, cap="butt"
    )
    return towel + at(-24, -4, tube("M0 0V-70", CREAM, 3, 2.5), at(0, -62, canopy), turn=14)


def sandcastle() -> str:
    sand = "#f2c57c"
    tower = shape("M-13 0V-40h8v7h10v-7h8V0Z", sand, 3)
    return (
        shadow(44)
        + line("M0 -50V-80", width=3)
        + shape("M0 -80L20 -73L0 -66Z", RED, 2.5)
        + at(0, -16, tower)
        + box(-26, -26, 52, 26, 0, sand, 3)
        + mirrored(at(28, 0, tower))
        + shape("M-7 0V-10Q0 -20 7 -10V0Z", INK, 0)
    )


def starfish() -> str:
    return at(0, 0, star(0, 0, 19, "#ff8a6b", 3), face(0, -1, 0.3), turn=14)


def lighthouse() -> str:
    return (
        oval(0, 4, 66, 17, "#bdf3f0", 0, 0.6)
        + shape("M-54 4Q-50 -26 -20 -26H24Q52 -22 54 4Q0 18 -54 4Z", ROCK)
        + glow(0, -146, 52, YELLOW, 0.16)
        + shape("M-28 -20L-18 -128H18L28 -20Z", CREAM)
        + shape("M-26 -44L-23 -70H23L26 -44ZM-21 -94L-19 -116H19L21 -94Z", RED, 3)
        + box(-15, -160, 30, 30, 3, YELLOW, 3.5)
        + box(-26, -134, 52, 9, 4, STONE, 3)
        + shape("M-22 -160L0 -182L22 -160Z", RED, 3.5)
    )
