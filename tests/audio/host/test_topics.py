"""What the host has to say, for a position."""

from random import Random

import pytest

from assets.source.sounds.script import Script
from game.audio.host import topics
from game.rules.modes.mode import ModeName
from game.rules.scoring import moves_after
from game.rules.secrecy import CardView
from game.table.card_views import TURNED_BACKS
from tests.support.positions import in_review, match_on, play_turn, skip_turns
from tests.support.show import with_pawns

TRACK = "S...................................ffffffF"
TOGETHER = {"mode": ModeName.TOGETHER, "players": ("",), "ghost_pace": 3}
FREE_FOR_ALL = {"mode": ModeName.FREE_FOR_ALL, "players": ("", "", "")}


def start(track=TRACK, **options):
    return with_pawns(match_on(track, **options))


def before(match, views=TURNED_BACKS):
    return list(topics.before_turn(match, frozenset(views)))


def after(match, **piles):
    review = in_review(match, **piles)
    return list(topics.after_moves(play_turn(match, **piles), moves_after(review, review.turn)))


def test_each_mode_says_who_plays_and_who_turns_round():
    assert before(start()) == ["up/martian", "join_judges"]
    assert before(start(**TOGETHER)) == ["up/martian", "one_looks"]
    assert before(start(**FREE_FOR_ALL)) == ["up/martian", "guesses/cat"]
    assert topics.during_count(start(), TURNED_BACKS) == "turn_round/martian"
    assert topics.during_count(start(**FREE_FOR_ALL), TURNED_BACKS) == "turn_round/cat"
    assert topics.during_count(start(**TOGETHER), TURNED_BACKS) == "get_set"


@pytest.mark.parametrize(("view", "cue"), [(CardView.PHONE, "take_phone"), (CardView.WINDOW, "take_screen")])
def test_nobody_turns_round_when_the_card_has_its_own_screen(view, cue):
    assert before(start(), {view}) == ["up/martian", cue]
    assert topics.during_count(start(), frozenset({view})) == "get_set"
    assert list(topics.end_of_turn(in_review(start()).turn, frozenset({view}), out_of_sand=True)) == [
        "time_up"
    ]


def test_blue_is_explained_by_the_rule_in_play():
    assert "blue" in before(start(positions=(37, 0)))
    assert "gentle_blue" in before(start(positions=(37, 0), rules="gentle-finish"))


def test_a_twist_is_announced_in_even_rounds_only():
    match = start(rules="surprises")
    assert before(match) == ["up/martian", "join_judges"]
    assert before(skip_turns(match, 2)) == ["up/martian", "twist_whisper", "join_judges"]


def test_the_last_round_is_announced_once_and_so_is_a_tie_break():
    firsts = [before(skip_turns(start(rounds=2), turns))[0] for turns in range(5)]
    assert firsts == ["up/martian", "up/cat", "last_round", "up/cat", "extra_round"]


@pytest.mark.parametrize(
    ("found", "cues"),
    [(0, ["blank"]), (3, ["score/3"]), (4, ["score/4", "streak"]), (13, ["huge_score", "streak"])],
)
def test_the_verdict_gives_the_score_and_salutes_a_streak(found, cues):
    assert list(topics.verdict(in_review(start(), found=found).turn)) == cues


def test_the_standing_is_given_when_the_lead_changes_and_after_each_round():
    assert after(start(), found=2) == ["leads/martian"]
    assert after(start(positions=(5, 1)), found=2) == []
    assert after(play_turn(start(), found=2), found=1) == ["leads/martian"]
    assert after(play_turn(start(), found=2), found=2) == ["level"]


def test_a_comeback_is_a_lead_taken_from_far_behind():
    assert after(start(positions=(1, 5)), found=5) == ["comeback", "leads/martian"]
    assert after(start(positions=(2, 5)), found=5) == ["leads/martian"]
    assert after(play_turn(start(), found=5), found=6) == ["leads/cat"]


def test_it_says_why_pawns_move_or_stay():
    assert after(start(positions=(5, 0)), buzzed=1) == ["gift/cat"]
    assert after(start(positions=(38, 37)), found=2, buzzed=1) == ["held", "held_gift"]
    assert after(start(positions=(5, 0, 0), **FREE_FOR_ALL), found=2, buzzed=1) == ["fouls_cost"]
    assert after(start(**TOGETHER), found=1) == ["ghost_moves", "ghost_leads"]
    assert after(start(**TOGETHER), found=5, buzzed=1) == ["ghost_gains", "leads/martian"]


def test_it_marks_half_way_the_home_straight_and_an_arrival_that_does_not_win():
    assert after(start(positions=(20, 0)), found=2) == ["halfway"]
    assert after(start(positions=(34, 0)), found=2) == ["near_finish/martian"]
    assert after(start(positions=(40, 0), rules="equal-turns"), found=3) == ["arrived"]
    assert after(start(positions=(0, 34), **TOGETHER))[-1] == "ghost_near_finish"


def test_the_winner_may_be_the_ghost():
    beaten = play_turn(start(positions=(40, 0), **TOGETHER), found=3)
    assert list(topics.victory(beaten)) == ["wins/martian", "ghost_beaten", "farewell"]
    assert list(topics.victory(play_turn(start(positions=(0, 40), **TOGETHER)))) == ["ghost_wins", "farewell"]


@pytest.mark.parametrize(
    "table", [{}, {"players": ("A:child B", "", "", "")}, TOGETHER, FREE_FOR_ALL | {"players": ("",) * 6}]
)
def test_every_cue_of_a_random_match_is_in_the_script(table):
    rng, cues = Random(1), set()
    for _ in range(4):
        match = start("S.21*....21*....21*....21*....ffffffF", rules="surprises", **table)
        cues |= set(topics.greeting(match))
        while match.winner is None:
            piles = {"found": rng.choice([0, 1, 2, 3, 5, 6, 8]), "buzzed": rng.choice([0, 0, 1])}
            cues |= {*before(match), *topics.verdict(in_review(match, **piles).turn), *after(match, **piles)}
            match = play_turn(match, **piles)
        cues |= set(topics.victory(match))
    assert {"double", "blue"} <= cues <= set(Script.read("fr").cues)
