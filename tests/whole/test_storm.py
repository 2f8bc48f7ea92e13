"""Seeded storms of input through the real loop. FULL=1 makes it a million events."""

import os
from unittest import mock

import pytest

from game.phones import link
from game.rules.modes.mode import ModeName
from game.scenes.cards import author_tools
from game.scenes.match.line_up import LineUpScene
from game.setup import desktop
from game.ui.routes import Route
from tests.support.storm import FAR_MENUS, Storm
from tests.support.tour import every_scene
from tests.support.tours.shelf import miss_words

IS_FULL = bool(os.environ.get("FULL"))
ROUNDS = 250 if IS_FULL else 3
EVENTS_A_ROUND = 1_000
EVENTS_A_GUST = 80
PAIRS = ["--player=0:Ana", "--player=0:Bob:child", "--player=1:Kim:large-print", "--player=1:Léo"]
TABLES = {
    "two teams": (ModeName.TEAMS, PAIRS),
    "four teams": (ModeName.TEAMS, ["--teams", "4"]),
    "together": (ModeName.TOGETHER, ["--mode", "together", *PAIRS[:2]]),
    "six pawns": (ModeName.FREE_FOR_ALL, ["--mode", "free-for-all", "--teams", "6"]),
}


@pytest.fixture
def storm_on(launch, monkeypatch, tmp_path):
    folders = {f"user_{name}_path": lambda: tmp_path for name in ("desktop", "downloads", "documents")}
    monkeypatch.setattr(desktop, "platformdirs", mock.Mock(**folders))  # The real ones hold somebody's files.
    monkeypatch.setattr(author_tools, "open_on_desktop", lambda path: False)
    monkeypatch.setattr(link, "HEARTBEAT_SECONDS", 600)  # A busy machine must not look like a lost phone.
    storms = []

    def storm_on(seed, flags=()):
        storms.append(Storm(launch(), seed, flags))
        return storms[-1]

    yield storm_on
    for storm in storms:
        storm.unplug_all()


def one_round(storm):
    storm.blow(EVENTS_A_ROUND)
    storm.rescue()
    if storm.rng.random() < 0.4:
        storm.gust(EVENTS_A_GUST, storm.rng.choice(FAR_MENUS))
        storm.restart()


@pytest.mark.parametrize("table", TABLES)
def test_no_storm_of_input_raises_breaks_a_rule_or_leaves_a_dead_end(storm_on, table):
    mode, flags = TABLES[table]
    storm = storm_on(table, flags)
    storm.restart(["--quick", "--rounds", "1", "--turn-seconds", "6"])
    miss_words(storm.game)  # With many pawns, chance seldom ends a match.
    storm.game.choose("missed words")
    storm.blow(EVENTS_A_GUST)
    storm.restart(["--quick", "--guest-cards", "first"])
    for _ in range(ROUNDS):
        one_round(storm)
    in_this_mode = {scene.__name__ for scene, during in storm.scenes if during is mode}
    assert {"BoardScene", "TurnScene", "PauseScene", "MissedWordsScene"} <= in_this_mode
    if IS_FULL:
        assert {"ReviewScene", "VictoryScene", "MatchOptionsScene", "TeamsScene"} <= in_this_mode
        storm.watch_the_demo()
        # Only teams of named players are dealt again.
        wanted = every_scene() - (set() if table == "two teams" else {LineUpScene})
        rounds = ROUNDS
        while missed := wanted - {scene for scene, _ in storm.scenes}:
            assert rounds < 2 * ROUNDS, f"never reached: {missed}"
            one_round(storm)
            rounds += 1
        print(f"{table}: {len(wanted)} screens in {rounds} rounds")


def test_gusts_of_input_in_set_up_leave_no_dead_end(storm_on):
    """A storm seldom reaches set-up and soon leaves it, so each of these starts there."""
    storm = storm_on(0)
    for _ in range(10):
        storm.gust(EVENTS_A_GUST, Route.SETUP)
    assert {"SetupScene", "TeamsScene", "OptionsScene"} <= {scene.__name__ for scene, _ in storm.scenes}
