"""With reduced motion a picture may be replaced by the next, but nothing glides from frame to frame."""

import pytest

from game.table.choices import Settings
from game.ui.routes import Route
from tests.support.game import BUZZ, ENTER, FOUND

FRAMES = 12


def moments(game):
    """Yields the name of each of the show's animations, as it begins."""
    game.key(ENTER)
    yield "count"
    game.wait_for_card()
    game.file(FOUND, FOUND, FOUND)
    yield "found"
    game.file(BUZZ)
    yield "buzz"
    game.until(lambda: game.scene == "review")
    game.wait(1)
    yield "reveal"
    game.wait_for_review()
    game.key(ENTER)
    game.until(lambda: not game.top.hopping)
    yield "wheel"
    game.table.limit_rounds(2)
    game.play_turn(FOUND, FOUND)
    game.until(lambda: game.scene == "victory")
    yield "victory"
    for route in (Route.TITLE, Route.RECORDS):
        game.app.stack.go(route)
        yield route.name


@pytest.mark.parametrize(("reduced", "view"), [(False, "shared"), (True, "shared"), (True, "window")])
def test_the_whole_show_moves_or_keeps_still(launch, reduced, view):
    flags = "--quick --mode together --rule surprises --turn-seconds 6 --level express --card-view"
    game, moving = launch(*flags.split(), view), {}
    game.app.preferences.change(Settings(reduced_motion=reduced))
    for moment in moments(game):
        layouts = set()
        for _ in range(FRAMES):
            game.frame(1 / 30)
            layouts.add(tuple(blit.rect[:2] for blit in game.app.canvas.blits))
        moving[moment] = len(layouts) > FRAMES / 2
    assert moving == dict.fromkeys(moving, not reduced)
