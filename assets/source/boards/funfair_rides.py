"""The funfair's rides and tents. The origin of each stands on the ground, unless it says otherwise."""

from .svg import (
    CREAM,
    CYAN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    YELLOW,
    at,
    box,
    dark,
    disc,
    face,
    line,
    mirrored,
    mix,
    polar,
    puffs,
    shadow,
    shape,
    sparkle,
    star,
    swing,
    through,
    tube,
)

CANVAS = "#f3dcc8"
WHEEL_RADIUS = 148
WHEEL_HUB = 232
CABINS = 8


def wheel_stand() -> str:
    return (
        shadow(135)
        + mirrored(tube(f"M0 {-WHEEL_HUB}L88 -12", "#6d55c9", 13))
        + box(-118, -20, 236, 24, 9, dark(RED))
        + "".join(disc(x, -8, 4, YELLOW, 0) for x in range(-100, 101, 25))
    )


def _cabin(x: float, y: float) -> str:
    return at(
        x,
        y,
        line("M-18 10V30M18 10V30", width=3),
        disc(0, 27, 10, CREAM, 3),
        mirrored(disc(3.5, 25, 1.7, INK, 0)),
        shape("M-24 13Q0 -14 24 13Z", YELLOW, 3.5),
        shape("M-24 31H24Q24 52 8 52H-8Q-24 52 -24 31Z", CYAN, 3.5),
        line("M-14 39H14", CREAM, 3),
    )


def wheel(phase: float) -> str:
    """Its origin is its hub. One loop turns it by one cabin."""
    angles = [(cabin + phase) * 360 / CABINS for cabin in range(CABINS)]
    rings = [f"M{-r} 0A{r} {r} 0 0 0 {r} 0A{r} {r} 0 0 0 {-r} 0Z" for r in (WHEEL_RADIUS, 88)]
    spokes = "".join(through([(0, 0), polar(WHEEL_RADIUS, angle)]) for angle in angles)
    bulbs = [polar(WHEEL_RADIUS, angle + step) for angle in angles for step in (11, 22.5, 34)]
    rays = through(
        polar(46 if tip % 2 else 60, (tip / 2 + phase) * 360 / CABINS / 2) for tip in range(4 * CABINS)
    )
    return (
        tube(spokes, "#d9c8ff", 4, 2.5)
        + tube(rings[1], PURPLE, 6, 3)
        + tube(rings[0], "#f0509a", 11)
        + "".join(disc(x, y, 4, "#fff0a8", 0) for x, y in bulbs)
        + shape(rays + "Z", ORANGE, 3.5)
        + disc(0, 0, 39, YELLOW)
        + face(0, -3, 1.05)
        + "".join(_cabin(*polar(WHEEL_RADIUS, angle)) for angle in angles)
    )


def roof(half: float, eave: float, peak: float, colour: str, stripes: int) -> str:
    """A striped cone with a scalloped edge."""
    step = 2 * half / stripes
    waist = eave + (peak - eave) * 0.35
    drawing = ""
    for index in range(stripes):
        left, right = -half + index * step, -half + (index + 1) * step
        fill = CANVAS if index % 2 else colour
        drawing += shape(f"M{left} {eave}v5a{step / 2} {step * 0.42} 0 0 0 {step} 0v-5Z", dark(fill, 0.1), 3)
        drawing += shape(
            f"M0 {peak}Q{left * 0.35} {waist} {left} {eave}H{right}Q{right * 0.35} {waist} 0 {peak}Z", fill, 0
        )
    return drawing + line(
        f"M0 {peak}Q{-half * 0.35} {waist} {-half} {eave}H{half}Q{half * 0.35} {waist} 0 {peak}Z"
    )


def tent(colour: str, half: float, stripes: int = 7) -> str:
    eave, peak, wall = -half * 0.66, -half * 1.42, half * 0.9
    step = 2 * wall / stripes
    walls = "".join(
        box(
            -wall + index * step,
            eave,
            step,
            -eave,
            0,
            mix(CANVAS if index % 2 else colour, "#7a2060", 0.24),
            0,
        )
        for index in range(stripes)
    )
    door = half * 0.33
    return (
        shadow(half * 1.08, -4)
        + walls
        + line(f"M{-wall} {eave}V0H{wall}V{eave}")
        + shape(
            f"M{-door} 0Q{-door * 0.5} {eave * 0.3} 0 {eave}Q{door * 0.5} {eave * 0.3} {door} 0Z", "#ffb648"
        )
        + roof(half, eave, peak, colour, stripes)
        + disc(0, peak, 6, YELLOW, 3)
    )


