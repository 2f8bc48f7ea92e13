"""Seeded storms of input through the real loop. FULL=1 makes it a million events."""

import os
import random
from collections import Counter

import pygame
import pytest

from game.resources.paths import BOARDS
from game.rules.match import Phase
from game.table.intents import Nav
from game.table.table import Stage
from game.ui.menu import Menu
from tests.support.controls import big_button, pad, stick
from tests.support.game import KEYS, deck_file
from tests.support.hands import hold_pad
from tests.support.virtual_pad import VirtualPad

EVENTS_A_SEED, SEEDS = (125_000, 8) if os.environ.get("FULL") else (4_000, 2)
EVENTS_BETWEEN_RESCUES = 1_000
DEVICES = (
    (pad, 15),
    (lambda: pad("Other", 0x054C, 0x05C4), 15),
    (VirtualPad.buzz, 20),
    (stick, 6),
    (big_button, 1),
)
ALL_KEYS = [
    *KEYS.values(),
    pygame.K_RETURN,
    pygame.K_SPACE,
    pygame.K_BACKSPACE,
    pygame.K_F2,
    pygame.K_F11,
    pygame.K_a,
    0,
]
PLAY_KEYS = [pygame.K_RETURN, pygame.K_RIGHT] * 4 + [pygame.K_SPACE]
TEXTS = ["a", "É", " ", "\0", "\u200b", "{x}", "😀", "ß" * 30, "\u0301", "Ωμέγα"]
WINDOW_EVENTS = [
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
]


