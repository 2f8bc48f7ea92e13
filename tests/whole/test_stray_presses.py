"""Somebody presses the wrong thing, many times, or pulls every cable."""

import pytest

from game.rules.turn import Pile
from game.scenes.home.crash import GUARD_SECONDS
from tests.support.controls import EAST, RED, SOUTH, pad
from tests.support.game import ENTER, ESCAPE
from tests.support.hands import SHOULDERS, START
from tests.support.virtual_pad import VirtualPad

SHORT = ("--quick", "--level", "express", "--turn-seconds", "3")


def hammer(game, device, button, seconds):
    for _ in range(round(seconds * 4)):
        game.tap(device, button)
        game.frame(0.25)


def in_a_turn(game, plug, *names):
    pads = [plug(game, pad(name)) for name in names]
    for side, each in enumerate(pads):
        game.tap(each, SHOULDERS[side % 2])
    game.tap(pads[0], SOUTH)
    game.wait_for_card()
    return pads


@pytest.mark.parametrize(("make", "button"), [(pad, SOUTH), (VirtualPad.buzz, RED)])
def test_hammering_through_the_bell_closes_no_review_and_starts_no_turn(launch, plug, make, button):
    game = launch(*SHORT)
    device = plug(game, make())
    game.start_turn()
    hammer(game, device, button, 8)
    assert game.scene == "review"
    game.wait(0.5)
    hammer(game, device, button, 8)
    assert (game.scene, len(game.events("scored")), game.table.match.can_reopen) == ("board", 1, True)


@pytest.mark.parametrize("button", [SOUTH, EAST, SHOULDERS[0]])
def test_a_buzzer_pressed_as_a_pause_opens_neither_closes_it_nor_changes_sides(launch, plug, button):
    game = launch(*SHORT)
    describer, judge = in_a_turn(game, plug, "One", "Two")
    game.tap(describer, START)
    hammer(game, judge, button, 3)
    assert (game.scene, [seat.side for seat in game.app.seating.pads]) == ("pause", [0, 1])
    game.wait(0.5)
    game.tap(judge, SOUTH)
    assert game.scene == "turn"


def test_no_stray_press_closes_the_crash_screen(launch):
    game = launch(*SHORT)
    game.app.navigation.show_crash(None)
    game.key(ESCAPE, ENTER)
    assert game.scene == "crash"
    game.wait(GUARD_SECONDS)
    game.key(ENTER)
    assert game.scene == "board"


def test_the_pause_names_every_device_that_is_unplugged(launch, plug):
    game = launch(*SHORT)
    first, second, third = in_a_turn(game, plug, "One", "Two", "Three")
    first.unplug()
    second.unplug()
    game.frame()
    third.unplug()
    game.frame()
    assert all(game.reads(name) for name in ("One 1", "Two 2", "Three 3")) and game.reads("unplugged")


def test_identical_pads_that_come_back_file_nothing_until_they_choose(launch, plug):
    game = launch("--quick")
    *twins, mate = in_a_turn(game, plug, "Twin", "Twin", "Mate")
    for twin in twins:
        twin.unplug()
    game.frame()
    judge, describer = plug(game, pad("Twin")), plug(game, pad("Twin"))
    game.key(ENTER)
    game.wait_for_card()
    game.tap(judge, SOUTH)
    assert game.piles == []
    game.key(ESCAPE)
    game.tap(judge, SHOULDERS[1])
    game.tap(describer, SHOULDERS[0])
    assert not game.reads("which side")
    game.key(ENTER)
    game.wait_for_card()
    game.tap(mate, SOUTH)
    assert game.piles == []
    game.tap(describer, SOUTH)
    assert game.piles == [Pile.FOUND]
