import pytest

from game.rules.actions import EndTurn, Undo
from game.rules.secrecy import CardView, Viewer, seat_viewer, tv_viewer, view_for
from tests.support.positions import BUZZ, FIND, PASS, card, in_review, in_turn, match_on

TURN = in_turn(match_on())


def who_sees_a_card(match, sand_runs=True):
    return {viewer for viewer in Viewer if view_for(viewer, match, sand_runs=sand_runs).card}


def test_only_the_describer_and_the_opposing_team_may_see_the_card():
    assert who_sees_a_card(TURN) == {Viewer.DESCRIBER, Viewer.OPPONENT, Viewer.PRIVATE_SCREEN}


def test_what_they_see_is_the_card_in_hand():
    assert view_for(Viewer.OPPONENT, in_turn(match_on(), FIND), sand_runs=True).card == card("b")


def test_nobody_sees_the_card_while_the_sand_stands_still():
    assert not who_sees_a_card(TURN, sand_runs=False)


def test_nobody_sees_a_card_between_turns():
    assert not who_sees_a_card(match_on())
    assert not who_sees_a_card(in_review(match_on(), found=1))


def test_nobody_sees_a_displaced_card_in_the_review():
    assert not who_sees_a_card(in_turn(match_on(), FIND, Undo(), EndTurn()))


def test_guessers_get_the_height_of_each_pile_and_no_word():
    match = in_turn(match_on(cards=[f"secret {n}" for n in range(9)]), FIND, FIND, BUZZ, PASS, Undo())
    view = view_for(Viewer.GUESSER, match, sand_runs=True)
    assert view.piles == {"found": 2, "buzzed": 1, "passed": 0}
    assert "secret" not in repr(view)


def test_by_default_the_tv_shows_the_card_behind_the_guessers_backs():
    assert tv_viewer(frozenset({CardView.SHARED})) is Viewer.PRIVATE_SCREEN


@pytest.mark.parametrize("views", ["window", "phone", "window phone", "shared phone"])
def test_a_second_screen_or_phones_take_the_card_off_the_tv(views):
    assert tv_viewer(frozenset(map(CardView, views.split()))) is Viewer.PUBLIC_SCREEN


@pytest.mark.parametrize("team", [0, 1])
def test_on_the_describing_side_only_the_seat_that_claimed_the_turn_describes(team):
    match = in_turn(match_on(first_team=team))
    assert seat_viewer(match, team, has_claimed_turn=True) is Viewer.DESCRIBER
    assert seat_viewer(match, team, has_claimed_turn=False) is Viewer.GUESSER
    assert seat_viewer(match, 1 - team, has_claimed_turn=False) is Viewer.OPPONENT
