from functools import partial

import pytest

from game.rules.modes.mode import ModeName
from game.rules.modes.together import paces
from game.rules.secrecy import Viewer, seat_viewer
from tests.support.positions import LONG_TRACK, describers, match_on, play_turn

together = partial(match_on, mode=ModeName.TOGETHER, ghost_pace=3, players=("",))


def test_only_the_describer_sees_the_card():
    match = together()
    assert match.judges == []
    assert seat_viewer(match, 0, has_claimed_turn=False) is Viewer.GUESSER
    assert seat_viewer(match, 0, has_claimed_turn=True) is Viewer.DESCRIBER


def test_the_team_plays_every_turn_and_its_describers_rotate():
    assert describers(together(players=("A B C",)), 4) == "A B C A"


def test_the_ghost_moves_by_its_pace_plus_one_for_each_foul_or_costly_pass():
    assert play_turn(together(), found=2, buzzed=1, passed=2).positions == (2, 4)
    assert play_turn(together(LONG_TRACK, rules="pass-penalty"), buzzed=1, passed=2).positions == (0, 6)


def test_the_ghost_stays_once_the_team_has_arrived():
    match = play_turn(together("S..F"), found=3, buzzed=1)
    assert (match.positions, match.winner) == ((3, 0), 0)


def test_no_cell_has_any_effect_on_the_ghost():
    match = play_turn(together("S.ffF", positions=(2, 2), ghost_pace=2), found=2)
    assert (match.positions, match.winner) == ((2, 4), 1)


@pytest.mark.parametrize(
    ("glass", "expected"), [(60, (3, 5, 7)), (120, (6, 10, 14)), (30, (2, 3, 4)), (1, (1, 1, 1))]
)
def test_the_paces_are_in_proportion_to_the_glass_and_at_least_one(glass, expected):
    assert paces(glass) == expected


@pytest.mark.parametrize(("players", "is_solo"), [("A B", False), ("A B C", True), ("", True)])
def test_with_two_named_players_a_solo_cell_changes_nothing(players, is_solo):
    match = together("S*.F", positions=(1, 0), players=(players,))
    assert (match.cell.is_solo, match.seconds) == (is_solo, 120)


def test_equal_turns_does_not_apply():
    assert play_turn(together("S..F", rules="equal-turns"), found=5).positions == (3, 0)
