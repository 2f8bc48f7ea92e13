"""What a press will show is drawn beforehand, and a still screen costs next to nothing."""

import pytest

from game.drawing.typeset import Typesetter
from tests.support.game import BUZZ, ESCAPE, FOUND, PASS


def calm_frames(game, count=600):
    for _ in range(count):
        game.frame(1 / 600)


@pytest.mark.parametrize("key", [FOUND, PASS, BUZZ])
def test_the_next_cards_text_is_ready_before_the_press_that_deals_it(launch, monkeypatch, key):
    rendered, render = [], Typesetter.render

    def noting(self, text, *rest):
        rendered.append(text.casefold())
        return render(self, text, *rest)

    monkeypatch.setattr(Typesetter, "render", noting)
    game = launch("--quick", "--forbidden", "3")
    game.start_turn()
    game.wait(1)
    calm_frames(game)
    before, first = rendered.copy(), game.hand
    rendered.clear()
    game.key(key)
    assert game.hand != first
    for word in (game.hand.word.casefold(), game.hand.forbidden[0].casefold()):
        assert any(word in text for text in before) and not any(word in text for text in rendered)


def test_the_loop_rests_in_the_pause_and_never_while_the_sand_runs(launch):
    def resting_frames():
        return sum(game.frame() or game.app.is_resting for _ in range(60))

    game = launch("--quick")
    game.start_turn()
    assert resting_frames() == 0
    game.key(ESCAPE)
    game.wait(2)
    assert resting_frames() > 50
