"""A walk through the menus, a lobby of forty and a match of six pawns, with the cost of every frame."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Unpack

import pygame

from game.app.loop import FRAME_SECONDS
from game.app.options import Opening, Options
from game.benchmark.measures import peak_memory_mb, percentile
from game.benchmark.rig import FULL_HD, Figures, Rig, press_key
from game.decks.packs import packs_in
from game.rules.modes.mode import ModeName
from game.rules.teams import Player, Team
from game.table.choices import MAX_PLAYERS, PAWNS, FlagChoices
from game.table.intents import Kind
from game.table.seating import Seat
from game.text.messages import msg
from game.ui.routes import Destination, EditTeam, Route

_FROM_THE_TITLE = (Route.HOW_TO_PLAY, Route.RECORDS, Route.SETTINGS, Route.CONTROLS)
_FROM_SET_UP: tuple[Destination, ...] = (
    EditTeam(0),
    Route.CARDS,
    Route.CARD_VIEWS,
    Route.SIDES,
    Route.PRACTICE,
)
#: The game reads its decks while the title shows, and somebody finds the pad.
_SECONDS_ON_THE_TITLE = 1.5


class _Walk:
    def __init__(self, rig: Rig) -> None:
        self.rig, self.app = rig, rig.app
        #: The main thread's CPU time for each frame, in milliseconds, by the name of the scene.
        self.frames: dict[str, list[float]] = defaultdict(list)

    def do(self, action: Callable[[], object], then_seconds: float = 1.0) -> None:
        """The action's cost counts towards the frame that follows it."""
        start = time.thread_time()
        action()
        for _ in range(round(then_seconds / FRAME_SECONDS)):
            self.rig.frame()
            self.frames[self.app.stack.top.name].append((time.thread_time() - start) * 1000)
            start = time.thread_time()

    def visit(self, *destinations: Destination) -> None:
        for destination in destinations:
            self.do(partial(self.app.navigation.go, destination))
            self.do(self.app.stack.pop, 0.1)

    def press(self, key: int, then_seconds: float) -> None:
        self.do(partial(press_key, key), then_seconds)

    def fill_lobby(self) -> None:
        app, names = self.app, [f"Marie-Anne {number + 1}" for number in range(MAX_PLAYERS)]
        self.do(partial(app.navigation.go, Route.LOBBY))
        for number, name in enumerate(names):
            here = [tuple(map(Player, names[side : number + 1 : 4])) for side in range(4)]
            app.current.change_teams(tuple(Team("", here[side], PAWNS[side]) for side in range(4)))
            seat = Seat(
                f"phone-{number}", Kind.PHONE, msg("Phone {number}", number=number), number, number % 4, name
            )
            self.do(partial(app.seating.put, seat), 0.2)
        self.do(lambda: None, 2)
        for seat in app.seating.phones:
            app.seating.remove(seat)
        app.stack.pop()

    def play_six_pawns(self) -> None:
        app = self.app
        teams = tuple(Team(name, (Player(name),), pawn) for name, pawn in zip("ABCDEF", PAWNS, strict=False))
        choices = replace(app.next_match.choices, mode=ModeName.FREE_FOR_ALL, teams=teams)
        self.do(partial(app.next_match.choose, replace(choices, glass_seconds=8, board="express", rounds=1)))
        app.displays.choose(frozenset())
        self.press(pygame.K_RETURN, 2)
        self.press(pygame.K_ESCAPE, 1)
        self.press(pygame.K_ESCAPE, 0.5)
        for found in (8, 2, 0, 0, 0, 0):
            self.press(pygame.K_RETURN, 3.5)
            for _ in range(found):
                self.press(pygame.K_RIGHT, 0.5)
            self.press(pygame.K_SPACE, 8 - 0.5 * found + 2 + 0.6 * found)
            self.press(pygame.K_RETURN, 2 + 0.8 * found)
        self.do(lambda: None, 5)
        assert app.stack.top.name == "victory", "the walk has lost its way"


@contextmanager
def _from_the_title(folder: Path, **flags: Unpack[FlagChoices]) -> Iterator[_Walk]:
    with closing(Rig(Options(folder, "fr", Opening.TITLE, FULL_HD, flags, ("127.0.0.1", 0), seed=1))) as rig:
        rig.frame()
        time.sleep(_SECONDS_ON_THE_TITLE)
        yield _Walk(rig)


def evening(folder: Path) -> Figures:
    """The title, set-up with every French pack, and a match of six pawns."""
    with _from_the_title(folder, decks=tuple(pack.name for pack in packs_in("fr"))) as walk:
        walk.press(pygame.K_RETURN, 1)
        walk.play_six_pawns()
    return {"memory_mb": peak_memory_mb()}


def screens(folder: Path) -> Figures:
    with _from_the_title(folder) as walk:
        walk.visit(*_FROM_THE_TITLE)
        walk.press(pygame.K_RETURN, 1)
        walk.visit(*_FROM_SET_UP)
        walk.fill_lobby()
        walk.play_six_pawns()
    return {
        name: {
            "median_ms": percentile(frames, 0.5),
            "p99_ms": percentile(frames, 0.99),
            "worst_ms": max(frames),
        }
        for name, frames in walk.frames.items()
    }
