from game.rules.twists import Twist
from tests.support.positions import match_on, play_turn


def twists(match, turns):
    found = []
    for _ in range(turns):
        found.append(match.twist)
        match = play_turn(match)
    return found


def test_the_teams_of_each_even_round_get_the_same_twist_and_none_comes_twice_until_all_have():
    order = tuple(reversed(Twist))
    drawn = twists(match_on(rules="surprises", twists=order), 28)
    assert drawn == [each for twist in (*order, order[0]) for each in (None, None, twist, twist)]


def test_a_child_gets_none_and_nobody_does_without_the_rule():
    assert twists(match_on(rules="surprises", players=("A B:child", "Y Z")), 4)[2:] == [None, Twist.WHISPER]
    assert twists(match_on(), 4) == [None] * 4
