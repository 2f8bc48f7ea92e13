"""An open USB or Bluetooth device: SDL's events in, controls that have just gone down out."""

from __future__ import annotations

import contextlib
import math
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

import pygame
from pygame._sdl2 import controller
from pygame.joystick import JoystickType

from game.controls import default_buttons
from game.controls.remapped_buttons import Control
from game.table.intents import Nav

#: A stick presses beyond the first, and must come back within the second before it can press again.
PUSHED, CENTRED = 0.6, 0.35
#: SDL's HIDAPI and raw input drivers, as a GUID marks them. They learn of held buttons only with the
#: device's first report, some time after it is opened.
LATE_DRIVERS = b"hr"
SETTLING_SECONDS = 0.25

#: Controls that have just gone down, each with the unit that it is on.
Pressed = list[tuple[int, Control]]

_AXIS_MAX = 32767
_RUMBLE = (0.8, 1.0, 300)


def open_port(index: int, joystick: JoystickType) -> Port:
    if default_buttons.is_buzz_set(joystick.get_guid()):
        return _BuzzSet(joystick)
    return _Pad(joystick, controller.Controller(index)) if controller.is_controller(index) else _Raw(joystick)


class Port(ABC):
    model: default_buttons.Model
    #: How many people hold it.
    units = 1

    def __init__(self, joystick: JoystickType) -> None:
        self._joystick = joystick  # It closes when it is no longer referred to.
        self._held: set[tuple[int, Control]] = set()
        self._pushed_axes: set[int] = set()
        driver = bytes.fromhex(joystick.get_guid())[14]
        self._settled_at = math.inf if driver in LATE_DRIVERS else -math.inf

    @abstractmethod
    def note_held(self) -> None:
        """Whatever is down already is not a press. Events must have been pumped since opening."""

    @abstractmethod
    def read(self, event: pygame.Event) -> Pressed:
        """What this event presses. A control that is still held is not pressed again."""

    def start_settling(self, now: float) -> None:
        if self._settled_at == math.inf:
            self._settled_at = now + SETTLING_SECONDS

    def is_settled(self, now: float) -> bool:
        return now >= self._settled_at

    def rumble(self) -> None:
        with contextlib.suppress(pygame.error):
            self._joystick.rumble(*_RUMBLE)

    def close(self) -> None:
        self._joystick.quit()

    def _switch(self, control: Control, down: bool, unit: int = 0) -> Pressed:
        if not down:
            self._held.discard((unit, control))
        elif (unit, control) not in self._held:
            self._held.add((unit, control))
            return [(unit, control)]
        return []

    def _rest(self, ends: Iterable[Control | None], value: float) -> None:
        for end, reach in _reaches(ends, value):
            self._switch(end, reach > CENTRED)

    def _move(self, axis: int, ends: Iterable[Control | None], value: float, across: int | None) -> Pressed:
        """`across` is the same stick's other axis: a slanted push is one press, not two."""
        pressed = []
        if abs(value) < CENTRED:
            self._pushed_axes.discard(axis)
        for end, reach in _reaches(ends, value):
            if reach < CENTRED:
                self._switch(end, False)
            elif reach > PUSHED and across not in self._pushed_axes:
                pressed += self._switch(end, True)
        if pressed:
            self._pushed_axes.add(axis)
        return pressed


class _Pad(Port):
    """SDL reports its presses twice, as a joystick's and as a controller's. Only the latter count."""

    def __init__(self, joystick: JoystickType, pad: controller.Controller) -> None:
        super().__init__(joystick)
        self._pad = pad
        self.model = default_buttons.pad_model(joystick.get_guid(), _name(joystick))

    def note_held(self) -> None:
        for number, button in enumerate(default_buttons.PAD_BUTTONS):
            self._switch(button, self._pad.get_button(number))
        for number, ends in enumerate(default_buttons.PAD_AXES):
            self._rest(ends, self._pad.get_axis(number) / _AXIS_MAX)

    def read(self, event: pygame.Event) -> Pressed:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return self._switch(
                default_buttons.PAD_BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN
            )
        if event.type == pygame.CONTROLLERAXISMOTION:
            across = event.axis ^ 1 if event.axis < pygame.CONTROLLER_AXIS_TRIGGERLEFT else None
            return self._move(
                event.axis, default_buttons.PAD_AXES[event.axis], event.value / _AXIS_MAX, across
            )
        return []

    def close(self) -> None:
        self._pad.quit()
        super().close()


class _BuzzSet(Port):
    """Four handsets behind one plug. They have only buttons, so its axes are ignored."""

    model = default_buttons.HANDSET_MODEL
    units = default_buttons.HANDSETS_IN_A_SET

    def note_held(self) -> None:
        for number in range(self._joystick.get_numbuttons()):
            self._button(number, self._joystick.get_button(number))

    def read(self, event: pygame.Event) -> Pressed:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return self._button(event.button, event.type == pygame.JOYBUTTONDOWN)
        return []

    def _button(self, number: int, down: bool) -> Pressed:
        handset, colour = divmod(number, len(default_buttons.HANDSET_BUTTONS))
        return (
            self._switch(default_buttons.HANDSET_BUTTONS[colour], down, handset)
            if handset < self.units
            else []
        )


class _Raw(Port):
    """A device that SDL has no mapping for."""

    def __init__(self, joystick: JoystickType) -> None:
        super().__init__(joystick)
        self.model = default_buttons.joystick_model(
            joystick.get_guid(),
            _name(joystick),
            buttons=joystick.get_numbuttons(),
            axes=joystick.get_numaxes(),
            hats=joystick.get_numhats(),
        )
        self._ends: list[tuple[Control | None, Control | None]] = [
            default_buttons.joystick_axis(axis) for axis in range(joystick.get_numaxes())
        ]

    def note_held(self) -> None:
        for button in range(self._joystick.get_numbuttons()):
            self._switch(default_buttons.joystick_button(button), self._joystick.get_button(button))
        for hat in range(self._joystick.get_numhats()):
            self._hat(hat, *self._joystick.get_hat(hat))
        for axis, (low, high) in enumerate(self._ends):
            value = self._joystick.get_axis(axis)
            self._rest((low, high), value)
            if axis > 1 and abs(value) > PUSHED:  # A trigger or pedal: going back to rest is not a press.
                self._ends[axis] = (None, high) if value < 0 else (low, None)

    def read(self, event: pygame.Event) -> Pressed:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return self._switch(
                default_buttons.joystick_button(event.button), event.type == pygame.JOYBUTTONDOWN
            )
        if event.type == pygame.JOYHATMOTION:
            return self._hat(event.hat, *event.value)
        if event.type == pygame.JOYAXISMOTION:
            across = event.axis ^ 1 if event.axis < 2 else None
            return self._move(event.axis, self._ends[event.axis], event.value, across)
        return []

    def _hat(self, hat: int, x: float, y: float) -> Pressed:
        points = {Nav.UP: y > 0, Nav.DOWN: y < 0, Nav.LEFT: x < 0, Nav.RIGHT: x > 0}
        return [
            new
            for nav, down in points.items()
            for new in self._switch(default_buttons.joystick_hat(hat, nav), down)
        ]


def _reaches(ends: Iterable[Control | None], value: float) -> Iterator[tuple[Control, float]]:
    """How far an axis is towards each of its ends."""
    return ((end, reach) for end, reach in zip(ends, (-value, value), strict=True) if end)


def _name(joystick: JoystickType) -> str:
    try:
        return joystick.get_name() or ""
    except UnicodeDecodeError as error:
        return error.object.decode(errors="ignore")
