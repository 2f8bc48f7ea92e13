from game.rules.actions import Refile, Reopen, Score
from game.rules.awards import Feat, best_turn, most_on_pile
from game.rules.turn import Pile
from tests.support.positions import match_on, play, play_turn


def five_turns():
    match = match_on(players=("A B", "Y Z"))
    match = play_turn(match, found=3, passed=1)  # A
    match = play_turn(match, found=4, buzzed=1)  # Y
    match = play_turn(match, found=1, passed=2)  # B
    match = play_turn(match, buzzed=2)  # Z
    return play_turn(match, found=2)  # A


def test_the_best_turn_is_the_one_with_the_most_words_found():
    assert best_turn(five_turns()) == Feat(1, "Y", 4)


def test_a_describers_cards_add_up_over_the_match():
    match = five_turns()
    assert most_on_pile(match, Pile.FOUND) == Feat(0, "A", 5)
    assert most_on_pile(match, Pile.BUZZED) == Feat(1, "Z", 2)
    assert most_on_pile(match, Pile.PASSED) == Feat(0, "B", 2)


def test_the_first_to_reach_the_best_turn_keeps_it():
    assert best_turn(play_turn(play_turn(match_on(), found=2), found=2)).team == 0


def test_without_names_a_feat_is_the_teams():
    match = play_turn(play_turn(match_on(), found=1), found=2)
    assert best_turn(match) == most_on_pile(match, Pile.FOUND) == Feat(1, None, 2)


def test_zero_is_no_feat():
    match = play_turn(match_on(), passed=1)
    assert best_turn(match) is None
    assert most_on_pile(match, Pile.BUZZED) is None


def test_a_reopened_turn_counts_once_as_corrected():
    match = play(play_turn(match_on(), found=3), Reopen(), Refile(0, Pile.PASSED), Score())
    assert best_turn(match) == most_on_pile(match, Pile.FOUND) == Feat(0, None, 2)
