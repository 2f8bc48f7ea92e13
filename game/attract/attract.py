"""The loop of the attract mode: a short match, how to play, the records, the title. It stores nothing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import cycle
from random import Random

from pygame import Rect

from game.attract.bots import BOT, Bots
from game.attract.script import read_sketches, running_order
from game.boards.board import Board
from game.boards.tiled.reader import read_board
from game.drawing import theme
from game.drawing.canvas import Canvas
from game.resources.paths import BOARDS
from game.rules.match import Phase, Setup
from game.rules.modes.mode import ModeName
from game.rules.reducer import Recording
from game.rules.teams import Player, Team
from game.scenes.home.how_to_play import FOULS_PAGE, HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.home.title import PosterScene
from game.scenes.match.board import BoardScene
from game.scenes.match.review import ReviewScene
from game.storage.records import Records
from game.table.choices import PAWNS
from game.table.table import Stage, Table
from game.text.messages import msg
from game.ui.host_view import fills_box
from game.ui.stack import Stack

_GLASS_SECONDS = 25
_NAMES = ("Bip", "Bop", "Tic", "Tac", "Zig", "Zag")
#: Each match in turn: its mode, its teams, and the players in each.
_ROTATION = (
    (ModeName.TEAMS, 2, 2),
    (ModeName.TOGETHER, 1, 2),
    (ModeName.FREE_FOR_ALL, 3, 1),
    (ModeName.TEAMS, 3, 2),
)
_INVITATION = msg("Demo: press any button to play")

#: Seconds to wait, or something to wait for.
Step = float | Callable[[], bool]


class Attract:
    def __init__(
        self, stack: Stack, records: Records, show_match: Callable[[Table, Board], None], rng: Random
    ) -> None:
        self._stack, self._records, self._show_match = stack, records, show_match
        self._sketches = read_sketches(stack.canvas.tr.language)
        self._board = read_board(BOARDS / "demo.tmx")
        self._rng = rng
        self._steps = self._loop()
        self._awaited = next(self._steps)

    def update(self, seconds: float) -> None:
        self.bots.update(seconds)
        self.table.update(seconds)
        if callable(self._awaited):
            is_due = self._awaited()
        else:
            self._awaited -= seconds
            is_due = self._awaited <= 0
        if is_due:
            self._awaited = next(self._steps)

    def _loop(self) -> Iterator[Step]:
        for mode, count, size in cycle(_ROTATION):
            yield from self._match(mode, self._teams(count, size))
            self.table.close()
            self._stack.reset(pages := HowToPlay())
            for _ in range(FOULS_PAGE):
                yield 7.0
                pages.turn_page(1)
            yield 11.0
            self._stack.reset(RecordsScene(self._records))
            yield 6.0
            self._stack.reset(PosterScene(self.table.match.pawns))
            yield 10.0

    def _teams(self, count: int, size: int) -> tuple[Team, ...]:
        pawns = self._rng.sample([pawn for pawn in PAWNS if count > 1 or pawn != "ghost"], count)
        names = [_NAMES[side * size :][:size] for side in range(count)]
        return tuple(
            Team(own[0] if size == 1 else "", tuple(map(Player, own)), pawn)
            for own, pawn in zip(names, pawns, strict=True)
        )

    def _match(self, mode: ModeName, teams: tuple[Team, ...]) -> Iterator[Step]:
        sketches = running_order(self._sketches, self._rng)
        entries = tuple(sketch.entry for sketch in sketches)
        setup = Setup(
            teams, self._board.track, entries, glass_seconds=_GLASS_SECONDS, mode=mode, ghost_pace=2
        )
        self.table = table = Table(Recording(setup))
        self.bots = Bots(table, sketches, self._stack.play)
        self._show_match(table, self._board)
        while table.match.phase is not Phase.OVER:
            yield 1.2 if table.match.scored else 2.4
            table.start_turn(BOT)
            yield lambda: table.match.phase is Phase.REVIEW
            yield lambda: not (isinstance(self._stack.top, ReviewScene) and self._stack.top.revealing)
            yield 1.8
            table.score()
            yield lambda: not (isinstance(self._stack.top, BoardScene) and self._stack.top.hopping)
        yield 6.0

    def draw(self, canvas: Canvas) -> None:
        if self.table.stage is Stage.SAND:
            self.bots.draw(canvas)
        plate = Rect(0, 0, 760, 52).move_to(center=(theme.SCREEN.centerx, 996))
        box = self._stack.top.host_box
        is_buzzing = self.table.stage is Stage.SAND and not box  # The burst takes the host's place.
        if is_buzzing or (box and box.colliderect(plate) and fills_box(self._stack.host)):
            return
        canvas.slab(plate, theme.INK, depth=0, edge=theme.YELLOW)
        canvas.text(_INVITATION, theme.prose(34, theme.YELLOW), plate.inflate(-40, -10))
