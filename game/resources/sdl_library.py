"""The SDL that pygame has loaded, for the few functions that pygame does not wrap."""

import ctypes
import functools
import sys

import pygame


@functools.cache
def sdl() -> ctypes.CDLL:
    """Windows finds it by name, other systems through a module that is linked to it."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.joystick.__file__)
