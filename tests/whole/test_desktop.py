"""What the game asks of the desktop."""

import pygame
import pytest

from game.resources.sdl_library import sdl


@pytest.mark.parametrize("flags", [(), ("--demo",), ("--quick",)])
def test_no_screensaver_starts_unless_the_game_is_minimised(launch, flags):
    game = launch(*flags)
    for event, is_allowed in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWRESTORED, False)):
        assert pygame.display.get_allow_screensaver() != is_allowed
        game.post(event, window=game.app.windows.tv.window)
        game.frame()
        assert pygame.display.get_allow_screensaver() == is_allowed


def test_sdl_is_told_not_to_open_steams_keyboard_over_ours(launch):
    launch()
    assert sdl().SDL_GetHintBoolean(b"SDL_ENABLE_SCREEN_KEYBOARD", True) == 0
