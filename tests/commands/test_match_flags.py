import pytest

from game.commands import flags
from game.commands.match_flags import choices_from
from game.text.messages import Problem
from tests.support.positions import players_of


def choices(line):
    return choices_from(flags.parser().parse_args(line.split()))


@pytest.mark.parametrize(
    ("line", "teams"),
    [
        ("--mode teams", 2),
        ("--teams 4", 4),
        ("--mode together", 1),
        ("--mode free-for-all", 3),
        ("--mode free-for-all --teams 6", 6),
    ],
)
def test_each_mode_has_its_usual_number_of_teams_on_distinct_pawns(line, teams):
    assert len({team.pawn for team in choices(line)["teams"]}) == teams


def test_players_come_in_describing_order_with_their_help():
    first, second = choices("--player 0:Zoe\u0301:child,large-print --player 1:Al --player 0:Bo")["teams"]
    assert (first.players, second.names) == (players_of("Zoé:child:large-print Bo"), ("Al",))


def test_with_none_of_them_nothing_is_chosen_and_old_abbreviations_hold():
    assert choices("--m") == {}
    assert choices("--t 30 --forbidden 0") == {"glass_seconds": 30, "forbidden": 0}


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("--teams 5", "from 2 to 4"),
        ("--teams 0", "from 2 to 4"),
        ("--mode free-for-all --teams 2", "from 3 to 6"),
        ("--mode together --teams 2", "one team"),
        ("--ghost 3", "--mode together"),
        ("--player Zoé", "a team from 0 to 1"),
        ("--player 2:Zoé", "a team from 0 to 1"),
        ("--player 0:", "from 1 to 16"),
        ("--player 0:Zoé:tall", "child, large-print"),
        ("--player 0:Zoé --player 1:ZOÉ", "twice"),
        ("--player 0:A:guesses-only --player 0:B:guesses-only", "one player who describes"),
        ("--mode free-for-all --player 0:A --player 0:B", "one player"),
        ("--mode free-for-all --player 0:A:guesses-only", "who describes"),
        (" ".join(f"--player 0:P{n}" for n in range(41)), "40 players"),
    ],
)
def test_a_combination_that_makes_no_sense_is_refused_with_its_cause(line, cause):
    with pytest.raises(Problem, match=cause):
        choices(line)
