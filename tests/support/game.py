"""The real game, frame by frame. Input goes through SDL's event queue; only the clock is ours."""

import gc
import json

import pygame

from game.app.app import App
from game.commands import flags
from game.commands.dispatch import options_from
from game.rules.double_presses import DOUBLE_PRESS_GUARD, REVIEW_GUARD
from game.table.intents import Nav
from game.table.table import Stage
from game.text.translator import Translator

ENTER, ESCAPE = pygame.K_RETURN, pygame.K_ESCAPE
FOUND, PASS, BUZZ, UNDO = pygame.K_RIGHT, pygame.K_DOWN, pygame.K_SPACE, pygame.K_BACKSPACE
KEYS = {
    Nav.UP: pygame.K_UP,
    Nav.DOWN: pygame.K_DOWN,
    Nav.LEFT: pygame.K_LEFT,
    Nav.RIGHT: pygame.K_RIGHT,
    Nav.CONFIRM: ENTER,
    Nav.BACK: ESCAPE,
}
#: Long frames, so that waiting is quick.
STEP = 0.25


class Game:
    """`navigate` is the hand that moves in menus: the keyboard's, unless a test gives it a pad."""

    def __init__(self, folder, *arguments):
        self.folder, self.now = folder, 0.0
        self.data, self._events = folder / "data", folder / "events.jsonl"
        self.navigate = lambda nav: self.key(KEYS[nav])
        self.app = None
        self.start(*arguments)

    def start(self, *arguments):
        self.build(*arguments)
        self.frame()

    def build(self, *arguments):
        self.close()
        self._events.unlink(missing_ok=True)
        always = ["--data-dir", self.data, "--events", self._events, "--lang", "en", "--windowed", "320x180"]
        always += ["--seed", "1", "--listen", "127.0.0.1:0"]
        options = options_from(flags.parser().parse_args([*map(str, (*always, *arguments))]))
        self.app = App(options, Translator(options.language), lambda: self.now)

    def close(self):
        if self.app:
            self.app.close()
            self.app = None
            pygame.event.clear()
            gc.collect()  # A closed game holds 50 MB of pictures, which Python does not count.

    # Time

    def frame(self, seconds=1 / 60):
        self.now += seconds
        self.app.frame()

    def wait(self, seconds):
        for _ in range(-int(-seconds // STEP)):
            self.frame(STEP)

    def until(self, condition, patience=300):
        deadline = self.now + patience
        while not condition():
            assert self.now < deadline, f"still waiting, on {self.scene}"
            self.frame(STEP)

    # Hands

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, fields))

    def key(self, *keys):
        for key in keys:
            self.post(pygame.KEYDOWN, key=key, mod=0)
            self.post(pygame.KEYUP, key=key, mod=0)
            self.frame()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def click(self, position):
        self.post(pygame.MOUSEBUTTONDOWN, pos=position, button=pygame.BUTTON_LEFT)
        self.frame()

    def tap(self, pad, button):
        pad.press(button)
        self.frame()
        pad.release(button)
        self.frame()

    def focus(self, label):
        """Move to an item, known by its English label or its key, with directions alone."""
        for nav in self._route_to(label):
            self.navigate(nav)
        assert _is_called(self.top.focused(self.top.items()), label)

    def choose(self, *labels):
        for label in labels:
            self.focus(label)
            self.navigate(Nav.CONFIRM)

    def _route_to(self, label):
        menu, items = self.top, self.top.items()
        routes = [(menu.focused(items), [])]
        for item, route in routes:
            if _is_called(item, label):
                return route
            for nav in (Nav.DOWN, Nav.UP, Nav.LEFT, Nav.RIGHT):
                other = menu.neighbour(item, items, nav)
                if other and all(other is not known for known, _ in routes):
                    routes.append((other, [*route, nav]))
        raise AssertionError(f"{label!r} cannot be reached among {[str(item.label) for item in items]}")

    # A match, by the keyboard

    def start_turn(self):
        self.until(lambda: not self.top.hopping)
        self.key(ENTER)
        self.wait_for_card()

    def wait_for_card(self):
        self.until(lambda: self.table.stage is Stage.SAND, patience=4)

    def file(self, *keys):
        for key in keys:
            self.wait(1.25 if key == BUZZ else DOUBLE_PRESS_GUARD)
            self.key(key)

    def wait_for_review(self):
        self.until(lambda: self.scene == "review")
        self.wait(REVIEW_GUARD)

    def play_turn(self, *keys):
        self.start_turn()
        self.file(*keys)
        self.wait_for_review()
        self.key(ENTER)

    # Eyes

    @property
    def top(self):
        return self.app.stack.top

    @property
    def scene(self):
        return self.top.name

    @property
    def table(self):
        return self.app.current.table

    @property
    def hand(self):
        return self.table.match.turn.hand

    @property
    def piles(self):
        return [filing.pile for filing in self.table.match.turn.filings]

    @property
    def notices(self):
        return " ".join(map(self.app.tr, self.app.toasts.waiting))

    def drawn_texts(self):
        """Every text on the TV, as it is laid out."""
        self.app.canvas.drawn_texts = noted = []
        self.post(pygame.WINDOWEXPOSED)
        self.frame(0)
        self.app.canvas.drawn_texts = None
        return noted

    def reads(self, words):
        return any(words.casefold() in text_sprite.text.casefold() for text_sprite in self.drawn_texts())

    def events(self, name=None):
        events = [json.loads(line) for line in self._events.read_text(encoding="utf-8").splitlines()]
        return [event for event in events if name in (None, event["event"])]


def _is_called(item, label):
    return label in (str(item.label), item.key)


def deck_file(folder, *cards, name="family.csv"):
    """Each card is "word, forbidden, forbidden…"."""
    path = folder / name
    path.write_text("\n".join(card.replace(", ", ";") for card in cards), encoding="utf-8")
    return path
