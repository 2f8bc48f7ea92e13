"""Controls on SDL's own event queue, with virtual devices to plug in."""

import pygame

from game.controls.controls import Controls
from game.controls.remapped_buttons import Mappings
from game.table.seating import Seating
from tests.support.virtual_pad import VirtualPad

SOUTH, EAST = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B
WEST, NORTH = pygame.CONTROLLER_BUTTON_X, pygame.CONTROLLER_BUTTON_Y
RED, YELLOW, GREEN, ORANGE, BLUE = range(5)


def pad(name="Virtual Gamepad", vendor=0, product=0):
    return VirtualPad(name, buttons=15, axes=6, vendor=vendor, product=product, is_controller=True)


def stick(name="Arcade stick"):
    return VirtualPad(name, buttons=6, axes=3, hats=1, vendor=0x1234, product=0x0001)


def big_button():
    return VirtualPad("Big button", buttons=1, vendor=0x1234, product=0x0002)


def only(kind, things):
    return [thing for thing in things if isinstance(thing, kind)]


class Bench:
    def __init__(self):
        self.seating = Seating()
        self.controls = Controls(self.seating, Mappings())
        self.now = 0.0
        self._pads = []
        pygame.event.clear()

    def restart(self, mappings=None, controller_db=None):
        self.controls.close()
        self.seating = Seating()
        self.controls = Controls(self.seating, mappings or Mappings(), controller_db)

    def close(self):
        for each in self._pads:
            each.unplug()
        self.controls.close()
        pygame.event.clear()

    def frame(self, seconds=1 / 60):
        self.now += seconds
        return self.controls.read(pygame.event.get(), self.now) + self.seating.take_events()

    def attach(self, device):
        self._pads.append(device)
        return device

    def plug(self, device):
        self.attach(device)
        self.frame()
        return device

    def source(self, index=0):
        return self.seating.pads[index].source

    def tap(self, device, button):
        device.press(button)
        found = self.frame()
        device.release(button)
        return found + self.frame()

    def move(self, device, axis, *values):
        found = []
        for value in values:
            device.axis(axis, value)
            found += self.frame()
        return found

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))
        return self.frame()

    def key(self, key, mod=0):
        return self.post(pygame.KEYDOWN, key=key, mod=mod) + self.post(pygame.KEYUP, key=key, mod=mod)
