from dataclasses import replace
from functools import partial

import pytest

from game.rules.actions import ChangeTeams
from game.rules.modes.mode import ModeName
from game.rules.reducer import IllegalAction
from game.rules.secrecy import Viewer, seat_viewer
from tests.support.positions import match_on, play, play_turn, teams_of

each = partial(match_on, mode=ModeName.FREE_FOR_ALL, players=("A", "B", "C"))


def pairs(match, turns):
    found = []
    for _ in range(turns):
        found.append(match.describer.name + match.teams[match.guessing_team].names[0])
        match = play_turn(match)
    return " ".join(found)


def without(match, *leavers):
    return play(match, ChangeTeams(tuple(replace(t, has_left=t.names[0] in leavers) for t in match.teams)))


def test_players_are_numbered_from_the_one_who_starts():
    assert pairs(each(first_team=1), 7) == "BC CA AB BA CB AC BC"


@pytest.mark.parametrize("count", [3, 4, 5, 6])
def test_everyone_meets_everyone(count):
    assert len(set(pairs(each(players=tuple("ABCDEF"[:count])), count * (count - 1)).split())) == count * (
        count - 1
    )


def test_the_others_see_the_card_and_the_guesser_never_does():
    viewers = [seat_viewer(each(), side, has_claimed_turn=True) for side in range(3)]
    assert viewers == [Viewer.DESCRIBER, Viewer.GUESSER, Viewer.OPPONENT]


def test_the_describer_moves_by_the_words_less_the_fouls_and_the_guesser_by_the_words():
    assert play_turn(each(rules="pass-penalty"), found=4, buzzed=1, passed=1).positions == (2, 4, 0)


def test_the_describer_never_moves_backwards():
    assert play_turn(each(positions=(2, 0, 0)), found=1, buzzed=3).positions == (2, 1, 0)


def test_the_guesser_stays_if_the_describers_arrival_has_ended_the_match():
    match = play_turn(each("S..F", positions=(1, 2, 0)), found=2)
    assert (match.positions, match.winner) == ((3, 2, 0), 0)


@pytest.mark.parametrize(
    ("found", "rules", "after"), [(2, "", (1, 1)), (3, "", (3, 4)), (2, "gentle-finish", (2, 3))]
)
def test_either_pawn_leaves_a_blue_cell_only_if_three_words_were_found(found, rules, after):
    match = each("SffffffF", positions=(1, 1, 0), rules=rules)
    assert play_turn(match, found, buzzed=1).positions[:2] == after


def test_the_describers_cell_says_how_many_glasses_and_solo_has_no_effect():
    match = each("S*.F", positions=(1, 0, 0))
    assert (match.seconds, match.cell.is_solo) == (120, False)
    assert each("S*.F", positions=(0, 1, 0)).seconds == 60


def test_a_player_who_leaves_is_skipped_and_the_next_guesses_in_their_place():
    assert pairs(without(each(players=tuple("ABCD")), "B"), 6) == "AC CD DA AC CA DC"


def test_a_pawn_that_was_left_behind_does_not_win():
    match = without(each(positions=(0, 9, 0), rounds=1), "B")
    assert play_turn(play_turn(match, found=2, buzzed=1)).winner == 2


def test_the_pawns_are_fixed_and_two_players_stay():
    with pytest.raises(IllegalAction):
        play(each(), ChangeTeams(teams_of(*"ABCD")))
    with pytest.raises(IllegalAction):
        without(each(), "A", "B")
