"""Random input of every kind, through the real loop."""

import random
from collections import Counter

import pygame

from game.phones.protocol import Button
from game.resources.paths import BOARDS
from game.rules.match import Phase
from game.rules.turn import Pile
from game.table.intents import Nav
from game.table.table import Stage
from game.ui.menu import Menu
from game.ui.routes import Route
from tests.support.controls import big_button, pad, stick
from tests.support.game import KEYS, deck_file
from tests.support.guests import Guest
from tests.support.hands import START, hold_pad
from tests.support.phone_loop import until
from tests.support.virtual_pad import VirtualPad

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
NAMES = ["", "Ana", "Bob", "Zoé", "ana", "Kim", "Léo", *TEXTS]
OPENINGS = (
    [],
    [],
    ["--resume"],
    ["--demo"],
    ["--quick"],
    ["--quick", "--rounds", "1"],
    ["--quick", "--rounds", "1"],
    ["--quick", "--card-view", "phone", "--rule", "surprises"],
    ["--quick", "--guest-cards", "mixed"],
)
#: Left to pure chance, a match would be paused too often to end, and a deep menu would never open.
SPELLS = {
    "chaos": {
        "key": 30,
        "button": 30,
        "mouse": 10,
        "text": 3,
        "axis": 5,
        "cable": 2,
        "window": 1,
        "phone": 12,
    },
    "play": {"key": 200, "button": 3, "mouse": 1, "text": 1, "axis": 1, "phone": 20},
    "explore": {"aim": 20, "text": 2, "phone": 2},
}
#: Chance seldom gets this far from the title, so gusts start here.
FAR_MENUS = (Route.SETUP, Route.CARDS, Route.BOARDS, Route.START_NOW)
FIRST_CLICKS = 2
MOST_PHONES = 6
WAYS_OUT = ("Use the TV instead", "Replace it", "Play anyway")
MORE_CARDS = ("All levels and themes", "Add built-in cards")


