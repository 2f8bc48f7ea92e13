"""Who travels through space, and in what. The origin of each is its centre."""

from .svg import (
    BLUE,
    CREAM,
    GREEN,
    INK,
    LIME,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    at,
    box,
    dark,
    disc,
    eye,
    face,
    line,
    mirrored,
    mix,
    oval,
    shape,
    star,
    swing,
    tube,
)

METAL = "#c9c6e8"
GLASS = "#9fe8f5"


def rocket() -> str:
    """It points to the right."""
    fin = "M-26 {0}Q-50 {1} -92 {1}Q-74 {2} -70 {0}Z"
    cat = shape("M-14 -4L-14 -18L-4 -11H4L14 -18V-4Q16 15 0 15T-14 -4Z", ORANGE, 2.5) + face(
        0, 0, 0.42, look=1
    )
    return (
        shape(fin.format(-26, -66, -44), RED)
        + shape(fin.format(26, 66, 44), RED)
        + box(-88, -19, 22, 38, 5, "#6d55c9")
        + shape("M-72 -26Q30 -68 108 0Q30 68 -72 26Z", "#ece8fa")
        + shape("M-70 12Q20 44 88 14Q20 62 -70 24Z", INK, 0, 0.16)
        + shape("M62 -29Q88 -18 108 0Q88 18 62 29Q72 0 62 -29Z", RED)
        + disc(16, 0, 29, YELLOW)
        + disc(16, 0, 22, GLASS, 3)
        + at(16, 2, cat)
        + tube("M-80 0H-40", RED, 6, 3)
    )


def flame(phase: float) -> str:
    """It shares the rocket's origin."""
    drawing = ""
    for index, (colour, half, length, edge) in enumerate(
        ((ORANGE, 24, 84, 3.5), (YELLOW, 14, 56, 0), (CREAM, 7, 28, 0))
    ):
        tip = -88 - length - 9 * swing(phase + index / 4)
        drawing += shape(
            f"M-86 {-half * 0.6}Q-112 {-half * 1.5} {tip} {4 * swing(phase + 0.25)}"
            f"Q-112 {half * 1.5} -86 {half * 0.6}Z",
            colour,
            edge,
        )
    return drawing


def _alien() -> str:
    return (
        mirrored(tube("M8 -14L15 -28", LIME, 2, 2), disc(15, -29, 4, LIME, 2))
        + oval(0, 0, 20, 18, LIME, 3)
        + eye(0, -4, 8)
        + line("M-7 9Q0 14 7 9", width=2.5)
    )


def _cow() -> str:
    return (
        tube("M-15 8L-19 21M10 8L13 21M-22 -6L-31 -13", WHITE, 4, 2.5)
        + box(-24, -14, 44, 27, 12, WHITE, 3)
        + oval(-10, -5, 7, 6, INK, 0)
        + oval(3, 6, 5, 4, INK, 0)
        + tube("M17 -20L14 -27M29 -20L32 -27", YELLOW, 2, 2)
        + oval(23, -10, 12, 13, WHITE, 3)
        + oval(24, -1, 11, 7, PINK, 2.5)
        + disc(19, -13, 2.2, INK, 0)
        + disc(28, -13, 2.2, INK, 0)
    )


def saucer(phase: float) -> str:
    lamps = "".join(
        disc(x, -20 - abs(x) / 9, 5, mix(ORANGE, "#fff0a8", 0.5 + swing(phase + x / 110) / 2), 2)
        for x in range(-44, 45, 22)
    )
    return (
        shape("M-24 -14L-58 70Q0 86 58 70L24 -14Z", GREEN, 0, 0.36)
        + shape("M-14 -14L-34 75Q0 81 34 75L14 -14Z", LIME, 0, 0.35)
        + at(0, 38 + 5 * swing(phase), _cow(), turn=16 * swing(phase + 0.25))
        + oval(0, -28, 68, 20, "#8a6cf0")
        + shape("M-34 -38Q-34 -80 0 -80T34 -38Q0 -28 -34 -38Z", GLASS, 3.5)
        + at(0, -50, _alien(), size=0.8)
        + lamps
    )


def astronaut(phase: float) -> str:
    """Fishing for a star."""
    bob = round(swing(phase), 2)
    suit = "#ece8fa"
    body = (
        box(-30, -14, 24, 38, 7, ORANGE, 3.5)
        + tube("M-6 26L-12 46M8 26L22 40", suit, 12, 3.5)
        + box(-17, -8, 34, 40, 13, suit, 3.5)
        + tube("M20 10L78 -44", WOOD, 3, 2.5)
        + tube("M2 4L24 8", suit, 10, 3.5)
        + disc(0, -28, 28, suit, 3.5)
        + oval(3, -27, 20, 17, "#ffd0a8", 3)
        + face(3, -30, 0.55, look=1)
    )
    catch = line(f"M78 -44V{12 + 6 * bob}", CREAM, 2) + at(
        78, 26 + 6 * bob, star(0, 0, 22, YELLOW, 3), face(0, 0, 0.36, "amazed"), turn=10 * bob
    )
    return at(0, -3 * bob, body, catch)


def satellite() -> str:
    panel = box(20, -14, 44, 28, 3, BLUE, 3) + line("M35 -12V12M49 -12V12M22 0H62", GLASS, 1.5)
    dish = line("M0 -16V-38", METAL, 3) + shape("M-16 -32Q0 -10 16 -32Z", METAL, 3) + disc(0, -40, 4, RED, 2)
    return at(
        0,
        0,
        tube("M-24 0H24", METAL, 3, 2),
        mirrored(panel),
        dish,
        box(-15, -17, 30, 34, 7, YELLOW, 3),
        face(0, -2, 0.42),
        turn=-62,
    )


def welcome(phase: float) -> str:
    """An alien who waves the chequered flag."""
    squares = "".join(
        box(11 * i, -74 + 11 * j, 11, 11, 0, INK, 0) for i in range(4) for j in range(3) if (i + j) % 2
    )
    flag = box(0, -74, 44, 33, 0, WHITE, 3) + squares + tube("M0 4V-76", METAL, 3, 2)
    return (
        at(28, -24, flag, turn=6 + 12 * round(swing(phase), 2))
        + tube("M-7 -12V0M7 -12V0M10 -28L27 -26M-10 -28L-24 -40", LIME, 5, 3)
        + box(-14, -38, 28, 29, 10, PINK, 3)
        + at(0, -54, _alien(), size=1.15)
    )


def home_world() -> str:
    stone = "#8f84c2"
    return (
        shape("M-58 0Q-46 34 -22 40L-6 62L14 42Q46 36 58 0Z", dark(stone, 0.35))
        + oval(0, 0, 58, 17, stone)
        + oval(-34, 2, 9, 4, dark(stone), 0)
        + oval(30, 4, 11, 4, dark(stone), 0)
    )
