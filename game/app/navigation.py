"""Which screen leads to which: all of it. Scenes ask for a route, and a match's screens follow its events."""

from __future__ import annotations

import sys
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, assert_never

from game.app.current_match import CurrentMatch
from game.app.options import Opening
from game.audio.cues import cue_for
from game.drawing.display import screen_count
from game.rules.match import Phase
from game.rules.scoring import Move
from game.rules.secrecy import CardView
from game.scenes.home.how_to_play import FOULS_PAGE, HowToPlay
from game.scenes.home.records import RecordsScene
from game.scenes.home.title import TitleScene
from game.scenes.match.board import BoardScene
from game.scenes.match.pause import PauseScene
from game.scenes.match.review import ReviewScene
from game.scenes.match.track_view import TrackView
from game.scenes.match.turn import TurnScene
from game.scenes.match.victory import VictoryScene
from game.scenes.settings.controls import ControlsScene
from game.scenes.settings.remap import RemapScene
from game.scenes.settings.settings import SettingsScene
from game.scenes.setup.card_views import CardViewsScene
from game.scenes.setup.cards import CardsScene
from game.scenes.setup.screen_check import ONE_SCREEN, ScreenCheck
from game.scenes.setup.setup import SetupScene
from game.scenes.setup.sides import SidesScene
from game.scenes.setup.teams import TeamsScene
from game.setup.preferences import Preferences
from game.storage.event_file import EventFile
from game.table import events
from game.table.choices import Choices
from game.table.table import Table
from game.text.messages import Message, Problem, msg
from game.ui.dialog import Answer, Dialog
from game.ui.routes import Destination, EditTeam, Remap, Route
from game.ui.stack import Stack

if TYPE_CHECKING:
    from game.attract.attract import Attract


