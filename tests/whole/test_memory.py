"""A match's pictures go when it does. The garbage collector counts objects, and would come hours later."""

import gc
import weakref

import pytest

from game.ui.routes import Route
from tests.support.game import ENTER


@pytest.fixture(autouse=True)
def no_collector():
    gc.disable()
    yield
    gc.enable()


def board_picture(game):
    game.until(lambda: game.scene == "board")
    game.wait(1)
    return weakref.ref(game.app.canvas.blits[0].sprite)


@pytest.mark.parametrize("route", [Route.REMATCH, Route.TITLE])
def test_a_match_that_is_left_frees_its_board(launch, route):
    game = launch("--quick", "--turn-seconds", "2")
    picture = board_picture(game)
    game.play_turn()
    game.wait(3)
    assert picture()
    game.app.navigation.go(route)
    game.wait(2)
    assert picture() is None


def test_each_demo_match_frees_its_board_and_so_does_one_that_is_interrupted(launch):
    game = launch("--demo")
    first = board_picture(game)
    game.until(lambda: game.scene == "how_to_play")
    second = board_picture(game)
    assert first() is None and second()
    game.key(ENTER)
    game.wait(2)
    assert second() is None
