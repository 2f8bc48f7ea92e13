"""What holds at every step of matches played at random, slips and disputes included."""

from itertools import cycle, islice, pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from game.rules.actions import ChangeTeams, Contest, EndTurn, Refile, Reopen, Score, StartTurn, Undo
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase
from game.rules.reducer import Recording, apply
from game.rules.turn import Pile
from tests.support.positions import BUZZ, FIND, PASS, play, setup_on, teams_of

#: Far more than any of these matches needs, so that one that cannot end fails instead of hanging.
MOST_ACTIONS = 3000

setups = st.builds(
    setup_on,
    st.text(".21*f", min_size=1, max_size=14).map("S{}F".format),
    rules=st.lists(st.sampled_from(HouseRule), unique=True).map(" ".join),
    players=st.just(("A B C", "Y Z")),
    cards=st.integers(3, 40).map(lambda size: [f"word {number}" for number in range(size)]),
    first_team=st.integers(0, 1),
)


def any_action(match, rng):
    turn = match.turn
    if match.phase is Phase.READY:
        players = [" ".join(rng.sample(names, rng.randint(2, 3))) for names in ("ABCD", "WXYZ")]
        choices = [StartTurn()] * 3 + [ChangeTeams(teams_of(*players))] + [Reopen()] * match.can_reopen
    elif match.phase is Phase.REVIEW:
        choices = [Score(), Score(), Refile(rng.randrange(len(turn.filings)), rng.choice(list(Pile)))]
    else:
        choices = [FIND, FIND, FIND, BUZZ, PASS, EndTurn()]
        if turn.filings:
            choices += [Undo()] if turn.filings[-1].pile is Pile.BUZZED else [Undo(), Contest()]
    return rng.choice(choices)


def play_out(setup, rng):
    """The record of a match played to its end, and every state that it went through."""
    states, actions = [Match.start(setup)], []
    while states[-1].phase is not Phase.OVER:
        assert len(actions) < MOST_ACTIONS, "the match does not end"
        actions.append(any_action(states[-1], rng))
        states.append(apply(states[-1], actions[-1]))
    return Recording(setup, tuple(actions)), states


matches = st.builds(play_out, setups, st.integers().map(Random))


def turns_of(match):
    return [each.turn for each in match.scored]


@given(matches)
def test_no_card_is_lost_or_dealt_twice_before_all_have_been_seen(played):
    recording, states = played
    dealt = [entry for turn in turns_of(states[-1]) for entry in turn.drawn]
    assert dealt == list(islice(cycle(recording.setup.entries), len(dealt)))


@given(matches)
def test_every_card_that_stayed_in_hand_ends_on_one_pile(played):
    _, states = played
    for before, after in pairwise(states):
        if before.phase is Phase.TURN and after.phase is Phase.REVIEW:
            filed = [filing.entry for filing in after.turn.filings]
            assert filed == [*(filing.entry for filing in before.turn.filings), before.turn.hand]
            assert len(set(filed)) == len(filed)


@given(matches, st.sampled_from([FIND, BUZZ, PASS]))
def test_undo_restores_the_state(played, filing):
    _, states = played
    for match in states:
        if match.phase is Phase.TURN and (filed := apply(match, filing)).phase is Phase.TURN:
            undone = apply(filed, Undo())
            assert (undone.turn.hand, undone.turn.filings) == (match.turn.hand, match.turn.filings)
            assert apply(undone, filing) == filed


@given(matches)
def test_reopening_restores_the_review(played):
    _, states = played
    for match in states:
        if match.phase is Phase.REVIEW:
            assert play(match, Score(), Reopen()) == match


@given(matches)
def test_a_replayed_record_gives_the_same_match(played):
    recording, states = played
    halfway = len(recording.actions) // 2
    assert Recording(recording.setup, recording.actions[:halfway]).replay() == states[halfway]
    assert recording.replay() == states[-1]


@given(matches)
def test_pawns_stay_on_the_track(played):
    recording, states = played
    for match in states:
        shown = match.on_track if match.plays(HouseRule.EQUAL_TURNS) else match.positions
        assert all(position in range(len(recording.setup.track)) for position in shown)


@given(matches)
def test_pawns_only_go_forward_and_the_winner_ends_on_arrivee_ahead(played):
    recording, (*_, end) = played
    for team in (0, 1):
        path = [*(each.before[team] for each in end.scored), end.positions[team]]
        assert path == sorted(path)
    assert recording.setup.track[end.on_track[end.winner]] == "finish"
    assert end.positions[end.winner] > end.positions[1 - end.winner]


@given(matches)
def test_teams_alternate_and_nobody_describes_twice_running_whoever_comes_and_goes(played):
    _, (*_, end) = played
    turns = turns_of(end)
    assert all(turn.team != following.team for turn, following in pairwise(turns))
    assert all(turn.describer != later.describer for turn, later in zip(turns, turns[2:], strict=False))
