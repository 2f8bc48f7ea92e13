"""What the rulebook leaves to the table. Rulings about seconds are in tests/test_table.py."""

import pytest

from game.rules.actions import Contest, EndTurn, Refile, Reopen, Score, StartTurn, Undo
from game.rules.match import Phase
from game.rules.reducer import IllegalAction, Recording
from game.rules.scoring import moves_after
from game.rules.turn import Pile
from tests.support.positions import (
    BUZZ,
    FIND,
    PASS,
    hand,
    in_review,
    in_turn,
    match_on,
    piles,
    play,
    play_turn,
    setup_on,
    skip_turns,
)


def moves(match, **cards):
    review = in_review(match, **cards)
    return moves_after(review, review.turn)


# How long is a glass?


def test_a_glass_lasts_sixty_seconds_by_default():
    assert match_on().seconds == 60


def test_a_double_turn_is_two_glasses_of_the_chosen_length():
    assert match_on("S2F", glass_seconds=45).seconds == 45
    assert match_on("S2F", glass_seconds=45, positions=(1, 0)).seconds == 90


# Which cell counts?


def test_the_cell_that_counts_is_under_the_describing_teams_pawn():
    match = match_on("S2.F", positions=(2, 1))
    assert (match.seconds, skip_turns(match, 1).seconds) == (60, 120)


def test_a_cell_counts_however_the_pawn_got_there():
    assert play_turn(match_on("S2.F"), buzzed=1).seconds == 120


def test_a_cell_counts_again_if_the_pawn_is_still_there():
    assert skip_turns(match_on("S2.F", positions=(1, 0)), 2).seconds == 120


def test_cells_hopped_over_do_nothing():
    match = skip_turns(play_turn(match_on("S2*f.F"), found=4), 1)
    assert (match.positions, match.seconds, match.cell.is_solo) == ((4, 0), 60, False)


def test_one_word_is_enough_to_step_onto_a_blue_cell():
    assert play_turn(match_on("S.ffF", positions=(1, 0)), found=1).positions == (2, 0)


def test_pawns_may_share_a_cell():
    assert play_turn(match_on(positions=(0, 2)), found=2).positions == (2, 2)


# Blue cells


def test_with_three_or_more_found_on_blue_the_pawn_moves_by_all_of_them():
    assert play_turn(match_on("SfffffffF", positions=(1, 0)), found=5).positions == (6, 0)


def test_only_found_words_count_towards_the_three():
    match = match_on("S..fffF", positions=(3, 0))
    assert play_turn(match, found=2, buzzed=1, passed=1).positions == (3, 1)


def test_a_pawn_on_blue_stays_when_it_is_owed_cells_for_fouls():
    assert play_turn(match_on("S..ffffF", positions=(0, 3)), buzzed=3).positions == (0, 3)


def test_a_pawn_on_blue_stays_when_it_is_owed_cells_for_passes():
    match = match_on("S..ffffF", positions=(0, 3), rules="pass-penalty")
    assert play_turn(match, passed=3).positions == (0, 3)


def test_a_move_says_why_a_pawn_on_blue_stayed():
    both = moves(match_on("SfffF", positions=(1, 2)), found=2, buzzed=1)
    assert [(move.points, move.steps, move.held_on_blue) for move in both] == [(2, 0, True), (1, 0, True)]


def test_a_pawn_on_blue_that_is_owed_nothing_is_not_held():
    _, opponents = moves(match_on("S.fF", positions=(0, 2)), found=1)
    assert not opponents.held_on_blue


def test_a_team_that_never_finds_three_words_stays_on_blue_for_ever():
    match = match_on("SfF", positions=(1, 1))
    for _ in range(10):
        match = play_turn(match, found=2)
    assert match.positions == (1, 1)


# Who moves first? Exact count to finish?


def test_the_describing_team_moves_first_then_the_opponents():
    both = moves(match_on(first_team=1, positions=(5, 1)), found=2, buzzed=1)
    assert [(move.team, move.start, move.end) for move in both] == [(1, 1, 3), (0, 5, 6)]


def test_if_the_first_move_reaches_arrivee_the_opponents_pawn_stays():
    match = play_turn(match_on("S..F", positions=(2, 2)), found=1, buzzed=3)
    assert (match.positions, match.winner) == ((3, 2), 0)


