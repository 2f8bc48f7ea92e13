import pygame
import pytest

from game.controls.commands import SwapScreens, ToggleFullscreen
from game.table.intents import KEYBOARD, MOUSE, Erase, Nav, Play, Pointer, Press, Typed


@pytest.mark.parametrize(
    ("key", "nav", "play"),
    [
        (pygame.K_RIGHT, Nav.RIGHT, Play.FOUND),
        (pygame.K_DOWN, Nav.DOWN, Play.PASS),
        (pygame.K_UP, Nav.UP, None),
        (pygame.K_LEFT, Nav.LEFT, None),
        (pygame.K_SPACE, None, Play.BUZZ),
        (pygame.K_ESCAPE, Nav.BACK, Play.PAUSE),
        (pygame.K_RETURN, Nav.CONFIRM, None),
        (pygame.K_KP_ENTER, Nav.CONFIRM, None),
        (pygame.K_q, None, None),
        (pygame.K_UNKNOWN, None, None),
    ],
)
def test_default_keys(bench, key, nav, play):
    assert bench.key(key) == [Press(KEYBOARD, nav, play)]


def test_screen_keys_are_notices_and_nothing_else(bench):
    assert bench.key(pygame.K_F11) == bench.key(pygame.K_RETURN, pygame.KMOD_LALT) == [ToggleFullscreen()]
    assert bench.key(pygame.K_F2) == [SwapScreens()]


def test_text_is_typed(bench):
    assert bench.post(pygame.TEXTINPUT, text="ê") == [Typed("ê")]


def test_held_backspace_undoes_once_and_goes_on_erasing(bench):
    assert bench.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE) == [Press(KEYBOARD, play=Play.UNDO), Erase()]
    assert bench.frame(0.5) == bench.frame(0.1) == [Erase()]


def test_a_held_arrow_scrolls_but_files_one_card(bench):
    bench.post(pygame.KEYDOWN, key=pygame.K_RIGHT)
    assert bench.post(pygame.KEYDOWN, key=pygame.K_RIGHT) == []
    assert bench.frame(0.2) == []
    assert bench.frame(3600) == [Press(KEYBOARD, Nav.RIGHT, repeat=True)]
    assert bench.post(pygame.KEYUP, key=pygame.K_RIGHT) + bench.frame(1) == []


def test_held_enter_does_not_repeat(bench):
    bench.post(pygame.KEYDOWN, key=pygame.K_RETURN)
    assert bench.frame(1) == []


def test_lost_focus_releases_keys(bench):
    first = bench.post(pygame.KEYDOWN, key=pygame.K_DOWN)
    assert bench.post(pygame.WINDOWFOCUSLOST) + bench.frame(1) == []
    assert bench.post(pygame.KEYDOWN, key=pygame.K_DOWN) == first != []


def test_a_letter_mapped_to_the_menus_only_writes_in_a_text_field(bench):
    bench.controls.bind(KEYBOARD, Nav.DOWN, "key:s")
    assert bench.key(pygame.K_s) == [Press(KEYBOARD, Nav.DOWN)]
    bench.controls.typing = True
    assert bench.key(pygame.K_s) == [Press(KEYBOARD)]
    assert bench.key(pygame.K_RETURN) == [Press(KEYBOARD, Nav.CONFIRM)]


def test_the_mouse_is_in_use_once_it_clicks(bench):
    assert bench.post(pygame.MOUSEMOTION, pos=(5, 6)) == [Pointer((5, 6))]
    assert bench.controls.in_use == KEYBOARD
    assert bench.post(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=1) == [Pointer((5, 6), click=True)]
    assert bench.controls.in_use == MOUSE
    assert bench.post(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=2) == [Press(MOUSE)]
    assert bench.post(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=3) == [Press(MOUSE, Nav.BACK)]


def test_the_wheel_scrolls_once(bench):
    assert bench.post(pygame.MOUSEWHEEL, x=0, y=1) == [Press(MOUSE, Nav.UP)]
    assert bench.post(pygame.MOUSEWHEEL, x=0, y=-2) == [Press(MOUSE, Nav.DOWN)]
    assert bench.post(pygame.MOUSEWHEEL, x=1, y=0) == []
    assert bench.post(pygame.MOUSEBUTTONDOWN, pos=(0, 0), button=pygame.BUTTON_WHEELUP) == []