class Storm:
    def __init__(self, game, seed):
        self.game, self.rng, self.devices = game, random.Random(seed), []
        self.deck = deck_file(game.folder, "Sun, hot, sky", "Moon, night, sky")
        self.scenes, self.spell_of_play = Counter(), False

    def blow(self, events):
        rng, game = self.rng, self.game
        kinds = [self.key, self.button, self.mouse, self.text, self.axis, self.cable, self.window]
        while events > 0:
            if rng.random() < 0.03:  # Left to pure chance, a match would be paused too often to end.
                self.spell_of_play = not self.spell_of_play
            for kind in rng.choices(
                kinds,
                [200, 3, 1, 1, 1, 0, 0] if self.spell_of_play else [30, 30, 10, 3, 5, 2, 1],
                k=min(rng.randint(1, 12), events),
            ):
                kind()
                events -= 1
            game.frame(rng.choices([0.016, 0.25, 0.9, 5], [10, 10, 4, 0.2])[0])
            self.scenes[game.scene] += 1
            self.check()
            if not game.app.running:
                self.restart()

    def restart(self):
        self.unplug_all()
        self.game.start(
            "--turn-seconds",
            "4",
            *self.rng.choice([[], ["--resume"], ["--demo"], ["--quick", "--level", BOARDS / "demo.tmx"]]),
        )

    def unplug_all(self):
        while self.devices:
            self.devices.pop()[0].unplug()

    def key(self):
        key = self.rng.choice(PLAY_KEYS if self.spell_of_play else ALL_KEYS)
        for kind in (pygame.KEYDOWN, pygame.KEYUP)[: self.rng.choice([1, 2, 2, 2])]:
            self.game.post(kind, key=key)

    def text(self):
        self.game.post(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))

    def mouse(self):
        position = self.rng.randint(-50, 2000), self.rng.randint(-50, 1100)
        kind = self.rng.choice(
            [pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL]
        )
        self.game.post(kind, pos=position, button=self.rng.choice([1, 1, 1, 2, 3]), y=self.rng.randint(-1, 1))

    def button(self):
        if opened := [each for each in self.devices if each[0].is_open]:
            device, buttons = self.rng.choice(opened)
            self.rng.choice([device.press, device.release])(self.rng.randrange(buttons))
        else:
            self.cable()

    def axis(self):
        if sticks := [device for device, buttons in self.devices if device.is_open and buttons > 1]:
            self.rng.choice(sticks).axis(self.rng.randrange(2), self.rng.uniform(-1.2, 1.2))
        else:
            self.cable()

    def cable(self):
        if self.rng.randrange(9) < len(self.devices):
            self.devices.pop(self.rng.randrange(len(self.devices)))[0].unplug()
        else:
            make, buttons = self.rng.choice(DEVICES)
            self.devices.append((make(), buttons))

    def window(self):
        windows, luck = self.game.app.windows, self.rng.random()
        if luck < 0.05:
            self.game.post(
                pygame.DROPFILE, file=str(self.rng.choice([self.deck, self.game.folder, "gone.tmx"]))
            )
        elif luck < 0.3 and windows.card_window:
            self.game.post(pygame.WINDOWCLOSE, window=windows.card_window.window)
        else:
            self.game.post(self.rng.choice(WINDOW_EVENTS), window=windows.tv.window)

    def check(self):
        if table := self.game.table:
            match = table.match
            assert table.recording.replay() == match
            assert all(0 <= position <= match.finish for position in match.on_track)
            assert 0 <= table.sand_spent <= match.seconds or match.phase is not Phase.TURN
            if match.turn:
                assert len(set(match.turn.drawn)) == len(match.turn.drawn)
                assert [filing.entry for filing in match.turn.filings] == list(
                    match.turn.drawn[: len(match.turn.filings)]
                )
            if table.in_turn and not table.paused:
                assert self.game.scene == "turn"

    def rescue(self):
        """No dead end: from wherever the storm has left it, one new pad gets the sand running."""
        game, hero = self.game, pad("Rescue", 0x1234, 0x9999)
        self.unplug_all()
        hold_pad(game, hero)
        game.post(pygame.WINDOWRESTORED)
        game.post(pygame.WINDOWFOCUSLOST)  # It lets go of any key that the storm left held.
        for _ in range(60):
            game.wait(0.75)
            if game.scene == "turn" and game.table and game.table.stage is Stage.SAND:
                hero.unplug()
                return
            self._step_towards_a_turn()
        raise AssertionError(f"a dead end, on {[scene.name for scene in game.app.stack.scenes]}")

    def _step_towards_a_turn(self):
        game = self.game
        if game.app.navigation.attract or not isinstance(game.top, Menu):
            game.navigate(Nav.CONFIRM)
        elif game.scene == "setup":
            lone = [
                side for side, team in enumerate(game.app.next_match.choices.teams) if not team.is_playable
            ]
            game.choose(*[lone[0], (lone[0], 0), "Remove"] if lone else ["start"])
        elif game.scene == "confirm":
            game.choose(1)
        elif game.scene == "review":
            game.navigate(Nav.CONFIRM)
        elif game.scene in ("title", "victory"):
            game.wait(1)
            game.choose(str(game.top.items()[0].label))
        else:
            game.navigate(Nav.BACK)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_no_storm_of_input_raises_breaks_a_rule_or_leaves_a_dead_end(launch, seed):
    storm = Storm(launch("--turn-seconds", "4"), seed)
    try:
        for _ in range(EVENTS_A_SEED // EVENTS_BETWEEN_RESCUES):
            storm.blow(EVENTS_BETWEEN_RESCUES)
            storm.rescue()
            if storm.rng.random() < 0.4:
                storm.restart()
    finally:
        storm.unplug_all()
    print(dict(storm.scenes))
    assert {"board", "turn", "pause", "review"} <= set(storm.scenes)


def test_gusts_of_input_in_set_up_leave_no_dead_end(launch):
    """A storm seldom reaches set-up and soon leaves it, so each of these starts there."""
    storm = Storm(launch(), seed=0)
    try:
        for _ in range(20):
            game = launch("--turn-seconds", "4")
            if game.app.current.can_continue:
                game.key(pygame.K_DOWN)
            game.key(pygame.K_RETURN)
            assert game.scene == "setup"
            storm.spell_of_play = False
            storm.blow(60)
            storm.rescue()
    finally:
        storm.unplug_all()
    print(dict(storm.scenes))
    assert {"setup", "teams", "name"} <= set(storm.scenes)
