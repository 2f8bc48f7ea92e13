"""Keeps the stack in step with the table: each phase of a match has its scene."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from game.audio.cues import cue_for
from game.rules.match import Match, Phase
from game.rules.scoring import Move
from game.rules.secrecy import CardView
from game.scenes.match.board import BoardScene
from game.scenes.match.doors import MatchDoors
from game.scenes.match.pause import PauseScene
from game.scenes.match.review import ReviewScene
from game.scenes.match.track_view import TrackView
from game.scenes.match.turn import TurnScene
from game.scenes.match.victory import VictoryScene
from game.table import events
from game.table.table import Table
from game.text.messages import Message, msg
from game.ui.seats import Seating
from game.ui.stack import Scene, Stack


class MatchFlow:
    """Have the table tell `on_event` what happens."""

    def __init__(
        self,
        stack: Stack,
        table: Table,
        track: TrackView,
        seating: Seating,
        card_views: Callable[[], frozenset[CardView]],
        doors: MatchDoors,
        on_ready: Callable[[Match], None],
    ) -> None:
        self._stack = stack
        self._table = table
        self._track = track
        self._seating = seating
        self._card_views, self._doors, self._on_ready = card_views, doors, on_ready
        self._pause: PauseScene | None = None
        self.scene: Scene
        self._show_phase()

    def on_event(self, event: events.Event) -> None:
        if sound := cue_for(event):
            self._stack.play(sound)
        match event:
            case events.Counted() if isinstance(self.scene, BoardScene):
                self.scene.settle()  # A phone may start the turn while the pawns still hop.
                self._show_phase()
            case events.TurnEnded(out_of_sand):
                self._show(
                    ReviewScene(self._table, msg("Time’s up!") if out_of_sand else msg("No cards left!"))
                )
            case events.Scored(moves):
                self._show_board(moves)
            case events.Reopened():
                self._show_phase()
            case events.Paused(reason):
                self._show_pause(reason)
            case events.Resumed():
                self._pause = None
                if isinstance(self.scene, TurnScene) and not self._table.in_turn:
                    self._show_phase()  # The start of the turn was cancelled.
                self._stack.pop_to(self.scene)
        if isinstance(self.scene, TurnScene):
            self.scene.on_event(event)

    def _show_phase(self) -> None:
        table = self._table
        if table.in_turn:
            self._show(TurnScene(table, self._seating, self._card_views))
        elif table.match.phase is Phase.REVIEW:
            self._show(ReviewScene(table, msg("The last turn")))
        elif table.match.phase is Phase.OVER:
            self._show(VictoryScene(table, self._doors))
        else:
            self._show_board(())

    def _show_board(self, moves: Sequence[Move]) -> None:
        self._show(
            BoardScene(self._table, self._track, moves, self._seating, self._card_views, self._pawns_settled)
        )

    def _pawns_settled(self) -> None:
        if self._table.match.phase is Phase.OVER:
            self._show_phase()
        else:
            self._on_ready(self._table.match)

    def _show_pause(self, reason: Message | None) -> None:
        if self._pause is None:
            self._pause = PauseScene(self._table, self._seating, self._doors)
            self._stack.push(self._pause)
        self._pause.reason = reason or self._pause.reason

    def _show(self, scene: Scene) -> None:
        self.scene, self._pause = scene, None
        self._stack.reset(scene)
