"""Measures of the shipped sound files. Levels are in decibels under full scale."""

import math
import wave
from array import array
from functools import cache
from itertools import accumulate, pairwise

import pygame
import pytest

from game.audio.speaker import SOUNDS, Sound, Tune

RATE = 44_100
FULL_SCALE = 32_768
TURN_SIGNALS = ["found", "pass", "undo", "count", "go", "half_time", "glass_turn", "last_ten"]
FAMILIES = {
    -11: ["buzz"],
    -17: ["time_up", "victory"],
    -19: [*TURN_SIGNALS, "special", "stuck"],
    -23: ["confirm", "back", "refuse", "join", "notice"],
    -26: ["hop", "land", "whoosh", "bubble"],
    -29: ["tick", "move"],
    -33: ["deal"],
}
LEVELS = {name: level for level, names in FAMILIES.items() for name in names}
TUNE_LEVELS = {Tune.TITLE: -26, Tune.BOARD: -29}


@cache
def effect(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


@cache
def sides(tune):
    """Left and right, as the game's own decoder gives them."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    samples = array("h", pygame.mixer.Sound(SOUNDS / f"{tune}.ogg").get_raw())
    pygame.mixer.quit()
    return samples[::2], samples[1::2]


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def heard_powers(samples):
    """Squared samples after a 150 Hz high-pass: a television plays little below that."""
    keep = 1 / (1 + 2 * math.pi * 150 / RATE)
    steps = (after - before for before, after in pairwise(samples))
    return (value * value for value in accumulate(steps, lambda last, step: keep * (last + step)))


def decibels(power):
    return 10 * math.log10(power / FULL_SCALE**2)


def loudest_tenth_of_a_second(samples):
    window = RATE // 10
    energy = list(accumulate(heard_powers([0, *samples, *[0] * window]), initial=0))
    return decibels(max(end - start for start, end in zip(energy, energy[window:], strict=False)) / window)


def test_the_files_are_those_that_the_speaker_names_and_stay_small():
    files = list(SOUNDS.iterdir())
    assert {file.name for file in files} == {f"{s}.wav" for s in Sound} | {f"{t}.ogg" for t in Tune}
    assert sum(file.stat().st_size for file in files) < 2_500_000


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_is_as_loud_as_its_family(sound):
    assert loudest_tenth_of_a_second(effect(sound)) == pytest.approx(LEVELS[sound], abs=0.5)


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_starts_at_once(sound):
    samples = effect(sound)
    assert peak(samples[: RATE // 100]) > peak(samples) / 10


@pytest.mark.parametrize("sound", Sound)
def test_an_effect_has_no_clipping_offset_or_click_at_its_ends(sound):
    samples = effect(sound)
    assert peak(samples) < 0.6
    assert abs(sum(samples) / len(samples)) < 1
    assert peak(samples[:2]) < 0.001
    assert peak(samples[-RATE // 1000 :]) < 0.001


def test_the_buzz_is_at_full_strength_within_five_milliseconds():
    assert peak(effect("buzz")[: RATE // 200]) > 0.8 * peak(effect("buzz"))


@pytest.mark.parametrize("name", [*TURN_SIGNALS, "buzz", "tick", "deal"])
def test_a_sound_that_people_talk_through_is_short(name):
    assert len(effect(name)) < 0.75 * RATE


@pytest.mark.parametrize(
    "names",
    ["buzz time_up tick", "buzz found deal", "buzz last_ten tick deal", "buzz glass_turn deal"],
)
def test_sounds_that_meet_cannot_clip_however_they_line_up(names):
    assert sum(peak(effect(name)) for name in names.split()) < 1


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_leaves_room_for_any_effect(tune):
    assert max(map(peak, sides(tune))) + max(peak(effect(sound)) for sound in Sound) < 1


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_has_its_level_and_no_offset(tune):
    middle = [(left + right) / 2 for left, right in zip(*sides(tune), strict=True)]
    assert decibels(sum(heard_powers(middle)) / len(middle)) == pytest.approx(TUNE_LEVELS[tune], abs=0.5)
    assert abs(sum(middle) / len(middle)) < 5


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_loops_on_the_beat_with_no_gap_or_click(tune):
    for side in sides(tune):
        assert len(side) == 30 * RATE
        assert peak(side[:100]) > 0.01
        assert peak(side[-100:]) > 0.003
        assert abs(side[0] - side[-1]) / FULL_SCALE < 0.006
