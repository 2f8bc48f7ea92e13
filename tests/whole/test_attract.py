import gc
import os
from itertools import pairwise

import pygame
import pytest

from game.attract.script import read_sketches
from game.benchmark.measures import peak_memory_mb
from game.decks.library import DeckLibrary
from game.rules.turn import Pile
from game.text.translator import LANGUAGES
from tests.support.game import ENTER

HOURS = 8 if os.environ.get("FULL") else 0.15


def count_objects():
    return len(gc.get_objects()) + gc.get_freeze_count()


def stored(game):
    game.app.store.flush()
    return {
        path: path.read_bytes() for path in game.data.rglob("*") if path.is_file() and path.name != "lock"
    }


def test_the_idle_title_shows_a_real_match_and_the_rest_in_a_loop(launch, heard):
    game = launch("--quick")
    game = launch()
    before = stored(game)
    game.wait(29.5)
    assert len(game.events()) == 1
    heard.clear()
    game.until(lambda: len(game.events("won")) == 2, patience=400)

    demo = game.events()[1:]
    assert all(event["demo"] for event in demo)
    scenes = [event["name"] for event in demo if event["event"] == "scene"]
    assert scenes[:15] == [
        *["board", "turn", "review"] * 3,
        "board",
        "victory",
        "how_to_play",
        "records",
        "title",
        "board",
    ]
    assert game.events("card")[0]["t"] - demo[0]["t"] < 10
    first_turn = game.events("filed")[:6]
    assert {event["pile"] for event in first_turn} == {"found", "passed", "buzzed"}
    assert max(after["t"] - before["t"] for before, after in pairwise(first_turn)) < 6.5
    assert heard == [] and stored(game) == before


@pytest.mark.parametrize(
    "press",
    [lambda game: game.key(ENTER), lambda game: game.key(pygame.K_q), lambda game: game.click((960, 600))],
)
def test_any_press_returns_to_the_title_and_does_nothing_else(launch, press):
    game = launch("--demo")
    game.wait(7)
    press(game)
    game.wait(5)
    assert game.events()[-1] == {"event": "scene", "name": "title", "t": pytest.approx(7.03, abs=0.01)}


def test_it_never_interrupts_a_match_or_a_menu(launch):
    for arguments, keys in ((["--quick"], []), ([], [ENTER])):
        game = launch(*arguments)
        game.key(*keys)
        game.wait(40)
        assert not any("demo" in event for event in game.events())


def test_it_can_be_given_sound(launch, heard):
    game = launch()
    game.choose("Settings", "Sound in the demo", "Back")
    heard.clear()
    game.wait(45)
    assert "buzz" in heard


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_cards_are_its_own_and_its_good_clues_are_legal(tmp_path, language):
    sketches = read_sketches(language)
    playable = {entry.key for name in LANGUAGES for entry in DeckLibrary(tmp_path).load(name).entries}
    assert len({sketch.entry.key for sketch in sketches} - playable) == 24
    for sketch in sketches:
        said = set(sketch.clue.casefold().replace(",", " ").replace(".", " ").split())
        if sketch.pile is not Pile.BUZZED:
            assert said.isdisjoint(word.casefold() for word in (sketch.entry.word, *sketch.entry.forbidden))


def test_memory_stays_flat(launch):
    """Pictures are outside Python's heap, so the process's peak is watched as well."""
    game = launch("--demo")
    warm_up = min(HOURS / 2, 1) * 3600
    game.wait(warm_up)
    gc.collect()
    objects, peak = count_objects(), peak_memory_mb() or 0
    game.wait(HOURS * 3600 - warm_up)
    gc.collect()
    print(f"objects {objects} to {count_objects()}, peak {peak:.0f} to {peak_memory_mb() or 0:.0f} MB")
    assert count_objects() < objects + 3000
    assert (peak_memory_mb() or 0) < peak + 25
