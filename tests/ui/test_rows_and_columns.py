from itertools import combinations

import pytest
from pygame import Rect

from game.ui.layout import BODY, FILL, columns, either_side, rows


def test_fill_takes_what_fixed_sizes_and_gaps_leave():
    area = Rect(10, 20, 100, 200)
    assert columns(area, (30, FILL), gap=10) == [Rect(10, 20, 30, 200), Rect(50, 20, 60, 200)]
    assert rows(area, 2, gap=10, at_most=40) == [Rect(10, 20, 100, 40), Rect(10, 70, 100, 40)]


@pytest.mark.parametrize("teams", range(2, 7))
def test_each_team_gets_a_place_clear_of_the_others_and_of_the_middle(teams):
    places, middle = either_side(BODY, teams, middle=268), BODY.inflate(268 - BODY.width, 0)
    assert len(places) == teams
    assert all(BODY.contains(place) for place in places)
    assert not any(one.colliderect(other) for one, other in combinations([*places, middle], 2))
