"""The benchmark's trials still drive the game. Their speed is not tested."""

from game.benchmark import trials
from game.benchmark.screens import evening, screens
from tests.support.storage import opened


def test_a_buzz_shows_and_sounds_in_the_frame_that_reads_it(tmp_path):
    figures = trials.press(tmp_path)
    assert (figures["picture_frames_late"], figures["sound_frames_late"]) == (0, 0)


def test_the_evening_is_played_to_its_end(tmp_path):
    evening(tmp_path)
    with opened(tmp_path) as store:
        assert store.records.matches_played == 1


def test_the_walk_reaches_the_heaviest_screens(tmp_path):
    assert {"setup", "lobby", "board", "turn", "review", "victory"} <= set(screens(tmp_path))
