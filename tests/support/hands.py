"""Menus by pad or by handset."""

import pygame

from game.table.intents import Nav
from tests.support.controls import BLUE, EAST, GREEN, ORANGE, RED, SOUTH, YELLOW

START = pygame.CONTROLLER_BUTTON_START
SHOULDERS = pygame.CONTROLLER_BUTTON_LEFTSHOULDER, pygame.CONTROLLER_BUTTON_RIGHTSHOULDER
_PAD = {
    Nav.UP: pygame.CONTROLLER_BUTTON_DPAD_UP,
    Nav.DOWN: pygame.CONTROLLER_BUTTON_DPAD_DOWN,
    Nav.LEFT: pygame.CONTROLLER_BUTTON_DPAD_LEFT,
    Nav.RIGHT: pygame.CONTROLLER_BUTTON_DPAD_RIGHT,
    Nav.CONFIRM: SOUTH,
    Nav.BACK: EAST,
}
_HANDSET = {Nav.UP: BLUE, Nav.DOWN: YELLOW, Nav.LEFT: ORANGE, Nav.RIGHT: GREEN, Nav.CONFIRM: RED}


def hold_pad(game, pad):
    game.navigate = lambda nav: game.tap(pad, _PAD[nav])


def hold_handset(game, buzz):
    game.navigate = lambda nav: game.tap(buzz, _HANDSET[nav])
