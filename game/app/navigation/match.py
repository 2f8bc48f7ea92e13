"""Keeps the stack in step with a table, real or the attract mode's: each phase has its scene."""

from __future__ import annotations

import time

from game.audio.cues import cue_for, take_for
from game.boards.board import Board
from game.rules.match import Phase
from game.rules.scoring import Move
from game.scenes.match.board import BoardScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.review import TIME_IS_UP, ReviewScene
from game.scenes.match.track_view import TrackView
from game.scenes.match.turn import TurnScene
from game.scenes.match.victory import VictoryScene
from game.table import events
from game.table.evening import Evening
from game.table.table import Table
from game.text.messages import Message, msg
from game.ui.stack import Stack


class MatchNavigation:
    def __init__(
        self, stack: Stack, table: Table, board: Board, evening: Evening, *, can_reopen: bool
    ) -> None:
        self._stack, self._table, self._can_reopen = stack, table, can_reopen
        self._evening = evening
        self._track = TrackView(board)
        table.listen(self._on_event)
        self._show_phase()

    def _on_event(self, event: events.Event) -> None:
        stack, base = self._stack, self._stack.scenes[0]
        if sound := cue_for(event):
            stack.speaker.play(sound, take_for(event, self._table.match))
        match event:
            case events.Counted() if isinstance(base, BoardScene):
                base.settle()  # A phone may start the turn while the pawns still hop.
                self._show_phase()
            case events.TurnEnded(out_of_sand):
                stack.reset(ReviewScene(self._table, TIME_IS_UP if out_of_sand else msg("No cards left!")))
            case events.Scored(moves):
                self._show_board(moves)
            case events.Reopened() | events.Finished():
                self._show_phase()
            case events.Paused(reason):
                self._show_pause(reason)
            case events.Resumed() if isinstance(base, TurnScene) and not self._table.in_turn:
                self._show_phase()  # The start of the turn was cancelled.
            case events.Resumed():
                stack.pop_to(base)
        stack.scenes[0].on_event(event)

    def _show_phase(self) -> None:
        table = self._table
        if table.in_turn:
            self._stack.reset(TurnScene(table))
        elif table.match.phase is Phase.REVIEW:
            self._stack.reset(ReviewScene(table, msg("Previous turn")))
        elif table.match.phase is Phase.OVER:
            evening = self._evening.after(table.match, time.time())
            self._stack.reset(VictoryScene(table, evening, can_reopen=self._can_reopen))
        else:
            self._show_board(())

    def _show_board(self, moves: tuple[Move, ...]) -> None:
        self._stack.reset(BoardScene(self._table, self._track, moves))

    def _show_pause(self, reason: Message | None) -> None:
        pause = next((scene for scene in self._stack.scenes if isinstance(scene, PauseScene)), None)
        if pause is None:
            self._stack.push(pause := PauseScene(self._table))
        pause.reason = reason or pause.reason
