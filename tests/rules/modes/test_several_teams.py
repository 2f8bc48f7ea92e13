"""Three or four teams, and the end of a match."""

from game.rules.actions import LimitRounds, Reopen, Score
from game.rules.match import Phase
from game.rules.secrecy import Viewer, seat_viewer
from tests.support.positions import match_on, play, play_turn, skip_turns

FOUR = ("",) * 4


def test_teams_play_in_order():
    match = skip_turns(match_on(players=FOUR, first_team=2), 6)
    assert [each.turn.team for each in match.scored] == [2, 3, 0, 1, 2, 3]
    assert match.round == 2


def test_the_team_that_plays_next_gets_the_cells_for_fouls_and_costly_passes():
    match = match_on(players=FOUR, first_team=3, rules="pass-penalty")
    assert play_turn(match, found=1, buzzed=2, passed=1).positions == (3, 0, 0, 1)


def test_every_team_that_is_not_playing_sees_the_card():
    match = match_on(players=FOUR, first_team=1)
    viewers = [seat_viewer(match, side, has_claimed_turn=False) for side in range(4)]
    assert viewers == [Viewer.OPPONENT, Viewer.GUESSER, Viewer.OPPONENT, Viewer.OPPONENT]


def test_with_equal_turns_the_match_ends_after_a_whole_round_with_one_pawn_alone_furthest():
    match = play_turn(match_on("S..F", players=("",) * 3, rules="equal-turns"), found=3)
    match = play_turn(play_turn(match, found=3))
    assert (match.phase, match.positions) == (Phase.READY, (3, 3, 0))
    match = play_turn(play_turn(match), found=1)
    assert match.winner is None
    assert play_turn(match).winner == 1


def test_a_limit_ends_the_match_after_that_round():
    match = skip_turns(play_turn(match_on(rounds=2), found=1), 2)
    assert match.winner is None
    assert play_turn(match).winner == 0


def test_a_tie_at_the_limit_plays_on_by_whole_rounds():
    match = play_turn(skip_turns(match_on(rounds=1), 2), found=1)
    assert match.winner is None
    assert play_turn(match, found=2).winner == 1


def test_arriving_still_wins_before_the_limit():
    assert play_turn(match_on("S.F", rounds=5), found=2).winner == 0


def test_last_round_sets_the_limit_to_the_round_being_played():
    match = play_turn(skip_turns(match_on(), 2), found=1)
    over = play_turn(play(match, LimitRounds(match.round)))
    assert (over.winner, len(over.scored)) == (0, 4)
    assert play(over, Reopen(), LimitRounds(None), Score()).winner is None
