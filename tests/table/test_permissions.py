"""What each device may do at the table. Team 0 describes."""

import pytest

from game.rules.modes.mode import ModeName
from game.table.intents import KEYBOARD, MOUSE, Kind, Press, Source
from tests.support.table import BUZZ, FOUND, PASS, PAUSE, UNDO, pad, table_on

DESCRIBER, TEAM_MATE, OPPONENT = pad("describer", 0), pad("team-mate", 0), pad("opponent", 1)
SIDELESS = [KEYBOARD, MOUSE, pad("no side")]


def piles_after(source, *plays, starter=DESCRIBER):
    """On a pad every face button is also a buzzer."""
    table = table_on().begin(starter)
    table.slowly(*(Press(source, play=play, buzzer=source.kind is Kind.PAD) for play in plays))
    return table.piles


@pytest.mark.parametrize("source", SIDELESS, ids=lambda source: source.id)
def test_a_device_without_a_side_can_do_everything(source):
    assert table_on(first_team=1).start_turn(source)
    assert piles_after(source, FOUND, PASS, BUZZ, BUZZ, UNDO) == ["found", "passed", "buzzed"]


@pytest.mark.parametrize("team", [0, 1])
def test_only_the_describing_side_starts_a_turn(team):
    table = table_on(first_team=team)
    assert not table.start_turn(pad("theirs", 1 - team))
    assert table.start_turn(pad("ours", team))


def test_the_device_that_starts_the_turn_is_the_describers_and_no_other_of_that_side_files():
    assert piles_after(DESCRIBER, FOUND, PASS) == ["found", "passed"]
    assert piles_after(TEAM_MATE, FOUND, PASS) == []


@pytest.mark.parametrize("starter", SIDELESS, ids=lambda source: source.id)
def test_if_a_device_without_a_side_started_it_any_of_that_side_may(starter):
    assert piles_after(TEAM_MATE, FOUND, PASS, starter=starter) == ["found", "passed"]


def test_once_the_describers_device_is_forgotten_any_of_that_side_may():
    table = table_on().begin(DESCRIBER)
    table.cancel_start()
    table.frame(Press(TEAM_MATE, play=FOUND))
    assert table.piles == ["found"]


def test_the_describing_side_undoes_a_find_or_a_pass():
    assert piles_after(DESCRIBER, FOUND, FOUND, PASS, UNDO, UNDO) == ["found"]


def test_the_describing_side_cannot_undo_a_buzz():
    table = table_on().begin(DESCRIBER)
    table.slowly(Press(OPPONENT, buzzer=True), Press(DESCRIBER, play=UNDO))
    assert table.piles == ["buzzed"]


def test_the_describing_side_does_not_buzz():
    assert piles_after(DESCRIBER, BUZZ) == []


@pytest.mark.parametrize("play", [FOUND, PASS, BUZZ, UNDO, None])
def test_on_the_other_side_every_face_and_shoulder_button_of_a_pad_buzzes(play):
    assert piles_after(OPPONENT, play) == ["buzzed"]


def test_on_the_other_side_only_the_red_button_of_a_handset_does():
    handset = Source("handset", Kind.HANDSET, 1)
    table = table_on().begin(DESCRIBER)
    table.slowly(FOUND, *(Press(handset, play=play) for play in (UNDO, FOUND, PASS)))
    table.frame(Press(handset, play=BUZZ, buzzer=True))
    assert table.piles == ["found", "buzzed"]


def test_an_opponents_found_button_is_a_buzz_and_so_comes_first_in_its_frame():
    table = table_on().begin(DESCRIBER)
    table.frame(Press(DESCRIBER, play=FOUND, buzzer=True), Press(OPPONENT, play=FOUND, buzzer=True))
    assert table.piles == ["buzzed"]


@pytest.mark.parametrize("source", [DESCRIBER, TEAM_MATE, OPPONENT, KEYBOARD], ids=lambda source: source.id)
def test_anyone_may_pause(source):
    table = table_on().begin(DESCRIBER)
    table.frame(Press(source, play=PAUSE))
    assert table.paused


def test_together_the_describer_owns_up_to_a_foul_and_may_undo_it():
    table = table_on(mode=ModeName.TOGETHER, players=("",)).begin(DESCRIBER)
    table.slowly(*(Press(source, play=BUZZ, buzzer=True) for source in (TEAM_MATE, DESCRIBER, DESCRIBER)))
    table.slowly(Press(DESCRIBER, play=UNDO, buzzer=True))
    assert table.piles == ["buzzed"]


def test_each_for_themselves_the_guessers_pad_does_nothing_and_the_others_buzz():
    table = table_on(mode=ModeName.FREE_FOR_ALL, players=("A", "B", "C")).begin()
    table.slowly(*(Press(pad("any", side), play=FOUND, buzzer=True) for side in (0, 1, 2)))
    assert table.piles == ["found", "buzzed"]
