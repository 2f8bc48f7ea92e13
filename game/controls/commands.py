"""Presses that are meant for the program rather than for the game."""

from __future__ import annotations

from dataclasses import dataclass

from game.controls.mappings import Control
from game.table.intents import Source


@dataclass(frozen=True, slots=True)
class Captured:
    """The press that `Controls.capture` was waiting for."""

    source: Source
    control: Control


@dataclass(frozen=True, slots=True)
class ToggleFullscreen:
    pass


@dataclass(frozen=True, slots=True)
class SwapScreens:
    pass


Command = Captured | ToggleFullscreen | SwapScreens
