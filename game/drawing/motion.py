"""Easing curves and other animation helpers. Each is a function of elapsed time, and holds no state."""

from __future__ import annotations

import math

import pygame
from pygame import Surface


def progress(age: float, duration: float) -> float:
    return min(max(age / duration, 0.0), 1.0)


def ease_out(age: float, duration: float) -> float:
    return 1 - (1 - progress(age, duration)) ** 3


def ease_in_out(age: float, duration: float) -> float:
    done = progress(age, duration)
    return 2 * done**2 if done < 0.5 else 1 - 2 * (1 - done) ** 2


def overshoot(age: float, duration: float) -> float:
    """The "ease out back" curve: from 0 up to 1.1, then back to 1."""
    left = 1 - progress(age, duration)
    return 1 + left**2 * (1.70158 - 2.70158 * left)


def arc(age: float, duration: float) -> float:
    """From 0 up to 1 and back, like something thrown."""
    done = progress(age, duration)
    return 4 * done * (1 - done)


def wave(age: float, period: float) -> float:
    return math.sin(math.tau * age / period)


def shake(age: float, duration: float, reach: float) -> tuple[float, float]:
    left = reach * (1 - progress(age, duration))
    return left * math.sin(age * 70), left * 0.5 * math.cos(age * 55)


def zoomed(sprite: Surface, scale: float, angle: float = 0.0) -> Surface:
    if angle:
        return pygame.transform.rotozoom(sprite, angle, max(scale, 0.02))
    if abs(scale - 1) < 0.005:
        return sprite
    return pygame.transform.smoothscale(sprite, (max(sprite.width * scale, 1), max(sprite.height * scale, 1)))
