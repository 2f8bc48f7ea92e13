from dataclasses import replace

from game.rules.teams import Team
from game.table.evening import BREAK_SECONDS, Evening
from tests.support.positions import match_on, play_turn, players_of


def won_by(pawn, names=""):
    match = match_on("S.F")
    return play_turn(replace(match, teams=(Team("", players_of(names), pawn), Team())), found=2)


def test_a_team_keeps_its_wins_when_its_players_change():
    evening = Evening().after(won_by("cat", "A B"), 1).after(won_by("cat", "A C"), 2).after(won_by("owl"), 3)
    assert [evening.wins(Team(pawn=pawn)) for pawn in ("cat", "owl", "frog")] == [2, 1, 0]
    assert evening.leader == ("A", 2)


def test_nobody_leads_in_a_tie_or_without_names():
    assert Evening().after(won_by("cat", "A B"), 1).leader is None
    assert Evening().after(won_by("cat"), 1).leader is None


def test_an_unfinished_match_does_not_count():
    assert Evening().after(match_on(), 1).winners == ()


def test_a_game_left_running_overnight_starts_a_new_evening():
    evening = Evening().after(won_by("cat"), 1).after(won_by("owl"), 1 + BREAK_SECONDS)
    assert [team.pawn for team in evening.winners] == ["owl"]


def test_somebody_who_now_plays_alone_keeps_the_wins_of_their_team():
    evening = Evening().after(won_by("cat", "A B"), 1)
    assert [evening.wins(Team(name, players_of(name), "owl")) for name in "ABC"] == [1, 1, 0]
