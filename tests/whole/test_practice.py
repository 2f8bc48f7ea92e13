"""The practice: who sits where, then each pad tries its buttons."""

import pygame

from game.ui.routes import Route
from tests.support.controls import pad
from tests.support.game import BUZZ, ENTER, ESCAPE, FOUND, PASS

SOUTH, EAST, WEST = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B, pygame.CONTROLLER_BUTTON_X


def practising(launch):
    game = launch()
    game.app.navigation.go(Route.PRACTICE)
    assert game.reads("The Martians, backs to the screen") and game.reads("The Alley Cats, watch the card")
    game.key(ENTER)
    return game


def test_it_ends_when_every_pad_has_tried_all_three_and_deals_no_card(launch, plug):
    game = practising(launch)
    pads = [plug(game, pad("Pad", 0x045E, 0x028E)) for _ in range(2)]
    for each in pads:
        for button in (EAST, WEST, SOUTH):
            assert not game.reads("you are ready")
            game.tap(each, button)
    game.tap(pads[0], SOUTH)
    assert game.reads("you are ready")
    game.wait(1.5)
    game.tap(pads[0], SOUTH)
    assert game.scene == "title" and game.events("card") == []


def test_it_lasts_thirty_seconds_at_most_and_can_be_tried_again(launch):
    game = practising(launch)
    game.key(FOUND, PASS)
    game.wait(29.5)
    assert not game.reads("Time’s up")
    game.wait(2.5)
    assert game.reads("Time’s up")
    game.choose("Again")
    game.key(BUZZ, FOUND)
    assert not game.reads("you are ready")
    game.key(PASS)
    assert game.reads("you are ready")


def test_the_pause_key_leaves_it(launch):
    game = practising(launch)
    game.key(ESCAPE)
    assert game.scene == "title"
