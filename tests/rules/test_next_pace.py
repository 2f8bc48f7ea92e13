import pytest

from game.rules.modes.mode import ModeName
from game.rules.next_pace import next_pace
from tests.support.positions import match_on, play_turn


@pytest.mark.parametrize(
    ("pace", "after_a_win", "after_a_loss"),
    [(3, 5, 2), (5, 7, 3), (4, 5, 3), (7, 8, 5), (1, 3, None), (20, None, 7)],
)
def test_after_a_match_the_game_suggests_the_next_pace_up_or_down(pace, after_a_win, after_a_loss):
    match = match_on("S.F", players=("",), mode=ModeName.TOGETHER, ghost_pace=pace)
    assert next_pace(play_turn(match, found=2)) == after_a_win
    assert next_pace(play_turn(match, buzzed=1)) == after_a_loss


def test_teams_have_no_pace():
    assert next_pace(play_turn(match_on("S.F"), found=2)) is None