def big_top() -> str:
    wings = at(-168, -14, tent(PURPLE, 78)) + at(168, -14, tent(PURPLE, 78))
    lion = (
        puffs([(*polar(27, angle), 11) for angle in range(0, 360, 40)], "#c8531f", 3)
        + disc(0, 0, 25, YELLOW, 3)
        + face(0, -2, 0.72)
        + shape("M-4 2H4L0 7Z", INK, 1)
    )
    bulbs = "".join(disc(x, -112, 5, "#fff0a8", 2) for x in range(-170, 171, 38))
    return wings + tent("#e8365d", 170, 9) + bulbs + at(0, -158, lion, size=0.95)


def pennant(phase: float) -> str:
    near, far = 6 * swing(phase), 6 * swing(phase - 0.3)
    return line("M0 0V-40") + shape(
        f"M0 -40Q22 {-42 + near} 50 {-28 + far}Q22 {-20 + near} 0 -16Z", YELLOW, 3
    )


def _horse(colour: str) -> str:
    return (
        tube("M-11 6L-18 16M10 6L19 13", CREAM, 4, 2.5)
        + tube("M-17 -4Q-25 -6 -25 4", colour, 4, 2.5)
        + shape(
            "M-17 0Q-17 -9 -6 -8H4Q5 -24 14 -24Q28 -19 27 -12Q24 -8 17 -11Q20 9 4 9H-7Q-17 9 -17 0Z", CREAM, 3
        )
        + line("M3 -11Q3 -24 12 -26", colour, 5)
        + box(-9, -9, 11, 10, 3, colour, 2)
        + disc(16, -17, 2, INK, 0)
    )


def carousel() -> str:
    return (
        shadow(100)
        + box(-80, -112, 160, 96, 0, "#53308f")
        + box(-20, -112, 40, 96, 0, "#ffb648", 3)
        + tube("M-54 -110V-20M0 -110V-20M54 -110V-20", YELLOW, 3, 2)
        + box(-92, -22, 184, 24, 10, dark(CYAN))
        + "".join(disc(x, -10, 4, YELLOW, 0) for x in range(-75, 76, 25))
        + roof(96, -116, -184, "#18a9c4", 7)
        + star(0, -194, 16, YELLOW, 3)
    )


def horses(phase: float) -> str:
    team = ((-54, PINK), (0, RED), (54, PURPLE))
    return "".join(
        at(x, -54 + 9 * swing(phase + index / 3), _horse(colour), size=0.95)
        for index, (x, colour) in enumerate(team)
    )


def coaster() -> str:
    """Far away, so it is a silhouette."""
    colour = "#35196b"
    rail = "M-330 0C-270 0 -270 -130 -210 -130S-150 -40 -90 -40S-40 -70 0 -70"
    rail += "S50 -36 100 -36S170 -150 230 -150S290 0 350 0"
    posts = {-270: 62, -240: 116, -210: 130, -180: 118, -150: 84, -120: 48, -60: 46, -30: 62, 0: 70, 30: 62}
    posts |= {60: 46, 130: 48, 165: 92, 200: 138, 230: 150, 260: 134, 290: 74}
    car = box(-14, -16, 28, 14, 5, "#ff9d5c", 2.5)
    rider = line("M-9 -30L-4 -17M9 -30L4 -17", "#ffd9c0", 3) + disc(0, -22, 6, "#ffd9c0", 0) + car
    return (
        line("".join(f"M{x} 60V{-height}" for x, height in posts.items()), colour, 5)
        + line("M-284 -24H304M-262 -74H-146M156 -74H288", colour, 4)
        + line(rail, colour, 11)
        + line(rail, "#ffd98a", 4, dash="0.1 17")
        + at(232, -153, rider)
        + at(201, -142, rider, turn=-38)
        + at(262, -139, rider, turn=48)
    )


def dodgem(colour: str) -> str:
    return (
        shadow(42)
        + line("M-26 -20V-56Q-26 -62 -18 -62", width=3)
        + sparkle(-15, -62, 9, YELLOW)
        + disc(-4, -38, 16, CREAM, 3)
        + face(-2, -39, 0.48, look=1)
        + shape("M-33 -8V-30H-22Q-14 -20 4 -22Q10 -32 22 -28Q35 -22 35 -8Z", colour, 3.5)
        + disc(26, -18, 4, YELLOW, 2)
        + box(-39, -11, 78, 12, 6, "#4a3f7a", 3.5)
    )


def dodgems(phase: float) -> str:
    gap = round(26 * abs(swing(phase / 2)))
    bump = sparkle(0, -26, 17, YELLOW) if gap < 10 else ""
    return at(-39 - gap, 0, dodgem(RED)) + at(39 + gap, 0, dodgem(CYAN), flip=True) + bump