class Storm:
    def __init__(self, game, seed, flags=()):
        """`flags` hold at every restart."""
        self.game, self.rng, self.flags = game, random.Random(seed), flags
        self.devices, self.phones, self.spell = [], [], "play"
        self.deck = deck_file(game.folder, "Sun, hot, sky", "Moon, night, sky")
        #: The frames of each kind of scene, by the mode of the match in play, and the clicks on each item.
        self.scenes, self.clicks = Counter(), Counter()

    def blow(self, events):
        rng, game = self.rng, self.game
        self.frame(0)
        while events > 0:
            if rng.random() < 0.03:
                self.spell = rng.choice(list(SPELLS))
            if game.scene == "waiting" and rng.random() < 0.7:  # Its work takes real time.
                until(lambda: self.frame(0) or game.scene != "waiting", seconds=120)
            spell = self.spell
            if self._has_new_item() and rng.random() < 0.9:
                spell = "explore"
                game.wait(1)  # A new screen may ignore its first presses.
            weights = SPELLS[spell]
            count = 1 if spell == "explore" else min(rng.randint(1, 12), events)
            for kind in rng.choices(list(weights), weights.values(), k=count):
                getattr(self, kind)()
            events -= count
            if rng.random() < 0.001:
                game.app.navigation.show_crash(None)  # As the loop does after an exception.
            self.frame(rng.choices([0.016, 0.25, 0.9, 5], [10, 10, 4, 0.2])[0])
            if not game.app.running:
                self.restart()

    def _has_new_item(self):
        top = self.game.top
        return isinstance(top, Menu) and any(
            self.clicks[type(top), item.key] < FIRST_CLICKS for item in top.items()
        )

    def gust(self, events, route):
        is_writing = route is Route.START_NOW
        self.restart(["--guest-cards", "first"] if is_writing else ["--mute"])
        self.game.app.navigation.go(route)
        if is_writing:
            self.phones.append(Guest(self.game).tap(Button.JOIN_0, name="Eve").write("Grandma", "cake"))
        self.spell = self.rng.choice(["chaos", "explore", "explore"])
        self.blow(events)
        self.rescue()

    def frame(self, seconds):
        game = self.game
        game.frame(seconds)
        self.scenes[type(game.top), game.table and game.table.match.setup.mode] += 1
        self.check()

    def watch_the_demo(self):
        """To its last screen, which no press leads to."""
        self.restart(["--demo"])
        while self.game.scene != "title":
            self.frame(0.25)

    def restart(self, opening=None):
        self.unplug_all()
        opening = opening or self.rng.choice(OPENINGS)
        self.game.start("--turn-seconds", "4", "--level", BOARDS / "demo.tmx", *self.flags, *opening)

    def unplug_all(self):
        while self.devices:
            self.devices.pop()[0].unplug()
        while self.phones:
            self.phones.pop().wire.close()

    def key(self):
        key = self.rng.choice(PLAY_KEYS if self.spell == "play" else ALL_KEYS)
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

    def aim(self):
        """A click on the item that has had the fewest. Where there is no menu, a way to one."""
        top = self.game.top
        if not isinstance(top, Menu):
            self.game.post(pygame.KEYDOWN, key=pygame.K_ESCAPE)
            self.game.post(pygame.KEYUP, key=pygame.K_ESCAPE)
            return
        item = min(top.items(), key=lambda item: self.clicks[type(top), item.key] * self.rng.uniform(0.3, 1))
        self.clicks[type(top), item.key] += 1
        self.game.post(pygame.MOUSEBUTTONDOWN, pos=item.rect.center, button=pygame.BUTTON_LEFT)

    def phone(self):
        """A guest comes, drops the line, or taps: mostly a button that the page shows."""
        rng, game = self.rng, self.game
        if not game.app.displays.phones or not game.app.running:
            self.key()
        elif rng.randrange(MOST_PHONES) >= len(self.phones):
            self.phones.append(Guest(game))
        elif (guest := rng.choice(self.phones)).wire.closed.is_set() or rng.random() < 0.03:
            self.phones.remove(guest)
            guest.wire.close()
        else:
            self._tap(guest)

    def _tap(self, guest):
        rng, view = self.rng, guest.wire.views[-1]
        tap = {
            "action": rng.choice((rng.random() < 0.9 and list(view["buttons"])) or list(Button)),
            "card": view.get("card", {}).get("number"),
            "stage": view.get("stage", ""),
            "name": rng.choice(NAMES),
            "item": rng.randrange(-1, 4),
            "pile": rng.choice(list(Pile)),
            "word": rng.choice(NAMES),
            "forbidden": rng.sample(NAMES, rng.randrange(7)),
        }
        guest.wire.tap(**tap)

    def check(self):
        if table := self.game.table:
            match = table.match
            assert table.recording.replay() == match
            assert all(0 <= position <= match.finish for position in match.on_track)
            assert 0 <= table.sand.spent <= match.seconds or match.phase is not Phase.TURN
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
        path = []
        try:
            for _ in range(60):
                game.wait(0.75)
                path.append(game.scene)
                if game.scene == "turn" and game.table and game.table.stage is Stage.SAND:
                    return
                self._step_towards_a_turn(hero)
        finally:
            hero.unplug()
        raise AssertionError(f"a dead end, by {path}, on {[text.text for text in game.drawn_texts()]}")

    def _step_towards_a_turn(self, hero):
        game = self.game
        labels = [str(item.label) for item in game.top.items()] if isinstance(game.top, Menu) else []
        if game.scene == "board" and game.table and game.table.describer_is_blind:
            game.tap(hero, START)  # No phone is left. The board says what to do.
            game.wait(1)
            for label in ("Who sees the card", "Backs turned") if game.scene == "pause" else ():
                self._choose(label)
        elif game.app.navigation.attract or not labels or game.scene in ("review", "writing"):
            game.navigate(Nav.CONFIRM)
        elif way_out := [label for label in labels if label in WAYS_OUT]:
            self._choose(way_out[0])
        elif game.scene == "setup":
            self._choose(
                "start" if game.app.next_match.pool.entries else next(filter(labels.count, MORE_CARDS))
            )
        elif game.scene in ("title", "victory"):
            self._choose(game.top.items()[0].key)
        else:
            game.navigate(Nav.BACK)

    def _choose(self, label):
        self.game.focus(label)
        self.game.wait(0.5)
        self.game.navigate(Nav.CONFIRM)
