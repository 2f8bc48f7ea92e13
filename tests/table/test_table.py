"""The count, the sand and the presses. Who may press what is in test_roles.py."""

import math

import pytest

from game.rules.match import Phase
from game.rules.turn import Pile
from game.table import events
from game.table.intents import KEYBOARD, Press
from tests.support.positions import card, teams_of
from tests.support.table import BUZZ, FOUND, PASS, PAUSE, UNDO, WatchedTable, table_on


@pytest.fixture
def table():
    """The first card, "a", has just shown."""
    return table_on().begin()


def counting():
    table = table_on()
    table.start_turn(KEYBOARD)
    table.frame()
    return table


def assert_counts_three_seconds_then_shows(table, word):
    table.told.clear()
    table.resume()
    table.frame()
    table.wait(2.9)
    assert table.shown is None
    table.wait(0.11)
    assert table.shown == word
    assert [each.number for each in table.heard(events.Counted)] == [3, 2, 1]


# The count


def test_three_two_one_is_counted_for_three_seconds_before_the_card_shows():
    table = counting()
    for numbers in ([3], [3, 2], [3, 2, 1]):
        assert ([each.number for each in table.heard(events.Counted)], table.shown) == (numbers, None)
        table.wait(1)
    assert (table.shown, table.sand_left) == ("a", 60)


def test_the_frame_that_starts_the_turn_is_no_part_of_the_count():
    table = table_on()
    table.start_turn(KEYBOARD)
    table.update(5)
    assert (table.sand.count_left, table.paused) == (3, False)


def test_presses_during_the_count_do_nothing():
    table = counting()
    table.frame(FOUND, BUZZ)
    assert not table.start_turn(KEYBOARD)
    table.wait(4)
    assert (table.shown, table.piles) == ("a", [])


def test_a_pause_cancels_the_count():
    table = counting()
    table.wait(2)
    table.frame(PAUSE)
    table.wait(10)
    assert not table.heard(events.Dealt)
    assert_counts_three_seconds_then_shows(table, "a")


def test_a_pause_hides_the_card_and_stops_the_sand(table):
    table.wait(10)
    table.frame(PAUSE, FOUND)
    table.slowly(FOUND, BUZZ)
    assert (table.shown, table.sand_left, table.piles) == (None, 50, [])


def test_every_return_to_a_live_card_has_the_same_count(table):
    table.slowly(FOUND, PAUSE)
    assert_counts_three_seconds_then_shows(table, "b")
    assert table.sand_left == 58


def test_a_resumed_match_has_the_same_count_and_its_sand(table):
    table.slowly(FOUND)
    resumed = WatchedTable(table.recording, table.sand.spent)
    resumed.wait(10)
    assert_counts_three_seconds_then_shows(resumed, "b")
    assert resumed.sand_left == 58


def test_leaving_a_pause_between_turns_starts_no_turn():
    table = table_on()
    table.pause()
    assert not table.start_turn(KEYBOARD)
    table.resume()
    table.wait(5)
    assert not table.in_turn


def test_a_start_taken_back_during_the_count_spends_no_card():
    table = counting()
    table.cancel_start()
    table.wait(5)
    assert not table.in_turn
    assert table.begin().shown == "a"


# The sand


@pytest.mark.parametrize("frame", [1 / 144, 1 / 62, 1 / 30, 0.37, 1.0])
def test_the_sand_is_right_to_within_one_frame_of_any_length(table, frame):
    for _ in range(math.ceil(60 / frame) - 1):
        table.update(frame)
    assert table.shown == "a"
    table.update(frame)
    table.update(1e-6)  # Rounding in the sum of the frames.
    assert (table.sand_left, table.heard(events.TurnEnded)) == (0, [events.TurnEnded(out_of_sand=True)])


def test_a_stall_of_over_a_second_pauses_and_costs_no_sand(table):
    table.wait(10)
    table.update(1.01)
    assert (table.paused, table.shown, table.sand_left) == (True, None, 50)
    assert "froze" in str(table.heard(events.Paused)[0].reason)


def test_a_stall_during_the_count_shows_no_card():
    table = counting()
    table.update(30)
    assert table.paused
    assert not table.heard(events.Dealt)


def test_a_stall_between_turns_pauses_nothing():
    table = table_on()
    table.update(30)
    assert not table.paused


def test_the_sand_does_not_stop_for_a_buzz(table):
    table.slowly(BUZZ)
    assert (table.piles, table.sand_left) == (["buzzed"], 58)


def test_undo_gives_no_time_back(table):
    table.slowly(FOUND, UNDO)
    assert (table.shown, table.piles, table.sand_left) == ("a", [], 56)


def test_each_turn_has_a_full_glass(table):
    table.wait(60)
    table.score()
    assert table.sand_left == 60
    assert table.begin().sand_left == 60


def announcements(table):
    """Each half time and last second, with the sand that was left."""
    heard = []
    table.listen(lambda event: heard.append((table.sand_left, event)))
    table.wait(200)
    return [(left, each) for left, each in heard if isinstance(each, events.HalfTime | events.LastSeconds)]


LAST_TEN = [(left, events.LastSeconds(left)) for left in range(10, 0, -1)]


def test_half_time_and_the_last_ten_seconds_are_announced(table):
    assert announcements(table) == [(30, events.HalfTime(second_glass=False)), *LAST_TEN]


def test_a_double_turn_drains_two_glasses_one_after_the_other():
    table = table_on("S2.F", positions=(1, 0)).begin()
    assert table.sand_left == 120
    assert announcements(table) == [(60, events.HalfTime(second_glass=True)), *LAST_TEN]


