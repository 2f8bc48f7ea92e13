"""The lengths that set-up shows, against matches played through the real rules."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from statistics import fmean

import pytest

from game.boards.library import BUILT_IN, BoardLibrary
from game.rules.house_rules import HouseRule
from game.rules.match import Match, Phase, Setup
from game.rules.modes.mode import ModeName
from game.rules.modes.together import paces
from game.rules.teams import Team
from game.setup import lengths
from game.table.choices import Choices
from tests.support.positions import card, play_turn, teams_of

CARDS = tuple(card(f"word {number}") for number in range(60))
MATCHES = 20
#: A lone guesser finds fewer words. The estimate does not know this.
SOLO = 0.75
TABLES = [
    (ModeName.TEAMS, 2),
    (ModeName.TEAMS, 3),
    (ModeName.TEAMS, 4),
    (ModeName.TOGETHER, 1),
    (ModeName.FREE_FOR_ALL, 3),
    (ModeName.FREE_FOR_ALL, 6),
]


@cache
def tracks():
    library = BoardLibrary(Path(__file__).parent)
    return {name: library.load(name).track for name in BUILT_IN}


def table(mode, count, **options):
    rules = frozenset({HouseRule.EQUAL_TURNS} if count > 2 else ())
    return replace(Choices(teams=(Team(),) * count, mode=mode, house_rules=rules), **options)


def happenings(rng, per_minute, seconds):
    """How many times something happens, at random moments."""
    count, clock = 0, rng.expovariate(per_minute / 60)
    while clock < seconds:
        count, clock = count + 1, clock + rng.expovariate(per_minute / 60)
    return count


def minutes_of_a_match(choices, rng):
    setup = Setup(
        choices.teams,
        tracks()[choices.board],
        CARDS,
        glass_seconds=choices.glass_seconds,
        house_rules=choices.house_rules,
        mode=choices.mode,
        ghost_pace=choices.ghost_pace or paces(choices.glass_seconds)[0],
        rounds=choices.rounds,
    )
    match, seconds = Match.start(setup), 0
    while match.phase is not Phase.OVER:
        assert len(match.scored) < 500, "the match does not end"
        sand, words = match.seconds, lengths.WORDS * (SOLO if match.cell.is_solo else 1)
        match = play_turn(match, *(happenings(rng, n, sand) for n in (words, lengths.FOULS, lengths.PASSES)))
        seconds += sand + lengths.SECONDS_BETWEEN_TURNS
    return seconds / 60


@cache
def simulated(choices):
    rng = Random(1)
    return fmean(minutes_of_a_match(choices, rng) for _ in range(MATCHES))


def shown(choices):
    return lengths.estimate(choices, tracks()[choices.board]).minutes


@pytest.mark.parametrize(("mode", "count"), TABLES)
@pytest.mark.parametrize(("board", "glass"), [("express", 30), ("classic", 60), ("marathon", 120)])
def test_a_race_to_the_finish_ends_and_lasts_as_shown_within_a_quarter(mode, count, board, glass):
    choices = table(mode, count, board=board, glass_seconds=glass)
    assert simulated(choices) == pytest.approx(shown(choices), rel=0.25)


@pytest.mark.parametrize(("mode", "count"), TABLES)
def test_each_length_on_offer_is_true_within_a_quarter(mode, count):
    for wished in lengths.LENGTHS:
        choices = lengths.fitted(table(mode, count, minutes=wished), tracks())
        assert simulated(choices) == pytest.approx(shown(choices), rel=0.25)
        is_the_longest_race = choices.board == "marathon" and shown(choices) < wished
        assert is_the_longest_race or shown(choices) == pytest.approx(wished, rel=0.25)


@pytest.mark.parametrize(
    "choices",
    [
        table(ModeName.TOGETHER, 1, ghost_pace=7),
        table(ModeName.TEAMS, 2, glass_seconds=30, house_rules=frozenset({HouseRule.GENTLE_FINISH})),
        table(ModeName.TEAMS, 2, house_rules=frozenset({HouseRule.PASS_PENALTY})),
        table(ModeName.TEAMS, 2, teams=teams_of("Zoé:child Tom:child", "Léa:child Max"), rounds=4),
    ],
    ids=["a fast ghost", "gentle finish", "costly passes", "children"],
)
def test_the_estimate_follows_the_options(choices):
    assert simulated(choices) == pytest.approx(shown(choices), rel=0.25)


def test_a_longer_match_takes_a_longer_board():
    boards = [lengths.fitted(Choices(minutes=wished), tracks()).board for wished in (15, 25, 45)]
    assert boards == ["express", "classic", "marathon"]


def test_those_who_would_not_describe_are_counted_but_not_those_who_only_guess():
    choices = Choices(teams=teams_of("A B C D E:guesses-only", "F G H"), rounds=2)
    assert lengths.left_out(choices, tracks()["classic"]) == 3
    assert lengths.left_out(replace(choices, rounds=None), tracks()["classic"]) == 0
