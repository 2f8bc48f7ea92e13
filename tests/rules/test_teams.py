"""Who describes, who guesses alone?"""

import pytest

from game.rules.actions import ChangeTeams, Reopen, Score, StartTurn
from game.rules.reducer import IllegalAction
from tests.support.positions import describers, in_review, in_turn, match_on, play, skip_turns, teams_of


def on_solo(*players):
    return match_on("S1.F", positions=(1, 0), players=players)


def change(match, *players):
    return play(match, ChangeTeams(teams_of(*players)))


def test_describers_rotate_in_listed_order():
    assert describers(match_on(players=("C A B", "Z Y")), 8) == "C Z A Y B Z C Y"


def test_the_team_picks_its_lone_guesser_among_the_others():
    assert play(on_solo("A B C", "Y Z"), StartTurn("C")).turn.guesser == "C"


@pytest.mark.parametrize("guesser", ["A", "Y", "nobody"])
def test_the_lone_guesser_is_neither_the_describer_nor_an_outsider(guesser):
    with pytest.raises(IllegalAction):
        play(on_solo("A B C", "Y Z"), StartTurn(guesser))


def test_the_next_in_line_is_proposed_as_lone_guesser():
    match = on_solo("A B C", "Y Z")
    assert [in_turn(skip_turns(match, played)).turn.guesser for played in (0, 2, 4)] == ["B", "C", "A"]


def test_nobody_guesses_alone_on_another_cell():
    with pytest.raises(IllegalAction):
        play(match_on(players=("A B", "Y Z")), StartTurn("B"))


def test_without_names_play_goes_on():
    turn = in_turn(skip_turns(on_solo(), 2)).turn
    assert (turn.describer, turn.guesser, turn.hand.word) == (None, None, "c")


def test_a_team_with_a_single_name_plays_as_a_team_without_names():
    match = in_turn(change(match_on("S1.F", positions=(1, 0)), "A", "Y Z"))
    assert (match.turn.describer, match.turn.guesser) == (None, None)


@pytest.mark.parametrize("players", [("A:guesses-only B:guesses-only", "Y Z"), ("A A", "Y Z"), ("", "", "")])
def test_a_team_needs_distinct_names_and_one_player_who_describes_and_the_pawns_are_fixed(players):
    with pytest.raises(IllegalAction):
        change(match_on(), *players)


@pytest.mark.parametrize(
    ("before", "turns_each", "after", "rotation"),
    [
        pytest.param("A B C", 1, "A B C D", "B C D A", id="someone joins last"),
        pytest.param("A B C", 1, "D A B C", "B C D A", id="someone joins first"),
        pytest.param("A B C", 1, "B C", "B C B C", id="the last describer leaves"),
        pytest.param("A B C", 1, "A C", "C A C A", id="the next describer leaves"),
        pytest.param("A B C", 2, "A B", "A B A B", id="the next describer, listed last, leaves"),
        pytest.param("A B C", 1, "A D C", "D C A D", id="a stand-in keeps the place"),
        pytest.param("A B", 2, "B C", "C B C B", id="nobody describes twice running"),
        pytest.param("A B", 0, "B C", "B C B C", id="before the first turn the first listed starts"),
        pytest.param("A B", 1, "C D", "D C D C", id="everyone is renamed"),
        pytest.param("", 1, "A B", "A B A B", id="names are entered late"),
    ],
)
def test_people_may_join_or_leave_without_upsetting_the_rotation(before, turns_each, after, rotation):
    match = skip_turns(match_on(players=(before, "Y Z")), 2 * turns_each)
    assert describers(change(match, after, "Y Z"), 8).split()[::2] == rotation.split()


def test_people_may_change_sides_without_upsetting_the_rotation():
    match = skip_turns(match_on(players=("A B C", "Y Z")), 2)
    assert describers(change(match, "A C", "Y Z B"), 6) == "C Z A B C Y"


def test_a_change_during_the_review_does_not_make_its_describer_go_again():
    review = in_review(match_on(players=("A B", "Y Z")))
    assert describers(play(change(review, "C A", "Y Z"), Score()), 4) == "Y C Z A"


def test_teams_do_not_change_during_a_turn():
    with pytest.raises(IllegalAction):
        change(in_turn(match_on()), "A B", "Y Z")


def test_reopening_a_turn_upsets_neither_the_rotation_nor_a_newcomer():
    match = change(skip_turns(match_on(players=("A B", "Y Z")), 1), "A B C", "Y Z")
    assert describers(play(match, Reopen(), Score()), 4) == "Y B Z C"
