"""The funfair's stalls, animals and lights."""

from .funfair_rides import CANVAS, roof
from .svg import (
    BLUE,
    CREAM,
    CYAN,
    INK,
    LIME,
    ORANGE,
    PINK,
    RED,
    WHITE,
    WOOD,
    YELLOW,
    Point,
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
    oval,
    polar,
    puffs,
    shadow,
    shape,
    star,
    swing,
    through,
    tube,
)

LAMPLIGHT = "#ffd76a"
PARTY = (YELLOW, PINK, CYAN, ORANGE, LIME)


def pond() -> str:
    shore = "M-205 0C-210 -58 -130 -68 -60 -60S90 -76 160 -56S225 30 165 54S40 56 -30 62S-200 66 -205 0Z"
    reeds = line("M0 0V-40M10 2L16 -30M-9 2L-15 -24", "#5fb86a", 4) + tube(
        "M0 -34V-48M15 -27L18 -38", WOOD, 5, 2
    )
    pad = shape("M0 0L17 -5A19 10 0 1 0 18 4Z", "#3fae72", 2.5)
    frog = (
        oval(0, -10, 17, 13, LIME, 3)
        + eye(-8, -23, 5.5)
        + eye(8, -23, 5.5)
        + line("M-8 -11Q0 -4 8 -11", width=2.5)
    )
    crown = shape("M-7 -30L-9 -42L-3 -37L0 -44L3 -37L9 -42L7 -30Z", YELLOW, 2)
    return (
        tube(shore, "#7a74ad", 14)
        + shape(shore, "#2456ae")
        + at(0, 6, shape(shore, "#2f74cf", 0), size=0.88)
        + line("M-150 34h40M-20 44h56M60 -36h44M-110 -32h30M-96 42h16", "#7fb6f5", 4, 0.7)
        + at(-190, -14, reeds)
        + at(192, 34, reeds, flip=True)
        + at(-160, 18, pad)
        + at(96, 38, pad)
        + at(146, -8, at(0, 0, pad, size=1.5), frog, crown)
    )


def _duck() -> str:
    return (
        shape("M-28 -22Q-14 -14 0 -20H16Q30 -4 16 4H-12Q-28 0 -28 -22Z", YELLOW, 3.5)
        + shape("M23 -34Q40 -35 37 -28Q32 -23 22 -25Z", ORANGE, 3)
        + disc(12, -31, 14, YELLOW, 3.5)
        + eye(15, -34, 4.5, 1)
        + line("M-13 -11Q-4 0 6 -10", dark(YELLOW, 0.35), 3)
    )


def ducks(phase: float) -> str:
    """The last duckling has its head under water."""
    diver = shape("M-18 4Q-20 -18 -4 -34Q0 -20 14 -12Q20 -4 18 4Z", YELLOW, 4) + tube(
        "M10 -14L22 -28", ORANGE, 5, 3
    )
    family = ((62, 1.15, _duck()), (0, 0.7, _duck()), (-50, 0.7, _duck()), (-98, 0.75, diver))
    return "".join(
        oval(x, 4, 32 * size + 3 * swing(phase + index / 4), 8 * size, "#9fd0ff", 0, 0.6)
        + at(x, 2 * swing(phase + index / 4), body, size=size, turn=6 * swing(phase + index / 4 + 0.25))
        for index, (x, size, body) in enumerate(family)
    )


def ice_cream_stall() -> str:
    cone = (
        shape("M-20 0L0 44L20 0Z", "#e0a35c", 3.5)
        + puffs([(0, -18, 24), (-17, -1, 8), (0, 2, 8), (17, -1, 8)], PINK, 3.5)
        + face(0, -18, 0.6)
        + disc(4, -46, 7, RED, 3)
    )
    scoops = "".join(disc(x, -46, 11, colour, 3) for x, colour in ((-28, LIME), (0, CREAM), (28, WOOD)))
    return (
        shadow(70)
        + box(-52, -92, 104, 60, 0, "#ffb648")
        + scoops
        + box(-58, -44, 116, 42, 7, "#18a9c4")
        + line("M-44 -30H44", CANVAS, 5)
        + mirrored(disc(34, -4, 13, CANVAS), disc(34, -4, 4, INK, 0))
        + at(0, -158, cone, turn=8)
        + roof(66, -96, -128, "#f0509a", 5)
    )


def popcorn() -> str:
    corn = [(-28, -88, 14), (-10, -102, 16), (14, -104, 15), (30, -88, 14), (0, -86, 16)]
    return (
        shadow(50)
        + puffs(corn, "#ffeab0", 3.5)
        + line("M-16 -102q5 -6 11 -2M12 -94q6 -5 11 1", "#e0a35c", 3)
        + shape("M-42 -82H42L32 0H-32Z", CANVAS)
        + line("M-26 -79L-20 -3M0 -79V-3M26 -79L20 -3", "#e8365d", 12, cap="butt")
        + oval(0, -42, 29, 24, CANVAS, 3)
        + face(0, -46, 0.78, "amazed")
    )


