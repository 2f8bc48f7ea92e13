"""Measures of the shipped sound files. Levels are in decibels under full scale."""

import math
import wave
from array import array
from functools import cache
from itertools import accumulate, pairwise

import pygame
import pytest

from game.audio.cues import TOP_OF_STREAK
from game.audio.sounds import FANFARE_SECONDS, SOUNDS, TUNE_SECONDS, Sound, Tune
from game.table.choices import PAWNS

RATE = 44_100
FULL_SCALE = 32_768
BUZZERS = ["buzz", *(f"buzz_{pawn}" for pawn in PAWNS)]
FOUNDS = ["found", *(f"found_{streak}" for streak in range(2, TOP_OF_STREAK + 1))]
TURN_SIGNALS = [*FOUNDS, "pass", "undo", "count", "go", "half_time", "glass_turn"]
FAMILIES = {
    -11: BUZZERS,
    -16: ["last_ten", "tick"],
    -17: ["time_up", "victory"],
    -19: [*TURN_SIGNALS, "special", "stuck"],
    -22: ["applause", "groan"],
    -23: ["confirm", "back", "refuse", "join", "notice"],
    -26: ["hop", "land", "whoosh", "bubble", "flip"],
    -29: ["move", "wheel_tick"],
    -33: ["deal"],
}
LEVELS = {name: level for level, names in FAMILIES.items() for name in names}
TUNE_LEVELS = {Tune.TITLE: -26, Tune.BOARD: -28, Tune.ISLAND: -28, Tune.SPACE: -28, Tune.FINISH: -27}


@cache
def effect(name):
    with wave.open(str(SOUNDS / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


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
    assert {file.stem for file in SOUNDS.glob("*.wav")} == set(LEVELS) >= set(Sound)
    assert {file.stem for file in SOUNDS.glob("*.ogg")} == set(Tune)
    assert sum(file.stat().st_size for file in SOUNDS.rglob("*")) < 25_000_000


@pytest.mark.parametrize("sound", LEVELS)
def test_an_effect_is_as_loud_as_its_family(sound):
    assert loudest_tenth_of_a_second(effect(sound)) == pytest.approx(LEVELS[sound], abs=0.5)


@pytest.mark.parametrize("sound", LEVELS)
def test_an_effect_starts_at_once(sound):
    samples = effect(sound)
    assert peak(samples[: RATE // 100]) > peak(samples) / 10


@pytest.mark.parametrize("sound", LEVELS)
def test_an_effect_has_no_clipping_offset_or_click_at_its_ends(sound):
    samples = effect(sound)
    assert peak(samples) < 0.6
    assert abs(sum(samples) / len(samples)) < 1
    assert peak(samples[:2]) < 0.001
    assert peak(samples[-RATE // 1000 :]) < 0.001


@pytest.mark.parametrize("name", BUZZERS)
def test_a_buzzer_is_at_full_strength_within_five_milliseconds(name):
    assert peak(effect(name)[: RATE // 200]) > 0.7 * peak(effect(name))


def test_each_pawn_has_a_buzzer_of_its_own():
    assert len({effect(name).tobytes() for name in BUZZERS}) == len(BUZZERS)


def test_found_climbs_an_octave_with_a_streak():
    crossings = [sum(a < 0 <= b for a, b in pairwise(effect(name)[RATE // 5 : RATE // 3])) for name in FOUNDS]
    assert crossings == sorted(set(crossings))
    assert crossings[-1] / crossings[0] == pytest.approx(2, abs=0.05)


def test_the_victory_screen_knows_how_long_the_fanfare_is():
    assert len(effect("victory")) / RATE == pytest.approx(FANFARE_SECONDS, abs=0.05)


@pytest.mark.parametrize("name", [*TURN_SIGNALS, *BUZZERS, "last_ten", "tick", "deal"])
def test_a_sound_that_people_talk_through_is_short(name):
    assert len(effect(name)) < 0.75 * RATE


@pytest.mark.parametrize("names", ["time_up", "found deal", "last_ten deal", "tick deal", "glass_turn deal"])
def test_sounds_that_meet_a_buzzer_cannot_clip_however_they_line_up(names):
    loudest_buzzer = max(peak(effect(name)) for name in BUZZERS)
    assert loudest_buzzer + sum(peak(effect(name)) for name in names.split()) < 1


@pytest.mark.parametrize("tune", Tune)
def test_a_tune_has_its_length_and_level_and_loops_with_no_gap_or_click(tune):
    left, right = sides(tune)
    assert len(left) == TUNE_SECONDS * RATE >= 90 * RATE
    # A tenth of a second out of each second: all of it would take Python too long.
    powers = [
        power
        for start in range(0, len(left) - RATE, RATE + 1009)
        for power in heard_powers((left[n] + right[n]) / 2 for n in range(start, start + RATE // 10))
    ]
    assert decibels(sum(powers) / len(powers)) == pytest.approx(TUNE_LEVELS[tune], abs=1)
    for side in (left, right):
        assert peak(side) + peak(effect("buzz")) < 1
        assert peak(side[: RATE // 20]) > 0.01
        assert peak(side[-RATE // 20 :]) > 0.001
        steps_nearby = [b - a for part in (side[:2000], side[-2000:]) for a, b in pairwise(part)]
        assert abs(side[0] - side[-1]) <= peak(steps_nearby) * FULL_SCALE