def test_there_is_something_to_save_in_every_second_of_sand(table):
    for _ in range(3):
        table.told.clear()
        table.wait(1)
        assert table.heard(events.Progressed)


# Two presses at once?


def test_the_first_of_two_presses_files_the_card(table):
    table.frame(PASS, FOUND)
    assert (table.piles, table.shown) == (["passed"], "b")


@pytest.mark.parametrize("other", [FOUND, PASS])
def test_within_one_frame_a_buzz_comes_first(table, other):
    table.frame(other, BUZZ)
    assert table.piles == ["buzzed"]


@pytest.mark.parametrize("first", [FOUND, PASS, BUZZ])
@pytest.mark.parametrize("second", [FOUND, PASS])
def test_for_400_ms_found_and_pass_do_nothing(table, first, second):
    table.frame(first)
    table.wait(0.39)
    table.frame(second)
    assert table.shown == "b"
    table.wait(0.02)
    table.frame(second)
    assert table.shown == "c"


def test_a_slip_can_be_undone_and_refiled_at_once(table):
    for press in (FOUND, UNDO, PASS):
        table.frame(press)
    assert table.piles == ["passed"]


def test_undo_with_nothing_filed_does_nothing(table):
    table.frame(UNDO)
    assert (table.shown, table.heard(events.Undone)) == ("a", [])


# A buzz just after a filing?


@pytest.mark.parametrize("filing", [FOUND, PASS])
def test_for_1_2_s_a_buzz_contests_the_card_just_filed(table, filing):
    table.frame(filing)
    table.wait(1.19)
    table.frame(BUZZ, BUZZ)
    assert [(each.entry.word, each.contested) for each in table.match.turn.filings] == [("a", True)]
    assert (table.shown, table.heard(events.Contested)) == ("b", [events.Contested(KEYBOARD)])


def test_for_1_2_s_a_second_buzz_never_costs_the_new_card(table):
    table.frame(BUZZ)
    table.wait(1.19)
    table.frame(BUZZ)
    assert (table.piles, table.heard(events.Contested)) == (["buzzed"], [])


def test_after_1_2_s_a_buzz_concerns_the_new_card(table):
    table.frame(FOUND)
    table.wait(1.19)
    table.frame(BUZZ)
    table.wait(0.02)
    table.frame(BUZZ)
    assert table.piles == ["found", "buzzed"]


def test_after_an_undo_a_buzz_concerns_the_card_that_came_back(table):
    table.slowly(FOUND)
    for press in (FOUND, UNDO, BUZZ):
        table.frame(press)
    assert (table.piles, table.heard(events.Contested)) == (["found", "buzzed"], [])


# The end of a turn


@pytest.mark.parametrize("play", [FOUND, PASS, BUZZ, UNDO])
def test_a_press_after_the_sand_has_run_out_files_nothing(table, play):
    table.slowly(FOUND)
    table.wait(57.9)
    table.press(Press(KEYBOARD, play=play))
    table.update(0.2)
    table.slowly(play)
    assert (table.match.phase, table.piles) == (Phase.REVIEW, ["found", "timeout"])


def test_with_no_card_left_the_turn_ends_before_the_sand():
    table = table_on(cards="ab").begin()
    table.slowly(FOUND, PASS)
    table.wait(60)
    assert table.heard(events.TurnEnded) == [events.TurnEnded(out_of_sand=False)]
    assert table.piles == ["found", "passed"]


def test_a_ban_names_its_card(table):
    table.slowly(FOUND)
    table.wait(60)
    table.ban(1, True)
    assert table.heard(events.Banned) == [events.Banned(card("b"), True)]
    assert table.match.pack.banned == {"b"}


def test_the_last_turn_can_be_reopened_from_a_pause_in_the_next_count(table):
    table.wait(60)
    table.score()
    table.start_turn(KEYBOARD)
    table.frame(PAUSE)
    table.reopen()
    table.refile(0, Pile.FOUND)
    table.score()
    assert (table.match.positions, table.in_turn, table.paused) == ((1, 0), False, False)


def test_the_chosen_lone_guesser_holds_for_one_turn():
    table = table_on("S1.F", positions=(1, 1), players=("A B C D", "Y Z"))
    assert (table.describer, table.guesser) == ("B", "C")
    table.choose_guesser("A")
    assert (table.begin().describer, table.guesser) == ("B", "A")
    for _ in range(2):
        table.wait(60)
        table.score()
        table.begin()
    assert (table.describer, table.guesser) == ("C", "D")


def test_a_lone_guesser_who_leaves_is_replaced():
    table = table_on("S1.F", positions=(1, 0), players=("A B C", "Y Z"))
    table.choose_guesser("A")
    table.change_teams(teams_of("B C", "Y Z"))
    assert table.begin().guesser == "C"


def test_each_card_that_comes_into_the_hand_has_a_new_number(table):
    numbers = [table.card_number]
    for press in (FOUND, UNDO, PASS):
        table.slowly(press)
        numbers.append(table.card_number)
    assert numbers == sorted(set(numbers))


def test_the_record_replays_to_the_match_on_the_table(table):
    table.slowly(FOUND, PASS, UNDO, BUZZ)
    table.wait(60)
    table.refile(1, Pile.FOUND)
    table.score()
    assert table.recording.replay() == table.match
    assert table.recording.actions[-1].positions == (2, 0)


def test_a_turn_is_announced_again_only_if_it_has_changed():
    table = table_on(players=("A B:child", "Y Z"))
    table.announce()
    table.change_teams(teams_of("A B:child", "X Y Z"))
    table.choose_describer("B")
    assert [(each.describer, each.seconds) for each in table.heard(events.Ready)] == [("A", 60), ("B", 90)]
