"""A buzzer for each pawn. All are as harsh and as loud, so that any of them means "foul" to a turned back."""

import numpy as np

from assets.source.sounds.synth import Wave, band, clock, curve, mix, saturated, shaped, tone

SECONDS = 0.6
_TIME = clock(SECONDS)
_SAW = [1 / rank for rank in range(1, 60)]


def plain() -> Wave:
    """Two reeds a sour interval apart, through a nasal horn, that run out of breath at the end."""
    bend = 1 + 0.12 * np.exp(-_TIME / 0.015) - 0.3 * np.clip((_TIME - 0.44) / 0.16, 0, 1) ** 2
    reeds = tone(147 * bend, _SAW) + 0.7 * tone(156 * bend, _SAW) + 0.5 * tone(73.5 * bend, _SAW)
    return _horn(reeds, (550, 900), (1500, 2300))


def martian() -> Wave:
    """A ray gun: four zaps."""
    return _horn(_reeds(1300 * 0.14 ** (_TIME % 0.15 / 0.15)), (700, 1100), (2000, 3000))


def cat() -> Wave:
    """A yowl, whose vowel closes from "ee" to "ow"."""
    pitch = curve(SECONDS, 430, 640, 690, 600, 470, 310) * (1 + 0.03 * _wobble(31))
    vowel = curve(SECONDS, 2700, 2100, 1400, 950, 700)
    throat = (1 / rank + 3 * np.exp(-(((rank * pitch - vowel) / 350) ** 2)) for rank in range(1, 14))
    return _horn(tone(pitch, throat), (800, 1300))


def robot() -> Wave:
    """An error in two steps, through a ring modulator."""
    square = tone(np.where(_TIME < 0.24, 196.0, 131.0), [rank % 2 / rank for rank in range(1, 40)])
    return _horn(square * (1 + _wobble(47)), (900, 1200), (2400, 3200)) * _gaps((0.2, 0.24))


def owl() -> Wave:
    """Two hoarse hoots."""
    pitch = np.interp(_TIME, (0, 0.06, 0.18, 0.25, 0.33, SECONDS), (330, 400, 360, 330, 400, 270))
    return _horn(tone(pitch, (1, 0.3, 0.15)) + 0.25 * _reeds(pitch / 2), (300, 600)) * _gaps((0.17, 0.25))


def frog() -> Wave:
    """Two rattling croaks."""
    pitch = np.interp(_TIME, (0, 0.25, 0.3, SECONDS), (95, 120, 120, 190))
    rattle = 0.72 + 0.28 * np.tanh(4 * np.cos(2 * np.pi * 34 * _TIME))
    croaks = _horn(_reeds(pitch), (450, 750), (1700, 2100)) * _gaps((0.24, 0.31))
    return saturated(croaks * np.pad(rattle, (len(croaks) - len(rattle), 0), "edge"), 1.2)


def ghost() -> Wave:
    """A quavering wail, a tritone thick."""
    pitch = curve(SECONDS, 260, 420, 460, 340, 200) * (1 + 0.07 * _wobble(11))
    return _horn(tone(pitch, (1, 0.4, 0.2)) + 0.7 * tone(pitch * 2**0.5, (1, 0.3)), (400, 800))


def _reeds(pitch: Wave) -> Wave:
    return tone(pitch, _SAW) + 0.7 * tone(pitch * 1.06, _SAW)


def _wobble(hertz: float) -> Wave:
    return np.sin(2 * np.pi * hertz * _TIME)


def _gaps(silence: tuple[float, float]) -> Wave:
    start, end = silence
    return np.interp(clock(SECONDS + 0.001), (start - 0.01, start, end, end + 0.005), (1, 0, 0, 1))


def _horn(reeds: Wave, *resonances: tuple[float, float]) -> Wave:
    reeds = mix((0.001, reeds))  # so that the fade-in is over before their first snap
    honk = reeds + sum((3 + 2 * rank) * band(reeds, *edges) for rank, edges in enumerate(resonances))
    return shaped(band(saturated(band(honk, 240, 5000), 13), 30, 5500), 0.001, 0.06)


BUZZERS = {"buzz": plain} | {
    f"buzz_{pawn.__name__}": pawn for pawn in (martian, cat, robot, owl, frog, ghost)
}
