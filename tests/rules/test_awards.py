from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.actions import EndTurn, Refile, Reopen, Score, StartTurn
from game.rules.awards import MAX_AWARDS, Award, Feat, Person, awards
from game.rules.match import Phase
from game.rules.modes.mode import ModeName
from game.rules.turn import Pile
from tests.support.positions import FIND, match_on, play, play_turn


def by_name(match):
    return {award.person.name: (award.feat, award.figure) for award in awards(match)}


def test_each_describer_gets_the_best_award_that_they_have_earned():
    match = match_on(players=("A B", "Y Z"))
    match = play_turn(match, found=3, passed=1)  # A: a b c
    match = play_turn(match, found=4, buzzed=1)  # Y
    match = play_turn(match, found=1, passed=2)  # B: l
    match = play_turn(match, buzzed=2)  # Z
    match = play_turn(match, found=2)  # A
    assert by_name(match) == {"Y": (Feat.BEST_TURN, 4), "A": (Feat.MOST_WORDS, 5), "B": (Feat.FINE_WORD, "l")}


def test_a_tie_earns_nothing():
    match = play_turn(play_turn(match_on(), found=2), found=2)
    assert awards(match) == [
        Award(Feat.LAST_WORD, Person(1, None), "e"),
        Award(Feat.FIRST_WORD, Person(0, None), "a"),
    ]


def test_a_team_that_found_nothing_is_still_thanked():
    match = play_turn(play_turn(match_on(players=("A B", "Y Z")), found=3), buzzed=1)
    assert awards(match)[-1] == Award(Feat.GOOD_SPORT, Person(1, None), None)


def test_those_who_guess_have_awards_too():
    match = match_on("S.1" + "." * 20 + "F", players=("A B C:guesses-only", "Y Z"), positions=(2, 0))
    match = play(match, StartTurn("B"), FIND, FIND, EndTurn(), Score())
    match = play_turn(play_turn(match, found=5), found=4)
    assert by_name(match)["C"] == (Feat.LISTENER, 6)
    assert by_name(match)["B"] == (Feat.LONE_GUESSER, 2)


def test_a_reopened_turn_counts_once_as_corrected():
    match = play(play_turn(match_on(), found=3), Reopen(), Refile(0, Pile.PASSED), Score())
    assert awards(match)[0] == Award(Feat.BEST_TURN, Person(0, None), 2)


TABLES = [
    {"players": ("", "")},
    {"players": ("A B C D E F", "U V W X Y Z")},
    {"players": ("A B", "", "C:guesses-only D", "E F G")},
    {"players": ("A B C",), "mode": ModeName.TOGETHER},
    {"players": tuple("ABCDEF"), "mode": ModeName.FREE_FOR_ALL},
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.sampled_from(TABLES), st.lists(st.tuples(*map(st.integers, (0, 0, 0), (6, 1, 1))), max_size=16))
def test_every_team_has_an_award_and_no_person_or_figure_comes_twice(table, turns):
    match = match_on(**table)
    for turn in turns:
        match = match if match.phase is Phase.OVER else play_turn(match, *turn)
    given = awards(match)
    figures = [award.figure for award in given if award.figure is not None]
    assert len({award.person for award in given}) == len(given) <= MAX_AWARDS
    assert len(set(figures)) == len(figures)
    assert {award.person.team for award in given} == set(range(len(match.teams)))
    for award in (award for award in given if award.feat is Feat.BEST_TURN):
        best = [each.turn for each in match.scored if each.turn.found >= award.figure]
        assert {(turn.team, turn.describer_name, turn.found) for turn in best} == {
            (*award.person, award.figure)
        }
