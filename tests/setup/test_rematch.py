from dataclasses import replace

from game.rules.actions import ChangeOptions, ChangeTeams, LimitRounds
from game.rules.modes.mode import ModeName
from game.setup.rematch import rematch_of
from game.table.choices import PAWNS, Choices
from tests.support.positions import match_on, play, play_turn, players_of


def won_without_b():
    match = match_on("S..F", mode=ModeName.FREE_FOR_ALL, players=tuple("ABC"))
    teams = tuple(replace(team, pawn=PAWNS[n], has_left=n == 1) for n, team in enumerate(match.teams))
    return play_turn(play(match, ChangeTeams(teams)), found=3)


def test_a_newcomer_joins_at_the_rematch_on_a_free_pawn_and_who_left_does_not():
    after = rematch_of(won_without_b(), Choices(mode=ModeName.FREE_FOR_ALL, newcomers=players_of("D")))
    assert [(team.names, team.pawn) for team in after.teams] == [
        (("A",), PAWNS[0]),
        (("C",), PAWNS[2]),
        (("D",), PAWNS[1]),
    ]
    assert (after.first_team, after.newcomers) == (1, ())


def test_the_last_two_play_together():
    after = rematch_of(won_without_b(), Choices(mode=ModeName.FREE_FOR_ALL))
    assert (after.mode, [team.names for team in after.teams]) == (ModeName.TOGETHER, [("A", "C")])


def test_the_pauses_glass_holds_but_not_its_last_round():
    match = play(match_on("S.F"), ChangeOptions(90, frozenset(), 3), LimitRounds(1))
    after = rematch_of(play_turn(match, found=2), Choices(rounds=5))
    assert (after.glass_seconds, after.forbidden, after.rounds, after.first_team) == (90, 3, 5, 1)
