"""The rulebook, line by line. Its cards are in test_dealing.py, and who sees them in test_secrecy.py."""

import pytest

from game.rules.actions import Contest, EndTurn, FileCard, Refile, Score, StartTurn, Undo
from game.rules.match import Phase
from game.rules.reducer import IllegalAction
from game.rules.turn import Pile
from tests.support.positions import (
    BUZZ,
    FIND,
    PASS,
    describers,
    hand,
    in_review,
    in_turn,
    match_on,
    piles,
    play,
    play_turn,
    skip_turns,
)

# Aim


def test_both_pawns_start_on_depart():
    assert match_on().positions == (0, 0)


def test_teams_may_be_of_any_sizes():
    assert describers(match_on(players=("A B", "V W X Y Z")), 10) == "A V B W A X B Y A Z"


@pytest.mark.parametrize("team", [0, 1])
def test_the_first_pawn_to_reach_arrivee_wins(team):
    match = play_turn(match_on("S..F", first_team=team), found=3)
    assert (match.phase, match.winner) == (Phase.OVER, team)


def test_nobody_has_won_one_cell_before_arrivee():
    match = play_turn(match_on("S..F"), found=2)
    assert (match.phase, match.winner) == (Phase.READY, None)


# A turn


@pytest.mark.parametrize("team", [0, 1])
def test_the_players_decide_who_starts(team):
    assert in_turn(match_on(first_team=team)).turn.team == team


def test_teams_take_turns():
    assert [skip_turns(match_on(), played).team for played in range(4)] == [0, 1, 0, 1]


def test_inside_a_team_the_describer_changes_every_turn():
    assert describers(match_on(players=("A B", "Y Z")), 6) == "A Y B Z A Y"


def test_the_describer_takes_the_first_card_when_ready():
    match = match_on()
    assert match.turn is None
    assert hand(play(match, StartTurn())) == "a"


def test_a_card_ends_on_one_of_three_piles_and_the_next_is_drawn_at_once():
    match = in_turn(match_on(), FIND, BUZZ, PASS)
    assert piles(match) == [("a", "found"), ("b", "buzzed"), ("c", "passed")]
    assert hand(match) == "d"


def test_a_found_card_is_one_cell_for_the_describing_team():
    assert play_turn(match_on(), found=4).positions == (4, 0)
    assert play_turn(match_on(first_team=1), found=4).positions == (0, 4)


def test_a_buzzed_card_is_one_cell_for_the_opponents():
    assert play_turn(match_on(), buzzed=2).positions == (0, 2)
    assert play_turn(match_on(first_team=1), buzzed=2).positions == (2, 0)


def test_the_describer_may_pass_as_often_as_wished_for_nothing():
    assert play_turn(match_on(positions=(5, 5)), passed=20).positions == (5, 5)


def test_both_pawns_move_by_their_points_once_the_glass_is_empty():
    match = in_review(match_on(positions=(1, 2)), found=3, buzzed=1)
    assert match.positions == (1, 2)
    assert play(match, Score()).positions == (4, 3)


def test_all_cards_of_the_turn_are_then_spent():
    match = play_turn(match_on(), found=1, buzzed=1, passed=1)
    assert hand(in_turn(match)) == "e"


# Cells


def effect_of(cell):
    match = match_on(f"S{cell}F", positions=(1, 0), players=("A B C", "Y Z"))
    return match.seconds, in_turn(match).turn.guesser


def test_a_plain_cell_has_no_effect():
    assert effect_of(".") == (60, None)


def test_a_double_cell_gives_twice_the_time():
    assert effect_of("2") == (120, None)


def test_on_a_solo_cell_one_team_mate_guesses_alone():
    assert effect_of("1") == (60, "B")


def test_a_double_solo_cell_does_both():
    assert effect_of("*") == (120, "B")


def test_a_blue_cell_has_one_glass_and_the_whole_team():
    assert effect_of("f") == (60, None)


def test_two_words_do_not_leave_a_blue_cell():
    match = match_on("S..fffF", positions=(3, 0))
    assert play_turn(match, found=2).positions == (3, 0)


def test_three_words_leave_a_blue_cell():
    match = match_on("SfffffffF", positions=(1, 0))
    assert play_turn(match, found=3).positions == (4, 0)


# Nothing happens out of its time

READY = match_on()
TURN = in_turn(READY)
REVIEW = in_review(READY, found=1)
OVER = play_turn(match_on("S.F"), found=2)


@pytest.mark.parametrize(
    ("match", "actions"),
    [
        (READY, [FIND, Contest(), Undo(), EndTurn(), Refile(0, Pile.FOUND), Score()]),
        (TURN, [StartTurn(), FileCard(Pile.TIMEOUT), Contest(), Undo(), Refile(0, Pile.FOUND), Score()]),
        (REVIEW, [StartTurn(), FIND, Contest(), Undo(), EndTurn(), Score((-1, 0))]),
        (OVER, [StartTurn(), FIND, Score()]),
    ],
    ids=["ready", "turn", "review", "over"],
)
def test_an_action_out_of_its_time_is_refused(match, actions):
    for action in actions:
        with pytest.raises(IllegalAction):
            play(match, action)