def seal(phase: float) -> str:
    lift = round(22 * abs(swing(phase / 2)))
    ball = disc(0, 0, 15, CREAM, 3) + star(0, 0, 10, RED, 0)
    skin = "#8f9ce0"
    return (
        shadow(46)
        + box(-36, -24, 72, 26, 6, "#e8365d")
        + line("M-30 -5L-20 -18L-10 -5L0 -18L10 -5L20 -18L30 -5", YELLOW, 3)
        + shape("M24 -30L44 -50L46 -34L56 -30Q42 -22 24 -26Z", skin, 3)
        + shape(
            "M-22 -25Q-34 -48 -27 -68Q-24 -84 -14 -86Q4 -82 4 -60Q10 -46 32 -36Q34 -25 20 -25Z", skin, 3.5
        )
        + at(-8, -44, shape("M0 0Q-2 16 14 17Q12 6 8 -1", dark(skin, 0.15), 3), turn=-lift * 1.5)
        + eye(-11, -69, 5, -0.6)
        + disc(-16, -86, 4, INK, 0)
        + at(-16, -105 - lift, ball, turn=phase * 72)
    )


def balloons(phase: float) -> str:
    """They carry off the tortoise that was holding them."""
    bunch = ((-17, -92, CYAN), (17, -94, LIME), (0, -116, PINK), (2, -70, RED))
    strings = "".join(line(f"M0 -10L{x} {y}", CANVAS, 2) for x, y, _ in bunch)
    rubber = "".join(
        oval(x, y, 18, 21, colour, 3) + oval(x - 6, y - 8, 4, 6, WHITE, 0, 0.6) for x, y, colour in bunch
    )
    tortoise = (
        tube("M-12 6V16M10 6V16", LIME, 7, 2.5)
        + disc(27, -2, 10, LIME, 3)
        + eye(29, -4, 4.5)
        + shape("M-22 8Q-22 -16 0 -16T22 8Z", WOOD, 3)
        + line("M-8 -12V6M8 -12V6", dark(WOOD), 3)
    )
    return at(0, 5 * round(swing(phase), 2), strings, rubber, at(-4, 0, tortoise, size=0.9))


def lamp() -> str:
    return (
        oval(0, 0, 44, 14, LAMPLIGHT, 0, 0.14)
        + glow(0, -92, 42, LAMPLIGHT)
        + tube("M0 0V-78M-8 0H8", "#6d55c9", 5, 3)
        + disc(0, -92, 14, "#fff0a8", 3.5)
        + shape("M-11 -103Q0 -116 11 -103Z", "#6d55c9", 3)
    )


def _garland(count: int) -> list[Point]:
    return [(288 * part, 104 * part * (1 - part)) for part in ((i + 0.5) / count for i in range(count))]


def bunting() -> str:
    """Its origin is the top of its left pole, as for the fairy lights."""
    flags = (
        at(x, y, shape("M-12 0H12L0 25Z", dark(PARTY[i % 5], 0.12), 2.5), turn=(144 - x) / 8)
        for i, (x, y) in enumerate(_garland(9))
    )
    return line("M0 0Q144 52 288 0", width=3) + "".join(flags)


def fairy_lights(phase: float) -> str:
    drawing = line("M0 0Q144 52 288 0", width=3)
    for index, (x, y) in enumerate(_garland(10)):
        brightness = 0.5 + 0.5 * swing(phase + index / 5)
        colour = PARTY[index % 5]
        drawing += disc(x, y + 7, 13, colour, 0, 0.3 * brightness) + disc(
            x, y + 7, 6.5, light(colour, 0.7 * brightness), 2
        )
    return drawing


def pole() -> str:
    return (
        shadow(14, 84)
        + tube("M0 0V84", CANVAS, 6, 3)
        + line("M0 8V84", RED, 6, cap="butt", dash="10 10")
        + disc(0, -2, 7, YELLOW, 3)
    )


def tree(colour: str) -> str:
    return (
        shadow(42)
        + tube("M0 -3V-40", dark(WOOD), 12)
        + puffs([(-24, -58, 23), (24, -58, 23), (0, -84, 29), (0, -54, 22)], colour)
        + line("M-18 -90Q-10 -104 4 -103", light(colour, 0.2), 5)
        + "".join(
            glow(x, y, 8, LAMPLIGHT, 0.2) + disc(x, y, 3, LAMPLIGHT, 0)
            for x, y in ((-28, -62), (-8, -52), (14, -56), (30, -66), (10, -84), (-12, -78))
        )
    )


def firework(colour: str, phase: float) -> str:
    """It opens and fades in the first half of the loop, and the sky rests in the second."""
    age = phase * 2 + 0.1
    if age >= 1:
        return ""
    radius, alpha = 58 * age**0.5, min(1, 2.2 * (1 - age))
    return "".join(
        line(through([polar(radius * 0.55, angle), polar(radius * 0.82, angle)]), colour, 4, alpha)
        + disc(*polar(radius, angle), 3.5, CREAM, 0, alpha)
        for angle in range(0, 360, 30)
    )


def moon() -> str:
    cap = shape("M-40 -18Q-30 -60 14 -54Q46 -50 58 -18Q40 -34 30 -32Q-4 -42 -40 -18Z", BLUE, 3.5)
    return (
        glow(0, 0, 84, CREAM, 0.05)
        + disc(0, 0, 42, "#ffeab0")
        + face(0, 4, 1, "asleep")
        + cap
        + disc(58, -14, 8, CREAM, 3)
    )


def owl() -> str:
    return (
        shape("M-17 -40L-8 -34H8L17 -40Q26 0 0 0T-17 -40Z", WOOD, 3)
        + eye(-8, -24, 7, 1)
        + eye(8, -24, 7, 1)
        + shape("M-3 -17H3L0 -10Z", YELLOW, 1.5)
    )
