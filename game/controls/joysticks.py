"""Opens and closes SDL's joysticks, and finds which seat and control an event belongs to."""

from __future__ import annotations

from collections.abc import Iterable

import pygame

from game.controls.hotplug import Hotplug
from game.controls.ports import Port, open_port
from game.controls.remapped_buttons import Control


def without_parting_moves(events: Iterable[pygame.Event]) -> list[pygame.Event]:
    """On unplugging, SDL moves each axis back to where it first saw it, which may be off centre."""
    frame = list(events)
    leaving = {event.instance_id for event in frame if event.type == pygame.JOYDEVICEREMOVED}
    moves = (pygame.JOYAXISMOTION, pygame.CONTROLLERAXISMOTION)
    return [event for event in frame if event.type not in moves or event.instance_id not in leaving]


class Joysticks:
    def __init__(self, hotplug: Hotplug) -> None:
        self._hotplug = hotplug
        #: By SDL's instance id: the port, and the source id of each of its units.
        self._open: dict[int, tuple[Port, list[str]]] = {}
        self._must_scan = False
        self._scan()

    def read(self, event: pygame.Event, now: float) -> list[tuple[str, Control]]:
        if event.type == pygame.JOYDEVICEADDED:
            self._must_scan = True
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._close(event.instance_id)
            self._must_scan = True  # With a removal, SDL may drop another device's arrival from its queue.
        elif opened := self._open.get(getattr(event, "instance_id", -1)):
            port, source_ids = opened
            pressed = port.read(event)
            return [(source_ids[unit], control) for unit, control in pressed if port.is_settled(now)]
        return []

    def end_frame(self, now: float) -> None:
        """Arrivals wait until here, so that a pad replugged within one frame has left before it is back."""
        if self._must_scan:
            self._scan()
        for port, _ in self._open.values():
            port.start_settling(now)

    def rumble(self, source_id: str) -> None:
        for port, source_ids in self._open.values():
            if source_id in source_ids:
                port.rumble()

    def close(self) -> None:
        for instance_id in list(self._open):
            self._close(instance_id)

    def _scan(self) -> None:
        # The index in an event may be stale, and the event may come twice. SDL's own list is the truth.
        self._must_scan = False
        new: dict[int, Port] = {}
        for index in range(pygame.joystick.get_count()):
            try:
                joystick = pygame.Joystick(index)
                if joystick.get_instance_id() not in self._open:
                    new[joystick.get_instance_id()] = open_port(index, joystick)
            except pygame.error:
                continue  # It has gone again, or is not ours to open. The next scan tries once more.
        if new and pygame.display.get_init():
            pygame.event.pump()  # SDL knows nothing of a device's buttons until then.
        for instance_id, port in new.items():
            port.note_held()
            self._open[instance_id] = port, [self._hotplug.arrive(port.model, n) for n in range(port.units)]

    def _close(self, instance_id: int) -> None:
        if opened := self._open.pop(instance_id, None):
            port, source_ids = opened
            port.close()
            for source_id in source_ids:
                self._hotplug.leave(source_id)
