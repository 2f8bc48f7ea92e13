import errno
import json
from unittest.mock import Mock

import pytest

from game.rules.turn import Pile
from game.storage.event_file import EventFile
from game.table.events import Dealt
from game.text.messages import Problem
from tests.support.positions import card
from tests.support.table import BUZZ, FOUND, PASS, UNDO, table_on


@pytest.fixture
def path(tmp_path):
    return tmp_path / "events.jsonl"


@pytest.fixture
def event_file(path):
    event_file = EventFile(path, clock=lambda: 12.5, warn=pytest.fail)
    yield event_file
    event_file.close()


def read(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def story(path):
    """Each event without its time, and of a card only the word."""
    dropped = ("t", "forbidden", "colour")
    return [tuple(value for key, value in line.items() if key not in dropped) for line in read(path)]


def heard_by(event_file, table):
    table.listen(event_file.on_event)
    return table.begin()


def test_each_line_is_one_object_with_its_event_and_time_flushed_at_once(path):
    event_file = EventFile(path, clock=iter([1.5, 2.25]).__next__, warn=pytest.fail)
    event_file.write("scene", name="title")
    event_file.write("seat", team=None)
    assert read(path) == [
        {"event": "scene", "t": 1.5, "name": "title"},
        {"event": "seat", "t": 2.25, "team": None},
    ]
    event_file.close()


def test_events_are_appended(path):
    for name in ("title", "board"):
        event_file = EventFile(path, clock=lambda: 0, warn=pytest.fail)
        event_file.write("scene", name=name)
        event_file.close()
    assert story(path) == [("scene", "title"), ("scene", "board")]


def test_the_file_is_utf_8(event_file, path):
    event_file.write("card", word="cœur")
    assert "cœur".encode() in path.read_bytes()


def test_a_word_that_cannot_be_encoded_still_makes_one_valid_line(event_file, path):
    event_file.write("card", word="two\nlines \ud800")
    assert story(path) == [("card", "two\nlines ?")]


def test_only_events_of_the_attract_mode_have_demo(event_file, path):
    for event_file.demo in (True, False):
        event_file.write("time_up")
    assert [line.get("demo", "absent") for line in read(path)] == [True, "absent"]


def test_each_event_has_its_public_fields(event_file, path):
    table = heard_by(event_file, table_on("S.F"))
    table.slowly(FOUND, UNDO, FOUND, FOUND)
    table.wait(60)
    table.score()
    table.reopen()
    assert {line.pop("event"): set(line) - {"t"} for line in read(path)} == {
        "card": {"word", "forbidden", "colour"},
        "filed": {"word", "pile"},
        "undone": {"word"},
        "time_up": set(),
        "scored": {"positions"},
        "won": {"team"},
        "reopened": {"positions"},
    }


def test_a_card_event_holds_the_whole_card(event_file, path):
    event_file.on_event(Dealt(card("pâté", "red")))
    forbidden = ["one", "two", "three", "four", "five"]
    assert read(path) == [
        {"event": "card", "t": 12.5, "word": "pâté", "forbidden": forbidden, "colour": "red"}
    ]


def test_a_turn_is_told_in_order(event_file, path):
    table = heard_by(event_file, table_on())
    table.slowly(FOUND, PASS, UNDO, BUZZ)
    table.wait(60)
    table.score()
    assert story(path) == [
        ("card", "a"),
        ("filed", "a", "found"),
        ("card", "b"),
        ("filed", "b", "passed"),
        ("card", "c"),
        ("undone", "b"),
        ("card", "b"),
        ("filed", "b", "buzzed"),
        ("card", "c"),
        ("time_up",),
        ("scored", [1, 1]),
    ]


def test_a_contested_card_is_not_filed_again(event_file, path):
    table = heard_by(event_file, table_on())
    table.frame(FOUND)
    table.frame(BUZZ)
    assert story(path) == [("card", "a"), ("filed", "a", "found"), ("card", "b")]


def test_running_out_of_cards_is_not_time_up(event_file, path):
    heard_by(event_file, table_on(cards="a")).slowly(FOUND)
    assert story(path) == [("card", "a"), ("filed", "a", "found")]


def test_won_comes_right_after_the_last_scored_and_reopened_gives_the_positions_before(event_file, path):
    table = heard_by(event_file, table_on("S..F", positions=(1, 2)))
    table.wait(60)
    table.refile(0, Pile.BUZZED)
    table.score()
    table.reopen()
    assert story(path)[-3:] == [("scored", [1, 3]), ("won", 1), ("reopened", [1, 2])]


def test_positions_are_never_past_arrivee(event_file, path):
    table = heard_by(event_file, table_on("S.F", rules="equal-turns", positions=(5, 5)))
    table.slowly(FOUND)
    table.wait(60)
    table.score()
    table.reopen()
    assert story(path)[-2:] == [("scored", [2, 2]), ("reopened", [2, 2])]


def test_without_a_path_nothing_is_written_or_even_timed():
    clock, warn = Mock(), Mock()
    event_file = EventFile(None, clock, warn)
    event_file.write("time_up")
    event_file.close()
    assert not clock.called
    assert not warn.called


def test_a_file_that_cannot_be_opened_is_named_in_one_clear_line(tmp_path):
    with pytest.raises(Problem, match=r"events\.jsonl: the events cannot be written"):
        EventFile(tmp_path / "no such folder" / "events.jsonl", clock=lambda: 0, warn=pytest.fail)


def test_a_full_disk_is_told_once_and_the_game_goes_on():
    path, warnings = Mock(), []
    path.open().write.side_effect = path.open().close.side_effect = OSError(errno.ENOSPC, "No space left")
    table = heard_by(EventFile(path, clock=lambda: 0, warn=warnings.append), table_on())
    table.slowly(FOUND)
    assert table.shown == "b"
    assert ["No space left" in str(warning) for warning in warnings] == [True]
