"""A real table and real phones in a frame loop. The game's time passes only when a test says so."""

import threading
import time
from dataclasses import replace

from game.phones import intents
from game.phones.intents import Request
from game.phones.phones import Phones
from game.phones.room import Room
from game.rules.entry import Entry
from game.rules.match import Setup
from game.rules.reducer import Recording
from game.rules.secrecy import CardView
from game.rules.teams import Team
from game.rules.track import Cell
from game.table.card_views import CardViews
from game.table.intents import Press
from game.table.sand_timer import COUNT_SECONDS
from game.table.seating import Seating
from game.table.table import Table
from game.text.translator import Translator
from tests.support.wire import Wire

LOOPBACK = ("127.0.0.1", 0)
TEAMS = (Team(pawn="owl"), Team(pawn="cat"))
#: Every word of every card has this in it, and nothing else that a phone is sent does.
MARK = "zéq"
ENTRIES = tuple(Entry(f"{MARK}{n}", tuple(f"{MARK}{n}{letter}" for letter in "abcde")) for n in range(60))


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.003)


class PhoneLoop:
    """Hold `frozen` to stop the loop, so that several taps land in one frame."""

    def __init__(self):
        self.tr = Translator("en")
        self.seating = Seating()
        self.phones = Phones(self.seating, self.tr, LOOPBACK, None)
        self.names = ("Owls", "Cats")
        self.teams = TEAMS
        self.views = CardViews(in_use=frozenset({CardView.PHONE}))
        self.table = None
        self.heard = []
        self.frozen = threading.RLock()
        self._wires = []
        self._closing = threading.Event()
        self._loop = threading.Thread(target=self._run)
        self._loop.start()

    def start_match(self, entries=ENTRIES, cell=Cell.PLAIN, **choices):
        self.teams = tuple(
            replace(team, name=name) for team, name in zip(self.teams, self.names, strict=True)
        )
        track = (Cell.START, cell, Cell.PLAIN, Cell.PLAIN, Cell.FINISH)
        with self.frozen:
            self.table = Table(
                Recording(Setup(self.teams, track, entries, **choices)), 0, self.seating, self.views
            )

    def speak(self, language):
        with self.frozen:
            self.tr.switch(language)

    def restart(self):
        """Quit the game and continue the match."""
        with self.frozen:
            saved = self.phones.to_json()
            self.phones.close()
            self.phones = Phones(self.seating, self.tr, LOOPBACK, saved)
            self.table = Table(self.table.recording, self.table.sand.spent, self.seating, self.views)
            if self.table.in_turn and self.phones.holder:
                self.table.claim(self.phones.holder)
            self.table.pause()

    def wire(self, action=None, secret=None, **fields):
        """A phone without a browser, which has tapped `action`."""
        wire = Wire(self.phones.url, secret)
        self._wires.append(wire)
        wire.listen()
        until(lambda: wire.views)
        if action:
            self.tap(wire, action, **fields)
        return wire

    def tap(self, wire, action, **fields):
        wire.tap(action, **{"card": self.table and self.table.card_number} | fields)
        self.frame()

    def view(self, wire):
        self.frame()
        wire.sync()
        wire.sync()  # The first answer may overtake a view that the server was about to write.
        return wire.views[-1]

    def frame(self, seconds=0.0):
        with self.frozen:
            self.seating.now += seconds
            for each in self.phones.read(self._room):
                self.heard.append(each)
                self._obey(each)
            self.heard += self.seating.take_events()
            if self.table:
                self.table.update(seconds)
            self.phones.publish(self._room())

    def _room(self):
        teams = self.table.match.teams if self.table else self.teams
        named = tuple(replace(team, name=name) for team, name in zip(teams, self.names, strict=True))
        return Room(self.seating, self.table, named, self.tr)

    def let_pass(self, seconds):
        with self.frozen:
            for _ in range(round(seconds * 4)):
                self.frame(0.25)

    def count_down(self):
        until(lambda: self.table.in_turn and not self.table.paused)
        self.frame()
        self.let_pass(COUNT_SECONDS)

    @property
    def hand(self):
        return self.table.match.turn.hand

    @property
    def piles(self):
        return [filing.pile for filing in self.table.match.turn.filings]

    def notices(self, kind):
        return [each for each in self.heard if isinstance(each, kind)]

    def close(self):
        self._closing.set()
        self._loop.join()
        self.phones.close()
        for wire in self._wires:
            wire.close()

    def _obey(self, heard):
        """The few intents that a plain turn needs. The others are tested in the whole game."""
        match heard:
            case intents.TakeCard(source):
                self.table.claim(source)
            case intents.SetTeams(teams) if self.table:
                self.table.change_teams(teams)
            case intents.SetTeams(teams):
                self.teams = teams
            case Press():
                self.table.press(heard)
            case Request.RESUME:
                self.table.resume()
            case Request.ACCEPT_REVIEW:
                self.table.score()

    def _run(self):
        while not self._closing.wait(0.01):
            self.frame()