def test_a_team_can_win_on_the_others_fouls():
    match = play_turn(match_on("S..F", positions=(1, 2)), found=1, buzzed=2)
    assert (match.positions, match.winner) == ((2, 3), 1)


def test_no_exact_count_is_needed_and_the_pawn_stops_on_arrivee():
    match = play_turn(match_on("S..F"), found=9)
    assert (match.positions, match.winner) == ((3, 0), 0)


# The card in hand when the sand runs out?


def test_the_card_in_hand_is_spent():
    assert hand(in_turn(play_turn(match_on()))) == "b"


def test_the_card_in_hand_scores_nothing_and_is_not_a_pass():
    assert play_turn(match_on(rules="pass-penalty")).positions == (0, 0)


def test_a_word_shouted_on_the_last_grain_can_still_count():
    review = in_review(match_on(), found=1)
    assert piles(review) == [("a", "found"), ("b", "timeout")]
    assert play(review, Refile(1, Pile.FOUND), Score()).positions == (2, 0)


# Disputes and slips?


@pytest.mark.parametrize("filing", [FIND, BUZZ, PASS], ids=lambda filing: filing.pile)
def test_undo_takes_back_the_last_filing_and_returns_that_card_to_the_hand(filing):
    match = in_turn(match_on(), FIND, filing, Undo())
    assert (piles(match), hand(match)) == ([("a", "found")], "b")


def test_the_card_that_an_undo_replaces_comes_next():
    match = in_turn(match_on(), FIND, FIND, Undo(), Undo(), PASS, BUZZ, FIND)
    assert (piles(match), hand(match)) == ([("a", "passed"), ("b", "buzzed"), ("c", "found")], "d")


def test_a_card_shown_then_displaced_by_an_undo_is_spent_when_the_turn_ends():
    review = in_turn(match_on(), FIND, Undo(), EndTurn())
    assert piles(review) == [("a", "timeout")]
    assert hand(in_turn(play(review, Score()))) == "c"


def test_in_the_review_any_card_can_be_moved_to_another_pile_before_the_pawns_move():
    review = in_review(match_on(), found=2, passed=1)
    review = play(review, Refile(0, Pile.BUZZED), Refile(2, Pile.BUZZED))
    assert piles(review) == [("a", "buzzed"), ("b", "found"), ("c", "buzzed"), ("d", "timeout")]
    assert play(review, Score()).positions == (1, 2)


@pytest.mark.parametrize("index", [-1, 2])
def test_the_review_moves_only_the_cards_that_it_lists(index):
    with pytest.raises(IllegalAction):
        play(in_review(match_on(), found=1), Refile(index, Pile.FOUND))


def test_the_last_scored_turn_can_be_reopened():
    match = play(play_turn(play_turn(match_on(), found=1), found=2), Reopen())
    assert (match.phase, match.positions) == (Phase.REVIEW, (1, 0))
    match = play(match, Refile(0, Pile.BUZZED), Score())
    assert (match.positions, match.team) == ((2, 1), 0)


def test_the_winning_turn_can_be_reopened_too():
    match = play(play_turn(match_on("S.F"), found=2), Reopen(), Refile(0, Pile.PASSED), Score())
    assert (match.phase, match.positions, match.winner) == (Phase.READY, (1, 0), None)


@pytest.mark.parametrize(
    "match",
    [match_on(), in_turn(skip_turns(match_on(), 1)), play(skip_turns(match_on(), 2), Reopen())],
    ids=["before any turn", "once the next has started", "the turn before the last"],
)
def test_no_other_turn_can_be_reopened(match):
    with pytest.raises(IllegalAction):
        play(match, Reopen())


def test_a_corrected_rule_never_rewrites_a_recorded_score():
    recording = Recording(setup_on(), (StartTurn(), FIND, EndTurn(), Score((7, 2))))
    assert recording.replay().positions == (7, 2)


# A buzz just after a filing?


def test_a_contested_card_stays_on_its_pile_until_the_review_moves_it():
    review = in_turn(match_on(), FIND, FIND, Contest(), EndTurn())
    assert [filing.contested for filing in review.turn.filings] == [False, True, False]
    assert play(review, Score()).positions == (2, 0)


def test_a_buzzed_card_cannot_be_contested():
    with pytest.raises(IllegalAction):
        in_turn(match_on(), BUZZ, Contest())
