"""Which take of a sound an event gets, and which tune a board."""

import pytest

from game.audio.cues import board_tune, take_for
from game.audio.sounds import Tune
from game.rules.actions import FileCard
from game.rules.modes.mode import ModeName
from game.rules.turn import Pile
from game.table import events
from game.table.choices import PAWNS
from game.table.intents import KEYBOARD, Kind, Source
from tests.support.positions import in_turn, match_on, skip_turns
from tests.support.show import with_pawns

TRACK = "S..............ffffffF"


def take_after(*piles, by=KEYBOARD, **options):
    match = in_turn(with_pawns(match_on(**options)), *map(FileCard, piles))
    return take_for(events.Filed(match.turn.filings[-1].entry, piles[-1], by), match)


def test_found_climbs_with_a_streak_and_stays_at_the_top():
    assert [take_after(*[Pile.FOUND] * n) for n in (1, 2, 3, 8, 11)] == ["", "2", "3", "8", "8"]


@pytest.mark.parametrize("slip", [Pile.PASSED, Pile.BUZZED])
def test_a_pass_or_a_buzz_ends_the_streak(slip):
    assert take_after(Pile.FOUND, Pile.FOUND, slip, Pile.FOUND) == ""


def test_the_buzzer_is_that_of_the_side_that_pressed():
    assert take_after(Pile.BUZZED, by=Source("pad", Kind.PAD, 2), players=("", "", "")) == PAWNS[2]


def test_a_keyboard_buzzes_for_the_judges_or_for_the_only_team():
    assert take_after(Pile.BUZZED) == PAWNS[1]
    assert take_after(Pile.BUZZED, players=("",), mode=ModeName.TOGETHER) == PAWNS[0]


def test_each_board_of_ours_has_its_own_tune_and_any_other_borrows_one():
    ours = {board_tune(name, match_on(TRACK)) for name in ("classic", "express", "marathon")}
    assert ours == {Tune.BOARD, Tune.ISLAND, Tune.SPACE}
    assert {board_tune(f"jardin d’été {n}", match_on(TRACK)) for n in range(20)} == ours


def test_the_tune_is_tense_on_the_home_straight_and_in_the_last_round():
    assert board_tune("classic", match_on(TRACK, positions=(0, 14))) is Tune.BOARD
    assert board_tune("classic", match_on(TRACK, positions=(0, 15))) is Tune.FINISH
    assert board_tune("classic", match_on(TRACK, rounds=2)) is Tune.BOARD
    assert board_tune("classic", skip_turns(match_on(TRACK, rounds=2), 2)) is Tune.FINISH
