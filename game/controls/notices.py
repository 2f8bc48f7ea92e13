"""What the controls report besides presses."""

from __future__ import annotations

from dataclasses import dataclass

from game.controls.devices import Device
from game.controls.mappings import Control
from game.table.intents import Source


@dataclass(frozen=True, slots=True)
class Plugged:
    device: Device


@dataclass(frozen=True, slots=True)
class Unplugged:
    """The device is as it was just before, with its side."""

    device: Device


@dataclass(frozen=True, slots=True)
class Seated:
    """A device took a side, or left one."""

    device: Device
    side: int | None


@dataclass(frozen=True, slots=True)
class WhichSide:
    """One of two identical devices from opposite sides is back, and only its owner knows which."""

    device: Device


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


Notice = Plugged | Unplugged | Seated | WhichSide | Captured | ToggleFullscreen | SwapScreens
