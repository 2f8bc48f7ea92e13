"""The turn's screen, in every mode and card view."""

import pytest

from tests.support.game import BUZZ, ENTER, FOUND, PASS

MODES = [("--teams", "4"), ("--mode", "together"), ("--mode", "free-for-all", "--teams", "6")]


@pytest.mark.parametrize("mode", MODES, ids=" ".join)
def test_a_turn_and_its_review_show_in_every_mode(launch, mode):
    game = launch("--quick", "--turn-seconds", "6", "--forbidden", "0", *mode)
    game.key(ENTER)
    game.wait_for_card()
    assert game.reads(word := game.hand.word)
    game.file(FOUND, BUZZ, PASS)
    game.wait_for_review()
    game.wait(8)
    assert game.reads(word)
