import pytest

from game.rules.house_rules import HouseRule
from game.rules.match import Phase, Setup
from tests.support.positions import match_on, play_turn, setup_on


def test_the_published_flags_stay():
    flags = {"pass-penalty", "no-brands", "blue-penalties", "equal-turns", "gentle-finish"}
    assert set(HouseRule) >= flags


def test_all_are_off_unless_chosen():
    setup = setup_on()
    assert not Setup(setup.teams, setup.track, setup.entries).house_rules


def test_pass_penalty_gives_the_opponents_one_cell_for_each_pass():
    assert play_turn(match_on(rules="pass-penalty"), found=1, buzzed=1, passed=2).positions == (1, 3)


def test_no_brands_is_for_the_opponents_to_judge_and_changes_no_score():
    match = play_turn(match_on(rules="no-brands"), found=1, buzzed=1, passed=2)
    assert match.plays(HouseRule.NO_BRANDS)
    assert match.positions == (1, 1)


def test_blue_penalties_lets_fouls_and_passes_move_a_pawn_on_blue():
    match = match_on("S..ffffF", positions=(0, 3), rules="blue-penalties pass-penalty")
    assert play_turn(match, buzzed=1, passed=1).positions == (0, 5)


def test_blue_penalties_still_asks_the_describing_team_for_three_words():
    match = match_on("S..fffF", positions=(3, 0), rules="blue-penalties")
    assert play_turn(match, found=2).positions == (3, 0)


def test_with_gentle_finish_one_word_is_enough():
    match = match_on("S..fffF", positions=(3, 0), rules="gentle-finish")
    assert play_turn(match, found=1).positions == (4, 0)


def test_gentle_finish_does_not_let_fouls_move_a_pawn_on_blue():
    match = match_on("S..fffF", positions=(0, 3), rules="gentle-finish")
    assert play_turn(match, buzzed=1).positions == (0, 3)


def equal_turns(*words_found, track="S.2F", **options):
    match = match_on(track, rules="equal-turns", **options)
    for found in words_found:
        match = play_turn(match, found=found)
    return match


@pytest.mark.parametrize("starter", [0, 1])
def test_equal_turns_ends_only_when_both_teams_have_had_as_many_turns(starter):
    assert equal_turns(3, first_team=starter).phase is Phase.READY
    assert equal_turns(3, 2, first_team=starter).winner == starter


def test_equal_turns_ends_only_when_a_pawn_has_reached_arrivee():
    assert equal_turns(2, 1).phase is Phase.READY


def test_equal_turns_ends_only_when_one_team_is_ahead():
    assert equal_turns(3, 3).phase is Phase.READY
    assert equal_turns(3, 3, 1).phase is Phase.READY
    assert equal_turns(3, 3, 1, 0).winner == 0


def test_with_equal_turns_both_pawns_always_make_their_moves():
    assert play_turn(equal_turns(), found=3, buzzed=2).positions == (3, 2)


def test_with_equal_turns_cells_past_arrivee_count():
    match = equal_turns(4, 5)
    assert (match.winner, match.on_track) == (1, (3, 3))


def test_with_equal_turns_cells_past_arrivee_have_no_effect():
    match = equal_turns(5, 5, track="S*fF")
    assert (match.seconds, match.cell.is_solo) == (60, False)
    assert play_turn(match, found=1, buzzed=1).positions == (6, 6)


def test_with_equal_turns_a_blue_cell_still_holds_its_pawn():
    match = equal_turns(track="SffF", positions=(1, 2))
    assert play_turn(match, found=2, buzzed=1).positions == (1, 2)
