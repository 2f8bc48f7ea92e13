"""Planets, stars and comets. The origin of each is its centre."""

from .svg import (
    BLUE,
    CREAM,
    CYAN,
    GREEN,
    INK,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    WHITE,
    at,
    box,
    dark,
    disc,
    face,
    glow,
    light,
    line,
    mirrored,
    oval,
    polar,
    shape,
    sparkle,
    swing,
    through,
)


def _globe(radius: float, colour: str, surface: str = "") -> str:
    """A lit ball in its halo. `surface` is drawn for a radius of 100."""
    night = shape("M71 -71A100 100 0 0 1 -71 71A128 128 0 0 0 71 -71Z", INK, 0, 0.25)
    shine = line("M-78 -32A84 84 0 0 1 -40 -74", WHITE, 7, 0.45)
    rim = f"M{-radius} 0A{radius} {radius} 0 0 0 {radius} 0A{radius} {radius} 0 0 0 {-radius} 0Z"
    halo = disc(0, 0, radius * 1.1 + 12, colour, 0, 0.08) + disc(0, 0, radius * 1.05 + 7, colour, 0, 0.14)
    return halo + at(0, 0, disc(0, 0, 100, colour, 0), surface, night, shine, size=radius / 100) + line(rim)


def _belt(top: float, bottom: float, colour: str) -> str:
    upper, lower = ((100**2 - y**2) ** 0.5 for y in (top, bottom))
    return shape(
        f"M{-upper} {top}Q0 {top + 18} {upper} {top}A100 100 0 0 1 {lower} {bottom}"
        f"Q0 {bottom + 18} {-lower} {bottom}A100 100 0 0 1 {-upper} {top}Z",
        colour,
        0,
    )


def _craters(colour: str) -> str:
    holes = ((-52, 44, 15), (46, -52, 17), (62, 34, 11), (-18, -68, 9), (10, 72, 12), (-74, -6, 8))
    return "".join(
        disc(x, y, r, dark(colour), 0) + disc(x + 2, y + 2, r * 0.7, dark(colour, 0.1), 0)
        for x, y, r in holes
    )


def earth() -> str:
    continents = (
        shape("M-60 -80Q-20 -108 26 -96Q34 -76 8 -70Q-8 -52 -30 -62Q-56 -54 -60 -80Z", GREEN, 0)
        + shape("M84 -54Q106 -14 97 24Q70 34 66 6Q44 -10 58 -30Q60 -54 84 -54Z", GREEN, 0)
        + shape("M-98 -10Q-64 -16 -58 16Q-24 26 -32 56Q-28 80 -46 88Q-104 52 -98 -10Z", GREEN, 0)
        + line("M10 54H52M28 66H44", WHITE, 9, 0.8)
    )
    return _globe(128, "#2f7fe8", continents) + face(0, -18, 1.8, look=0.6)


def ringed_planet() -> str:
    colour = "#f0a04f"
    belts = _belt(-74, -56, "#d9703f") + _belt(30, 48, "#d9703f") + _belt(64, 76, "#ffc98a")

    def ring(sweep: int) -> str:
        arc = f"M-158 8A158 46 0 0 {sweep} 158 8"
        return at(
            0, 14, line(arc, INK, 30, cap="butt"), line(arc, "#b57af0", 22), line(arc, "#ecc8ff", 5), turn=-14
        )

    return ring(1) + _globe(108, colour, belts) + ring(0) + face(-4, -14, 1.7, look=-0.6)


def red_planet() -> str:
    return _globe(66, "#e8553f", _craters("#e8553f")) + face(0, 0, 1.1, "amazed", look=1)


def ice_planet() -> str:
    hat = (
        shape("M-36 -26Q-30 -66 0 -66T36 -26Z", RED, 3.5)
        + box(-42, -34, 84, 16, 8, CREAM, 3.5)
        + disc(0, -70, 10, CREAM, 3)
    )
    return _globe(44, "#7fd6f0") + at(0, 0, face(0, 4, 0.85), hat, turn=-12)


def gas_giant() -> str:
    belts = _belt(-80, -66, "#2a8f9e") + _belt(-44, -24, "#46b5a8") + _belt(4, 14, "#2a8f9e")
    return _globe(170, "#1f6f8f", belts)


def small_planet(colour: str) -> str:
    return _globe(26, colour, _belt(-40, -14, light(colour, 0.25)) + _belt(22, 44, dark(colour, 0.2)))


def cheese_moon() -> str:
    fur = "#c5bfe0"
    mouse = (
        mirrored(disc(14, -26, 10, fur, 3), disc(14, -26, 5, PINK, 0))
        + oval(0, -10, 16, 15, fur, 3)
        + mirrored(disc(6, -14, 2.4, INK, 0))
        + disc(0, -7, 3, RED, 0)
    )
    return at(28, -36, mouse, turn=36) + _globe(
        50, "#f5cd55", _craters("#f5b030") + disc(-6, 0, 20, "#cf9430", 0)
    )


def sun() -> str:
    rays = through(polar(128 if tip % 2 else 160, tip * 10) for tip in range(36))
    return (
        glow(0, 0, 260, ORANGE, 0.08)
        + shape(rays + "Z", ORANGE)
        + disc(0, 0, 116, "#ffb83c")
        + face(-14, -26, 2, "asleep")
    )


def asteroid(size: float, features: str = "") -> str:
    stone = "#7a6fa8"
    rock = shape("M-30 -8L-18 -26L8 -29L29 -14L31 12L12 28L-18 24Z", stone, 3.5 / size)
    return at(
        0, 0, rock, disc(14, -16, 5, dark(stone), 0), features or disc(-8, 6, 8, dark(stone), 0), size=size
    )


def comet(phase: float) -> str:
    tails = ""
    for index, (colour, half, length) in enumerate(((BLUE, 25, 150), (CYAN, 18, 112), (WHITE, 10, 70))):
        tip = length + 10 * swing(phase + index / 3)
        tails += shape(
            f"M0 {-half}Q50 {-half} {tip} {4 * swing(phase + index / 4)}Q50 {half} 0 {half}Z", colour, 0, 0.85
        )
    return at(0, 0, tails, turn=-16) + disc(0, 0, 25, "#d6f7ff", 3.5) + face(-1, -2, 0.66, look=-1)


def galaxy() -> str:
    arm = through(polar(6 + step * 2.6, step * 13) for step in range(26))
    arms = "".join(
        at(0, 0, line(arm, PURPLE, 15, 0.3), line(arm, PINK, 3, 0.7, dash="0.1 10"), turn=turn)
        for turn in (0, 120, 240)
    )
    return f'<g transform="rotate(-20) scale(1 0.55)">{arms}{glow(0, 0, 26, CREAM, 0.35)}</g>'


def constellation() -> str:
    """The Sand-glass."""
    corners = [(-24, -40), (26, -36), (0, 0), (22, 42), (-28, 36), (0, 0)]
    return line(through(corners) + "Z", "#cdbfff", 2, 0.5) + "".join(
        sparkle(x, y, 9, CREAM) for x, y in corners
    )
