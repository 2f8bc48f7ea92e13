"""Presses that are meant for the program rather than for the game."""

from __future__ import annotations

from msgspec import Struct

from game.controls.remapped_buttons import Control
from game.table.intents import Source


class Captured(Struct, frozen=True):
    """The press that `Controls.capture` was waiting for."""

    source: Source
    control: Control


class ToggleFullscreen(Struct, frozen=True):
    pass


class SwapScreens(Struct, frozen=True):
    pass


Command = Captured | ToggleFullscreen | SwapScreens