class Navigation:
    def __init__(
        self,
        stack: Stack,
        current: CurrentMatch,
        preferences: Preferences,
        event_file: EventFile,
        seed: int | None,
    ) -> None:
        self._stack, self._current, self._preferences = stack, current, preferences
        self._event_file = event_file
        # Its own, so that a demo or a shuffle does not change what --seed deals.
        self._rng = Random(seed)
        self.attract: Attract | None = None
        self.has_quit = False
        stack.go = self.go

    def open(self, opening: Opening) -> None:
        next_match = self._current.next_match
        if opening is Opening.QUICK:
            self._start(replace(Choices(), **next_match.flags))
        elif opening is Opening.DEMO:
            self.go(Route.ATTRACT)
        elif opening is Opening.RESUME and self._current.saved:
            self.go(Route.SAVED_MATCH)
        else:
            self.go(Route.TITLE)
            self._current.displays.choose(next_match.flags.get("card_views", frozenset()))
            if opening is Opening.RESUME:
                nothing = msg("There is no saved match to continue.")
                print(self._stack.canvas.tr(nothing), file=sys.stderr)
                self._stack.notify(nothing)

    def go(self, destination: Destination) -> None:
        stack, current, store = self._stack, self._current, self._current.store
        match destination:
            case Route.TITLE:
                self._switch_attract(on=False)
                current.leave()
                stack.reset(TitleScene(current.teams, can_continue=current.can_continue))
            case Route.ATTRACT:
                self._switch_attract(on=True)
            case Route.HOW_TO_PLAY:
                stack.push(HowToPlay())
            case Route.FOULS:
                stack.push(HowToPlay(FOULS_PAGE))
            case Route.RECORDS:
                stack.push(RecordsScene(store.records))
            case Route.SETTINGS:
                stack.push(SettingsScene(self._preferences, store.cards))
            case Route.CONTROLS:
                stack.push(ControlsScene())
            case Remap(pad):
                stack.push(RemapScene(pad, stack.controls, store.mappings))
            case Route.SETUP:
                for problem in current.next_match.check():
                    stack.notify(problem)
                current.displays.choose(current.next_match.choices.card_views)
                stack.reset(SetupScene(current.next_match, current.seating, current.displays.views))
            case EditTeam(team):
                known, in_play = store.players.value, current.table is not None
                stack.push(
                    scene := TeamsScene(
                        current.teams, current.change_teams, known, self._rng, in_play=in_play
                    )
                )
                scene.focus_on(team)
            case Route.CARDS:
                stack.push(CardsScene(current.next_match))
            case Route.CARD_VIEWS:
                stack.push(CardViewsScene(current.displays, current.seating, current.next_match))
            case Route.SCREEN_CHECK:
                stack.push(ScreenCheck(current.displays))
            case Route.SIDES:
                stack.push(SidesScene(current.seating, current.teams))
            case Route.NEW_MATCH:
                self._ask_and_start()
            case Route.SAVED_MATCH:
                self._continue()
            case Route.VICTORY:
                stack.reset(VictoryScene(self._table, can_reopen=not self.attract and current.can_continue))
            case Route.REMATCH:
                self._start(current.rematch_choices())
            case Route.QUIT:
                self.has_quit = True
            case _:
                assert_never(destination)

    def show_crash(self, log: Path | None) -> None:
        """After an exception. Nothing of the match in memory is trusted: only its save."""
        self._current.abandon_after_crash()
        self.go(Route.TITLE)
        body = msg("The game met an error, and could not write its log.")
        if log:
            body = msg(
                "The game met an error. Its log is here:\n{folder}\n{file}", folder=log.parent, file=log.name
            )
        answers: list[Answer] = [(msg("Title screen"), None), (msg("Quit"), partial(self.go, Route.QUIT))]
        if self._current.can_continue:
            answers.insert(0, (msg("Continue the match"), self._continue))
        self._stack.push(Dialog("crash", msg("Sorry!"), body, answers))

    def _switch_attract(self, *, on: bool) -> None:
        self._event_file.demo = self._stack.unattended = on
        self.attract = None
        if on:
            from game.attract.attract import Attract  # Late, for a quick launch.

            self.attract = Attract(self._stack, self._current.store.records, self._show_match, self._rng)

    # Into a match

    def _ask_and_start(self) -> None:
        current = self._current
        start = partial(
            self._start, replace(current.next_match.choices, card_views=current.displays.views.in_use)
        )
        if current.has_unfinished:
            body = msg("A match is not finished. A new one will take its place.")
            answers: tuple[Answer, ...] = ((msg("Cancel"), None), (msg("Replace it"), start))
            self._stack.push(Dialog("confirm", msg("Start a new match?"), body, answers))
        else:
            start()

    def _start(self, choices: Choices) -> None:
        try:
            self._play(self._current.start(choices))
        except Problem as problem:  # A deck or a board has changed on the disk, or every card is banned.
            self._stack.notify(problem.message)
            self._current.leave()
            self.go(Route.SETUP)

    def _continue(self) -> None:
        if self._current.saved:
            self._play(self._current.resume(self._current.saved))
            self._current.interrupt(msg("Welcome back! The turn goes on from where it stopped."))

    def _play(self, table: Table) -> None:
        board = self._current.board()
        if not board.files:
            self._stack.notify(
                msg("The board has changed or gone, so the match goes on along a plain track.")
            )
        if CardView.WINDOW in table.card_views.in_use and screen_count() == 1:
            self._stack.notify(ONE_SCREEN)
        self._show_match(table, TrackView(board, self._stack.canvas))

    # During a match, real or the attract mode's

    def _show_match(self, table: Table, track: TrackView) -> None:
        self._table, self._track = table, track
        table.listen(self._event_file.on_event)
        table.listen(self._on_event)
        self._show_phase()

    def _on_event(self, event: events.Event) -> None:
        stack, base = self._stack, self._stack.scenes[0]
        if sound := cue_for(event):
            stack.play(sound)
        match event:
            case events.Counted() if isinstance(base, BoardScene):
                base.settle()  # A phone may start the turn while the pawns still hop.
                self._show_phase()
            case events.TurnEnded(out_of_sand):
                stack.reset(
                    ReviewScene(self._table, msg("Time’s up!") if out_of_sand else msg("No cards left!"))
                )
            case events.Scored(moves):
                self._show_board(moves)
            case events.Reopened():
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
            self._stack.reset(ReviewScene(table, msg("The last turn")))
        elif table.match.phase is Phase.OVER:
            self.go(Route.VICTORY)
        else:
            self._show_board(())

    def _show_board(self, moves: tuple[Move, ...]) -> None:
        self._stack.reset(BoardScene(self._table, self._track, moves))

    def _show_pause(self, reason: Message | None) -> None:
        pause = next((scene for scene in self._stack.scenes if isinstance(scene, PauseScene)), None)
        if pause is None:
            self._stack.push(pause := PauseScene(self._table))
        pause.reason = reason or pause.reason
